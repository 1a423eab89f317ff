/* The commands that play no game: check, cards and show. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/game_options.h"
#include "common/grid.h"
#include "common/stream.h"
#include "common/utf8.h"
#include "dominion/command/commands.h"
#include "dominion/print/card_list.h"
#include "dominion/read/scanner.h"
#include "dominion/read/xml.h"
#include "dominion/strategy/warnings.h"

static void add_verdict(Buffer *out, const char *name, const char *verdict,
                        const char *why)
{
    utf8_add_visible(out, name, strlen(name));
    buffer_add(out, verdict);
    utf8_add_visible(out, why, strlen(why));
    buffer_add(out, "\n");
}

static void add_loaded(Buffer *out, const Source *source, const Strategy *strategy,
                       const Catalog *catalog)
{
    const Kingdom kingdom =
        kingdom_new(catalog, MOST_PLAYERS, strategy_cards(strategy));
    add_verdict(out, strategy->name, ": loads", "");
    warnings_find(out, source->file.name, strategy, &kingdom);
}

/* These give an exit status, and leave a Problem only with status 2. */

static int check_collection(Buffer *out, const Source *source, const Catalog *catalog,
                            Problem *problem)
{
    XmlBots bots;
    if (!xml_read(&source->file, catalog, &bots, problem)) {
        return 2;
    }
    size_t loaded = 0;
    for (const XmlBot *bot = bots.items; bot < bots.items + bots.count; bot++) {
        if (bot->loads) {
            add_loaded(out, source, &bot->strategy, catalog);
            loaded++;
        } else if (bot->lacks.length > 0) {
            add_verdict(out, bot->strategy.name, ": lacks ", buffer_text(&bot->lacks));
        } else {
            add_verdict(out, bot->strategy.name, ": does not load", "");
            problem_format(out, NULL, &bot->problem);
        }
    }
    buffer_printf(out, "%zu of %zu load.\n", loaded, bots.count);
    const int status = loaded == bots.count ? 0 : 1;
    xml_free(&bots);
    return status;
}

static int check_file(Buffer *out, const char *word, const Catalog *catalog,
                      Problem *problem)
{
    Source source;
    if (!source_open(&source, word, NULL, problem)) {
        return 2;
    }
    Strategy strategy = {0};
    int status = 0;
    if (source.is_xml && source.bot == NULL) {
        status = check_collection(out, &source, catalog, problem);
    } else if (source_read(&source, catalog, NULL, &strategy, problem)) {
        add_loaded(out, &source, &strategy, catalog);
    } else {
        status = 2;
    }
    strategy_free(&strategy);
    source_free(&source);
    return status;
}

static Option option_cards(const char **path)
{
    return (Option){.name = "--cards",
                    .value = "FILE",
                    .help = "plain cards of your own",
                    .text = path};
}

int command_check(int argc, char **argv)
{
    Words words = {0};
    const char *cards = NULL;
    const Option options[] = {
        {.name = "FILE",
         .help = "a strategy, or a collection of Geronimoo's bots",
         .required = true,
         .words = &words,
         .min = 1},
        option_cards(&cards),
        {0},
    };
    const Command command = {
        .name = "dominion check",
        .summary = "Says which strategies load, and what the others lack.",
        .options = options,
        .notes = "The exit status is 1 if some bot of a collection does not load.",
        .examples = "dominion check mine.txt\ndominion check DomBots.xml\n"};
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    Collection collection = collection_new();
    const bool has_cards =
        cards == NULL || collection_read(&collection, cards, &problem);
    status = has_cards ? 0 : problem_report(command.name, &problem);
    for (size_t i = 0; has_cards && i < words.count; i++) {
        Buffer text = {0};
        const int found =
            check_file(&text, words.items[i], &collection.catalog, &problem);
        stream_send(stdout, &text);
        if (found == 2) {
            problem_report(command.name, &problem);
        }
        status = found > status ? found : status;
    }
    collection_free(&collection);
    words_free(&words);
    return status;
}

static bool pick_cards(const Words *words, const Catalog *catalog, CardSet *cards,
                       Problem *problem)
{
    *cards = words->count == 0 ? set_of(catalog->count) - 1 : 0;
    for (size_t i = 0; i < words->count; i++) {
        Scanner scanner = {{.text = words->items[i], .length = strlen(words->items[i])},
                           catalog};
        Card card = NO_CARD;
        if (!scan_real_card(&scanner, &card, problem) || !scan_end(&scanner, problem)) {
            return problem_set(problem, "%s", problem->cause);
        }
        *cards |= set_of(card);
    }
    return true;
}

int command_cards(int argc, char **argv)
{
    Words words = {0};
    const char *path = NULL;
    Language language = ENGLISH;
    const Option options[] = {
        {.name = "CARD",
         .help = "the cards to describe (default: all)",
         .words = &words},
        option_cards(&path),
        option_language(&language),
        {0},
    };
    const Command command = {
        .name = "dominion cards",
        .summary = "Lists the cards, Events and Projects.",
        .options = options,
        .examples = "dominion cards\ndominion cards Wharf 'Throne Room'\n"};
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    Collection collection = collection_new();
    CardSet cards = 0;
    if ((path == NULL || collection_read(&collection, path, &problem)) &&
        pick_cards(&words, &collection.catalog, &cards, &problem)) {
        Buffer text = {0};
        card_list_write(&text, &collection.catalog, cards, language);
        stream_send(stdout, &text);
    } else {
        status = problem_report(command.name, &problem);
    }
    collection_free(&collection);
    words_free(&words);
    return status;
}

/* Each shipped file says what it is on a line that begins with `key`. */
static void list_shipped(const char *titles, const char *folder, const char *key)
{
    Grid grid = grid_new(titles);
    for (const EmbeddedFile *file = NULL;
         (file = embedded_next(folder, file)) != NULL;) {
        const char *line = strstr(file->bytes, key);
        const char *about = line != NULL ? line + strlen(key) : "";
        char *stem = source_stem(file->name);
        grid_add(&grid, "  %s", stem);
        grid_add(&grid, "%.*s", (int)strcspn(about, "\n"), about);
        free(stem);
    }
    Buffer text = {0};
    grid_finish_text(&grid, &text);
    stream_send(stdout, &text);
}

int command_show(int argc, char **argv)
{
    const char *name = NULL;
    const Option options[] = {
        {.name = "NAME",
         .help = "the one to print (default: list them all)",
         .text = &name},
        {0},
    };
    const Command command = {
        .name = "dominion show",
        .summary =
            "Lists the shipped strategies and experiments, or prints one to copy.",
        .options = options,
        .examples = "dominion show\ndominion show smithy > mine.txt\n"};
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    if (name == NULL) {
        list_shipped("<Strategies|<", SHIPPED_STRATEGIES, "about ");
        list_shipped("<Experiments|<", SHIPPED_EXPERIMENTS, "title ");
        return 0;
    }
    const EmbeddedFile *file = source_shipped("dominion/", name);
    if (file == NULL) {
        Problem problem;
        source_refuse(name, "dominion/", &problem);
        return problem_report(command.name, &problem);
    }
    fputs(file->bytes, stdout);
    return 0;
}
