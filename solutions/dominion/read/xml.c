/* Expat calls us at each tag. A fault spoils only the bot that it is in. */
#include "dominion/read/xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/suggest.h"
#include "common/utf8.h"
#include "dominion/read/formula.h"

enum { MOST_BOTS = 5000, MOST_DEPTH = 200, LONGEST_LINE_SHOWN = 4096 };

/* One of his words, and what it is in ours. Tables of them end with {0}. */
typedef struct {
    const char *word;
    int meaning;
} Word;

static const Word FUNCTIONS[] = {
    {"countCardsInDeck", MEASURE_OWNED},
    {"countCardTypeInDeck", MEASURE_OWNED},
    {"countAllCardsInDeck", MEASURE_OWNED},
    {"countCardsInSupply", MEASURE_SUPPLY},
    {"countCardsInHand", MEASURE_HAND},
    {"countCardsInPlay", MEASURE_PLAY},
    {"countAvailableMoney", MEASURE_COINS},
    {"getTotalMoney", MEASURE_MONEY},
    {"getTotalMoneyExcludingMats", MEASURE_MONEY},
    {"countBuysLeft", MEASURE_BUYS},
    {"countTurns", MEASURE_TURN},
    {"countVP", MEASURE_POINTS},
    {"countMAXOpponentVP", MEASURE_OPPONENT_POINTS},
    {"gainsNeededToEndGame", MEASURE_GAINS_TO_END},
    {"isActionPhase", MEASURE_BUYING},
    {0},
};

static const Word COMPARISONS[] = {
    {"equalTo", OPERATOR_EQUAL},
    {"smallerThan", OPERATOR_LESS},
    {"smallerOrEqualThan", OPERATOR_AT_MOST},
    {"greaterThan", OPERATOR_MORE},
    {"greaterOrEqualThan", OPERATOR_AT_LEAST},
    {0},
};

static const Word OPERATIONS[] = {
    {"plus", OPERATOR_ADD},
    {"minus", OPERATOR_SUBTRACT},
    {"multiplyWith", OPERATOR_MULTIPLY},
    {"divideBy", OPERATOR_DIVIDE},
    {0},
};

/* The parts of a <condition>, which may come in any order. */
typedef struct {
    Condition *left, *right, *extra;
    const Word *comparison, *operation;
} Parts;

typedef struct {
    XML_Parser parser;
    const TextFile *file;
    const Catalog *catalog;
    XmlBots *bots;
    XmlBot *bot; /* NULL outside a <player> */
    int depth;   /* of tags */
    bool in_buy;
    Rule rule;
    int conditions; /* in that rule */
    Parts parts;
} Reader;

static const char *attribute(const char **attributes, const char *name)
{
    for (; attributes[0] != NULL; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return "";
}

static Place place_now(const Reader *reader)
{
    const XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return text_file_place(reader->file, index > 0 ? (size_t)index : 0);
}

/* Thousands of bots may each need a place, so this looks at no more than one line. */
static Place place_of_fault(const Reader *reader)
{
    const TextFile *file = reader->file;
    const size_t at = (size_t)XML_GetCurrentByteIndex(reader->parser);
    Place place = {.file = file->name,
                   .line = XML_GetCurrentLineNumber(reader->parser)};
    size_t start = at;
    while (start > 0 && file->bytes[start - 1] != '\n') {
        if (at - --start > LONGEST_LINE_SHOWN) {
            return place;
        }
    }
    place.text = file->bytes + start;
    place.length = strcspn(place.text, "\n");
    place.offset = at - start;
    return place;
}

static void spoil(Reader *reader, const char *cause)
{
    if (reader->bot->loads) {
        reader->bot->loads = false;
        problem_at(&reader->bot->problem, place_of_fault(reader), "%s", cause);
    }
}

static void lack(Reader *reader, const char *what, const char *name, const char *near)
{
    Buffer *lacks = &reader->bot->lacks;
    char *list = string_printf(", %s,", buffer_text(lacks));
    char *entry = string_printf(", %s,", name);
    if (strstr(list, entry) == NULL && lacks->length < PROBLEM_TEXT_SIZE) {
        buffer_printf(lacks, "%s%s", lacks->length > 0 ? ", " : "", name);
    }
    free(entry);
    free(list);
    Problem problem;
    problem_set(&problem, "there is no %s \"%s\"", what, name);
    suggest_mention(near, &problem);
    spoil(reader, problem.cause);
}

static const Word *look_up(Reader *reader, const Word *words, const char *what,
                           const char *name)
{
    Suggestion suggestion = suggest_start(name);
    for (; words->word != NULL; words++) {
        if (strcmp(words->word, name) == 0) {
            return words;
        }
        suggest_consider(&suggestion, words->word);
    }
    lack(reader, what, name, suggestion.best);
    return NULL;
}

static Card card_named(Reader *reader, const char *name)
{
    const Catalog *catalog = reader->catalog;
    const size_t length = strlen(name);
    char *shown = memory_string(name);
    for (char *at = shown; (at = strpbrk(at, "_$")) != NULL;) {
        *at = *at == '_' ? ' ' : '\'';
    }
    Suggestion suggestion = suggest_start(shown);
    Card found = NO_CARD;
    for (Card card = 0; card < catalog->count && length > 0; card++) {
        if (scan_match(shown, length, catalog->cards[card].name) == length ||
            scan_match(shown, length, catalog->cards[card].japanese) == length) {
            found = card;
        }
    }
    if (found == NO_CARD) {
        for (Card card = 0; reader->bot->loads && card < catalog->count; card++) {
            suggest_consider(&suggestion, catalog->cards[card].name);
        }
        lack(reader, "card", shown, suggestion.best);
    }
    free(shown);
    return found;
}

/* One item of a list: a name, perhaps after a count. */
static void read_item(Reader *reader, const char *text, size_t length, CardList *cards)
{
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    Scanner scanner = {{.text = text, .length = length}, reader->catalog};
    if (scan_at_end(&scanner)) {
        return;
    }
    Problem no_count;
    int copies = 1;
    scan_integer(&scanner, 0, 1000000, &copies, &no_count);
    char *name = scan_rest(&scanner);
    const Card card = card_named(reader, name);
    free(name);
    if (cards->count + copies > CARD_LIMIT) {
        spoil(reader, "a list may have 64 cards at most");
    } else if (card != NO_CARD) {
        memset(&cards->cards[cards->count], card, (size_t)copies);
        cards->count += copies;
    }
}

static CardList read_contents(Reader *reader, const char **attributes)
{
    CardList cards = {0};
    const char *start = attribute(attributes, "contents");
    int items = 0;
    for (const char *at = start;; at++) {
        const size_t gap = strncmp(at, " and ", 5) == 0 ? 5 : *at == ',';
        if (gap > 0 || *at == '\0') {
            read_item(reader, start, (size_t)(at - start), &cards);
            if (*at == '\0') {
                return cards;
            }
            if (++items == CARD_LIMIT) {
                spoil(reader, "a list may have 64 cards at most");
                return cards;
            }
            at += gap - 1;
            start = at + 1;
        }
    }
}

static Condition *read_number(Reader *reader, const char *text)
{
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] != '\0') {
        spoil(reader, "its attribute should be a number");
    }
    return condition_number(number);
}

static void read_counted(Reader *reader, const char *function, const char *name,
                         Quantity *quantity)
{
    if (strcmp(function, "countAllCardsInDeck") == 0) {
        quantity_group(reader->catalog, "any", &quantity->group);
    } else if (strcmp(function, "countCardTypeInDeck") != 0 ||
               strcmp(name, "Curse") == 0) {
        quantity->card = card_named(reader, name);
    } else if (!quantity_group(reader->catalog,
                               strcmp(name, "Village") == 0 ? "Splitter" : name,
                               &quantity->group)) {
        lack(reader, "type of card", name, suggest_among(name, GROUP_NAMES));
    }
}

static Condition *read_side(Reader *reader, const char **attributes)
{
    const char *type = attribute(attributes, "type");
    if (strcmp(type, "constant") == 0) {
        return read_number(reader, attribute(attributes, "attribute"));
    }
    const Word *function = look_up(reader, FUNCTIONS, "function", type);
    if (function == NULL) {
        return condition_number(0);
    }
    Quantity quantity = {.measure = function->meaning, .card = NO_CARD};
    if (quantity.measure <= MEASURE_OPPONENT) {
        read_counted(reader, type, attribute(attributes, "attribute"), &quantity);
    }
    Condition *side = condition_quantity(quantity);
    /* His isActionPhase is true in every phase but the Buy phase. */
    return quantity.measure == MEASURE_BUYING
               ? condition_join(OPERATOR_EQUAL, side, condition_number(0))
               : side;
}

static void replace(Condition **part, Condition *condition)
{
    condition_free(*part);
    *part = condition;
}

static void forget_parts(Parts *parts)
{
    condition_free(parts->left);
    condition_free(parts->right);
    condition_free(parts->extra);
    *parts = (Parts){0};
}

static void start_part(Reader *reader, const char *tag, const char **attributes)
{
    Parts *parts = &reader->parts;
    const char *type = attribute(attributes, "type");
    if (strcmp(tag, "left") == 0) {
        replace(&parts->left, read_side(reader, attributes));
    } else if (strcmp(tag, "right") == 0) {
        replace(&parts->right, read_side(reader, attributes));
    } else if (strcmp(tag, "operator") == 0) {
        parts->comparison = look_up(reader, COMPARISONS, "operator", type);
    } else if (strcmp(tag, "extra_operation") == 0) {
        parts->operation = look_up(reader, OPERATIONS, "operation", type);
        replace(&parts->extra, read_number(reader, attribute(attributes, "attribute")));
    }
}

static void end_condition(Reader *reader)
{
    Parts *parts = &reader->parts;
    if (parts->left == NULL || parts->right == NULL || parts->comparison == NULL) {
        spoil(reader, "a condition needs a left, an operator and a right");
    } else if (++reader->conditions > MOST_FORMULA_PARTS) {
        spoil(reader, "a rule may have 200 conditions at most");
    } else {
        if (parts->operation != NULL) {
            parts->right =
                condition_join(parts->operation->meaning, parts->right, parts->extra);
            parts->extra = NULL;
        }
        reader->rule.condition = condition_join(
            OPERATOR_AND, reader->rule.condition,
            condition_join(parts->comparison->meaning, parts->left, parts->right));
        parts->left = parts->right = NULL;
    }
    forget_parts(parts);
}

static void start_buy(Reader *reader, const char **attributes)
{
    const char *policy = attribute(attributes, "strategy");
    reader->in_buy = true;
    reader->conditions = 0;
    reader->rule = (Rule){.card = card_named(reader, attribute(attributes, "name")),
                          .line = XML_GetCurrentLineNumber(reader->parser)};
    if (policy[0] != '\0' && strcmp(policy, "standard") != 0) {
        lack(reader, "play strategy", policy, NULL);
    }
}

static void start_setting(Reader *reader, const char *tag, const char **attributes)
{
    Strategy *strategy = &reader->bot->strategy;
    if (strcmp(tag, "type") == 0) {
        strategy->minds_penultimate |=
            strcmp(attribute(attributes, "name"), "AppliesPPR") == 0;
    } else if (strcmp(tag, "board") == 0) {
        const CardList cards = read_contents(reader, attributes);
        for (int i = 0; i < cards.count; i++) {
            strategy->kingdom |= set_of(cards.cards[i]);
        }
        if (strcmp(attribute(attributes, "Shelters"), "true") == 0) {
            lack(reader, "card", "Shelters", NULL);
        }
    } else if (strcmp(tag, "start_state") == 0) {
        strategy->deal.replaces_start = true;
    } else if (strcmp(tag, "hand") == 0) {
        strategy->deal.hand = read_contents(reader, attributes);
    } else if (strcmp(tag, "discard") == 0) {
        strategy->deal.discard = read_contents(reader, attributes);
    } else if (strcmp(tag, "drawdeck") == 0) {
        strategy->deal.deck = read_contents(reader, attributes);
        strategy->deal.keeps_order =
            strcmp(attribute(attributes, "shuffle"), "true") != 0;
    }
}

static void start_player(Reader *reader, const char **attributes)
{
    XmlBots *bots = reader->bots;
    const char *name = attribute(attributes, "name");
    if (bots->count == MOST_BOTS) {
        XML_StopParser(reader->parser, XML_FALSE);
        return;
    }
    if ((bots->count & (bots->count + 1)) == 0) { /* full at 0, 1, 3, 7, ... */
        bots->items =
            memory_resize(bots->items, 2 * bots->count + 1, sizeof *bots->items);
    }
    reader->bot = &bots->items[bots->count++];
    *reader->bot = (XmlBot){.loads = true};
    reader->bot->strategy.name = memory_string(name[0] != '\0' ? name : "unnamed");
}

static void start_tag(void *context, const char *tag, const char **attributes)
{
    Reader *reader = context;
    if (++reader->depth > MOST_DEPTH) {
        XML_StopParser(reader->parser, XML_FALSE);
    } else if (reader->bot == NULL) {
        if (strcmp(tag, "player") == 0) {
            start_player(reader, attributes);
        }
    } else if (reader->in_buy) {
        start_part(reader, tag, attributes);
    } else if (strcmp(tag, "buy") == 0) {
        start_buy(reader, attributes);
    } else {
        start_setting(reader, tag, attributes);
    }
}

static void end_tag(void *context, const char *tag)
{
    Reader *reader = context;
    if (reader->depth > MOST_DEPTH) {
        return; /* the parser is stopping */
    }
    reader->depth--;
    if (!reader->in_buy) {
        reader->bot = strcmp(tag, "player") == 0 ? NULL : reader->bot;
    } else if (strcmp(tag, "condition") == 0) {
        end_condition(reader);
    } else if (strcmp(tag, "buy") == 0) {
        if (!rules_add(&reader->bot->strategy.wishes[ASK_BUY], reader->rule)) {
            spoil(reader, "out of memory");
        }
        reader->rule = (Rule){0};
        reader->in_buy = false;
    }
}

bool xml_read(const TextFile *file, const Catalog *catalog, XmlBots *bots,
              Problem *problem)
{
    /* UTF-16 is UTF-8 by now, whatever the file's first line claims. */
    const bool is_utf8 = utf8_valid_length(file->bytes, file->length) == file->length;
    *bots = (XmlBots){0};
    Reader reader = {.parser = XML_ParserCreate(is_utf8 ? "UTF-8" : NULL),
                     .file = file,
                     .catalog = catalog,
                     .bots = bots};
    if (reader.parser == NULL) {
        return problem_set(problem, "out of memory");
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_tag, end_tag);
    bool ok =
        XML_Parse(reader.parser, file->bytes, (int)file->length, true) == XML_STATUS_OK;
    if (reader.depth > MOST_DEPTH) {
        problem_at(problem, place_now(&reader), "tags may be nested %d deep at most",
                   MOST_DEPTH);
    } else if (!ok && bots->count == MOST_BOTS) {
        problem_at(problem, place_now(&reader), "a file may have %d bots at most",
                   MOST_BOTS);
    } else if (!ok) {
        problem_at(problem, place_now(&reader), "this is not sound XML: %s",
                   XML_ErrorString(XML_GetErrorCode(reader.parser)));
    } else if (bots->count == 0) {
        ok = problem_at(problem, (Place){.file = file->name},
                        "there is no <player> in it");
    }
    condition_free(reader.rule.condition);
    forget_parts(&reader.parts);
    XML_ParserFree(reader.parser);
    if (!ok) {
        xml_free(bots);
    }
    return ok;
}

void xml_free(XmlBots *bots)
{
    for (size_t i = 0; i < bots->count; i++) {
        strategy_free(&bots->items[i].strategy);
        buffer_free(&bots->items[i].lacks);
    }
    free(bots->items);
    *bots = (XmlBots){0};
}
