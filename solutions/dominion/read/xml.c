/* Expat calls us at each tag. This file follows where we are: outside any bot, in a
   <player>, or in one of its <buy>s, whose tags are for xml_rule.c. */
#include "dominion/read/xml.h"

#include <expat.h>
#include <stdint.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "dominion/read/xml_rule.h"

/* Expat 2.9 deprecates these for wider ones, which earlier versions lack. */
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
#define XML_GetCurrentByteCount XML_GetCurrentByteCount64
#define XML_GetCurrentByteIndex XML_GetCurrentByteIndex64
#define XML_GetCurrentLineNumber XML_GetCurrentLineNumber64
#endif

enum { MOST_BOTS = 5000, MOST_DEPTH = 200 };

typedef struct {
    XML_Parser parser;
    const TextFile *file;
    const Catalog *catalog;
    XmlBots *bots;
    XmlBot *bot; /* NULL outside a <player> */
    int depth;   /* of tags */
    bool in_buy;
    XmlRule draft;
    bool has_stopped; /* at a limit, which `problem` describes */
    Problem *problem;
} Reader;

static size_t offset_now(const Reader *reader)
{
    const int64_t index = XML_GetCurrentByteIndex(reader->parser);
    return index > 0 ? (size_t)index : 0;
}

static Place place_now(const Reader *reader)
{
    return text_file_place(reader->file, offset_now(reader));
}

static Tag tag_now(const Reader *reader, const char *name, const char **attributes)
{
    return (Tag){.name = name,
                 .attributes = attributes,
                 .file = reader->file,
                 .line = XML_GetCurrentLineNumber(reader->parser),
                 .offset = offset_now(reader),
                 .catalog = reader->catalog,
                 .bot = reader->bot};
}

static void stop(Reader *reader, int limit, const char *what)
{
    problem_at(reader->problem, place_now(reader), "a file may have %d %s at most",
               limit, what);
    reader->has_stopped = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void start_bot(Reader *reader, const Tag *tag)
{
    XmlBots *bots = reader->bots;
    if (bots->count == MOST_BOTS) {
        stop(reader, MOST_BOTS, "bots");
        return;
    }
    bots->items = memory_grow(bots->items, bots->count, sizeof *bots->items);
    const char *name = tag_says(tag, "name", "") ? "unnamed" : tag_text(tag, "name");
    reader->bot = &bots->items[bots->count++];
    *reader->bot = (XmlBot){
        .strategy.name = memory_string(name), .start = tag->offset, .loads = true};
}

static void read_board(const Tag *tag, Strategy *strategy)
{
    const CardList cards = tag_cards(tag, "contents");
    for (int i = 0; i < cards.count; i++) {
        strategy->kingdom |= set_of(cards.cards[i]);
    }
    if (tag_says(tag, "Shelters", "true")) {
        tag_lack(tag, "card", "Shelters", NULL);
    }
}

/* A tag that we do not know is passed over, as it is by his simulator. */
static void read_setting(const Tag *tag, Strategy *strategy)
{
    Deal *deal = &strategy->deal;
    if (tag_is(tag, "type")) {
        strategy->minds_penultimate |= tag_says(tag, "name", "AppliesPPR");
    } else if (tag_is(tag, "board")) {
        read_board(tag, strategy);
    } else if (tag_is(tag, "start_state")) {
        deal->replaces_start = true;
    } else if (tag_is(tag, "hand")) {
        deal->hand = tag_cards(tag, "contents");
    } else if (tag_is(tag, "discard")) {
        deal->discard = tag_cards(tag, "contents");
    } else if (tag_is(tag, "drawdeck")) {
        deal->deck = tag_cards(tag, "contents");
        deal->keeps_order = !tag_says(tag, "shuffle", "true");
    } else if (tag_is(tag, "condition")) {
        tag_misplace(tag);
    }
}

static void open_tag(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    const Tag tag = tag_now(reader, name, attributes);
    if (++reader->depth > MOST_DEPTH) {
        stop(reader, MOST_DEPTH, "levels of nested tags");
    } else if (reader->bot == NULL) {
        if (tag_is(&tag, "player")) {
            start_bot(reader, &tag);
        }
    } else if (reader->in_buy) {
        xml_rule_open(&reader->draft, &tag);
    } else if (tag_is(&tag, "buy")) {
        reader->in_buy = true;
        reader->draft = xml_rule_new(&tag);
    } else {
        read_setting(&tag, &reader->bot->strategy);
    }
}

static void close_tag(void *context, const char *name)
{
    Reader *reader = context;
    const Tag tag = tag_now(reader, name, NULL);
    reader->depth--;
    if (reader->has_stopped || reader->bot == NULL) {
        return;
    }
    if (reader->in_buy && tag_is(&tag, "buy")) {
        reader->in_buy = false;
        if (reader->draft.parts.left != NULL) {
            tag_misplace(&tag); /* a comparison with no <condition> round it */
        }
        if (!rules_add(&reader->bot->strategy.wishes[ASK_BUY],
                       xml_rule_release(&reader->draft))) {
            tag_spoil(&tag, "out of memory");
        }
    } else if (reader->in_buy) {
        xml_rule_close(&reader->draft, &tag);
    } else if (tag_is(&tag, "player")) {
        reader->bot->end = tag.offset + (size_t)XML_GetCurrentByteCount(reader->parser);
        reader->bot = NULL;
    }
}

static bool parse(Reader *reader)
{
    const TextFile *file = reader->file;
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, open_tag, close_tag);
    if (XML_Parse(reader->parser, file->bytes, (int)file->length, true) !=
        XML_STATUS_OK) {
        return !reader->has_stopped &&
               problem_at(reader->problem, place_now(reader),
                          "this is not sound XML: %s",
                          XML_ErrorString(XML_GetErrorCode(reader->parser)));
    }
    return reader->bots->count > 0 ||
           problem_at(reader->problem, (Place){.file = file->name},
                      "there is no <player> in it");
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
                     .bots = bots,
                     .problem = problem};
    if (reader.parser == NULL) {
        return problem_set(problem, "out of memory");
    }
    const bool ok = parse(&reader);
    condition_free(xml_rule_release(&reader.draft).condition);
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
