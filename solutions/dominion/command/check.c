/* dominion check: which strategies load, and what the others lack. */
#include <string.h>

#include "common/stream.h"
#include "common/utf8.h"
#include "dominion/command/commands.h"
#include "dominion/read/card_file.h"
#include "dominion/read/source.h"
#include "dominion/read/xml.h"
#include "dominion/strategy/warnings.h"

/* Exit statuses. Only the last comes with a Problem. */
enum { ALL_LOAD, SOME_DO_NOT, BAD_FILE };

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

static int check_collection(Buffer *out, const Source *source, const Catalog *catalog,
                            Problem *problem)
{
    XmlBots bots;
    if (!xml_read(&source->file, catalog, &bots, problem)) {
        return BAD_FILE;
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
    const int status = loaded == bots.count ? ALL_LOAD : SOME_DO_NOT;
    xml_free(&bots);
    return status;
}

static int check_file(Buffer *out, const char *word, const Catalog *catalog,
                      Problem *problem)
{
    Source source;
    if (!source_open(&source, word, NULL, problem)) {
        return BAD_FILE;
    }
    Strategy strategy = {0};
    int status = ALL_LOAD;
    if (source.is_xml && source.bot == NULL) {
        status = check_collection(out, &source, catalog, problem);
    } else if (source_read(&source, catalog, NULL, &strategy, problem)) {
        add_loaded(out, &source, &strategy, catalog);
    } else {
        status = BAD_FILE;
    }
    strategy_free(&strategy);
    source_free(&source);
    return status;
}

/* A bad file does not stop the rest from being checked. The worst status wins. */
static int check_files(Words words, const Catalog *catalog, const char *program)
{
    int worst = ALL_LOAD;
    for (size_t i = 0; i < words.count; i++) {
        Buffer text = {0};
        Problem problem;
        const int status = check_file(&text, words.items[i], catalog, &problem);
        stream_send(stdout, &text);
        if (status == BAD_FILE) {
            problem_report(program, &problem);
        }
        worst = status > worst ? status : worst;
    }
    return worst;
}

int command_check(int argc, char **argv)
{
    Words words = {0};
    Words cards = {0};
    const Option options[] = {
        {.name = "FILE",
         .help = "a strategy, or a collection of Geronimoo's bots",
         .required = true,
         .words = &words,
         .min = 1},
        collection_option(&cards),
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
    status = collection_read_all(&collection, cards, &problem)
                 ? check_files(words, &collection.catalog, command.name)
                 : problem_report(command.name, &problem);
    collection_free(&collection);
    words_free(&cards);
    words_free(&words);
    return status;
}
