#include "dominion/read/card_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/stream.h"
#include "common/text_file.h"
#include "dominion/read/scanner.h"

enum { MOST_BONUS = 20, MOST_POINTS = 100, MOST_NAME_BYTES = 60, NO_COST = -1 };
enum { MOST_WARNING_BYTES = 4096 };

/* What a line begins with. */
enum { CARD, JAPANESE_NAME, COST, TYPE, NOW, NEXT, POINTS, RETURNS, KINDS_OF_LINE };

static const char *const KEYS[] = {"card", "japanese", "cost",    "type", "now",
                                   "next", "points",   "returns", NULL};

typedef struct {
    Collection *collection;
    CardInfo *info; /* of the card that is being read; NULL before the first */
    Place start;    /* of that card */
    int lines[KINDS_OF_LINE]; /* how many of each kind that card has had */
} Reader;

Collection collection_new(void)
{
    return (Collection){.catalog = catalog_standard()};
}

static bool scan_choice(Scanner *scanner, const char *const *choices, int *choice,
                        Problem *problem)
{
    scan_at_end(scanner);
    const Place start = scanner->place;
    char name[NAME_SIZE] = "";
    scan_name(scanner, name);
    return options_choose(name, choices, choice, problem) ||
           problem_locate(problem, start);
}

/* Whether a strategy would take the name for another card, or for a group. */
static bool is_taken(const Reader *reader, const char *name)
{
    const Catalog *catalog = &reader->collection->catalog;
    for (Card card = 0; card < CARD_LIMIT; card++) {
        const CardInfo *other = &catalog->cards[card];
        if (other != reader->info && other->name != NULL &&
            (scan_spells(name, other->name) || scan_spells(name, other->japanese))) {
            return true;
        }
    }
    CardSet group = 0;
    return quantity_group(catalog, name, &group);
}

/* A name has to stand in lists such as "3=Smithy, 2 Copper" and in count(...). */
static bool is_usable(const char *name)
{
    return name[0] != '\0' && !isdigit((unsigned char)name[0]) &&
           strlen(name) <= MOST_NAME_BYTES && strpbrk(name, ",()=@:") == NULL;
}

/* The English name comes first, and serves as the Japanese until there is one. */
static bool read_name(Reader *reader, Scanner *scanner, Language language,
                      Problem *problem)
{
    Collection *collection = reader->collection;
    scan_at_end(scanner);
    const Place start = scanner->place;
    char **name = &collection->names[collection->catalog.count - 1][language];
    free(*name);
    *name = scan_rest(scanner);
    reader->info->japanese = *name;
    if (language == ENGLISH) {
        reader->info->name = *name;
    }
    if (is_taken(reader, *name)) {
        return problem_at(problem, start, "the name \"%s\" is taken", *name);
    }
    return is_usable(*name) ||
           problem_at(problem, start,
                      "expected a name of up to %d bytes that starts with no digit, "
                      "and has none of , ( ) = @ :",
                      MOST_NAME_BYTES);
}

/* The likeliest cause is that the next card has lost its first line. */
static void warn_of_second(const Reader *reader, const char *what, Place place)
{
    if (reader->collection->warnings.length < MOST_WARNING_BYTES) {
        Problem warning;
        problem_at(&warning, place,
                   "warning: this takes the place of %s's earlier \"%s\"",
                   reader->info->name, what);
        problem_format(&reader->collection->warnings, NULL, &warning);
    }
}

/* +2 Cards, +1 Action */
static bool read_bonus(const Reader *reader, Scanner *scanner, Bonus *bonus,
                       Problem *problem)
{
    static const char *const WORDS[] = {"Card", "Cards", "Action", "Actions", "Buy",
                                        "Buys", "Coin",  "Coins",  "Coffers", NULL};
    int *const amounts[] = {&bonus->cards, &bonus->actions, &bonus->buys, &bonus->coins,
                            &bonus->coffers};
    do {
        int amount = 0;
        int word = 0;
        scan_word(scanner, "+");
        const Place start = scanner->place;
        if (!scan_integer(scanner, 0, MOST_BONUS, &amount, problem) ||
            !scan_choice(scanner, WORDS, &word, problem)) {
            return false;
        }
        int *given = amounts[word / 2]; /* the words go in pairs */
        if (*given > 0) {
            warn_of_second(reader, WORDS[word], start);
        }
        *given = amount;
    } while (scan_word(scanner, ",") || !scan_at_end(scanner));
    return true;
}

/* Action, Victory */
static bool read_types(Scanner *scanner, CardInfo *info, Problem *problem)
{
    static const char *const WORDS[] = {"Action", "Treasure", "Victory",
                                        "Night",  "Duration", NULL};
    static const unsigned KINDS[] = {KIND_ACTION, KIND_TREASURE, KIND_VICTORY,
                                     KIND_NIGHT, KIND_DURATION};
    do {
        int word = 0;
        if (!scan_choice(scanner, WORDS, &word, problem)) {
            return false;
        }
        info->kinds |= KINDS[word];
    } while (scan_word(scanner, ",") || scan_word(scanner, "-") ||
             !scan_at_end(scanner));
    return true;
}

static bool gives_anything(const Bonus *bonus)
{
    return bonus->cards > 0 || bonus->actions > 0 || bonus->buys > 0 ||
           bonus->coins > 0 || bonus->coffers > 0;
}

static bool finish_card(const Reader *reader, Problem *problem)
{
    CardInfo *info = reader->info;
    if (info == NULL) {
        return true;
    }
    const bool is_played = card_is(info, KIND_ACTION | KIND_TREASURE | KIND_NIGHT);
    const char *fault = NULL;
    if (info->cost == NO_COST) {
        fault = "needs a cost";
    } else if (!is_played && !card_is(info, KIND_VICTORY)) {
        fault = "needs a type: Action, Treasure, Victory or Night";
    } else if (!is_played &&
               (gives_anything(&info->now) || gives_anything(&info->next))) {
        fault = "is never played, so it can give nothing but points";
    } else if (card_is(info, KIND_DURATION) && !gives_anything(&info->next)) {
        fault = "is a Duration, so it needs a \"next\" line";
    }
    info->kinds |= gives_anything(&info->next) ? KIND_DURATION : 0;
    return fault == NULL ||
           problem_at(problem, reader->start, "%s %s", info->name, fault);
}

static bool start_card(Reader *reader, Scanner *scanner, Problem *problem)
{
    Catalog *catalog = &reader->collection->catalog;
    if (!finish_card(reader, problem)) {
        return false;
    }
    if (catalog->count == NO_CARD) {
        return problem_at(problem, scanner->place, "one run may add %d cards at most",
                          NO_CARD - FIRST_USER_CARD);
    }
    scan_at_end(scanner);
    *reader = (Reader){.collection = reader->collection, .start = scanner->place};
    reader->info = &catalog->cards[catalog->count++];
    *reader->info = (CardInfo){.cost = NO_COST};
    return read_name(reader, scanner, ENGLISH, problem);
}

static bool read_line(Reader *reader, Scanner *scanner, Problem *problem)
{
    const Place start = scanner->place;
    int key = 0;
    if (!scan_choice(scanner, KEYS, &key, problem)) {
        return false;
    }
    scan_word(scanner, ":");
    CardInfo *info = reader->info;
    if (key == CARD) {
        return start_card(reader, scanner, problem);
    }
    if (info == NULL) {
        return problem_at(problem, start,
                          "a line such as \"card Bazaar\" must come first");
    }
    if (++reader->lines[key] == 2 &&
        (key == JAPANESE_NAME || key == COST || key == POINTS)) {
        warn_of_second(reader, KEYS[key], start);
    }
    switch (key) {
    case JAPANESE_NAME:
        return read_name(reader, scanner, JAPANESE, problem);
    case COST:
        return scan_integer(scanner, 0, MOST_COST, &info->cost, problem);
    case TYPE:
        return read_types(scanner, info, problem);
    case NOW:
    case NEXT:
        return read_bonus(reader, scanner, key == NOW ? &info->now : &info->next,
                          problem);
    case POINTS:
        return scan_integer(scanner, -MOST_POINTS, MOST_POINTS, &info->points, problem);
    default:
        info->returns = true;
        return true;
    }
}

bool collection_read(Collection *collection, const char *path, Problem *problem)
{
    TextFile file;
    if (!text_file_read(&file, path, TEXT_FILE_LIMIT, problem)) {
        return false;
    }
    collection->paths =
        memory_grow(collection->paths, collection->path_count, sizeof(char *));
    collection->paths[collection->path_count++] = memory_string(path);
    Reader reader = {.collection = collection};
    bool ok = text_file_tidy(&file, "#", problem);
    for (Place line = {0}; ok && text_file_next_line(&file, &line);) {
        Scanner scanner = {line, &collection->catalog};
        ok = scan_at_end(&scanner) ||
             (read_line(&reader, &scanner, problem) && scan_end(&scanner, problem));
    }
    ok = ok && finish_card(&reader, problem);
    text_file_free(&file);
    return ok;
}

Option collection_option(Words *paths)
{
    return (Option){.name = "--cards",
                    .value = "FILE",
                    .help = "plain cards of your own",
                    .words = paths};
}

bool collection_read_all(Collection *collection, Words paths, Problem *problem)
{
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        ok = collection_read(collection, paths.items[i], problem);
    }
    stream_send(stderr, &collection->warnings);
    return ok;
}

void collection_free(Collection *collection)
{
    for (size_t i = 0; i < collection->path_count; i++) {
        free(collection->paths[i]);
    }
    free(collection->paths);
    buffer_free(&collection->warnings);
    for (Card card = 0; card < CARD_LIMIT; card++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            free(collection->names[card][language]);
        }
    }
    *collection = (Collection){0};
}
