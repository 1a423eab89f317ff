/* Strategies that a test writes out, in either format. */
#ifndef TESTS_DOMINION_STRATEGY_TEXT_H
#define TESTS_DOMINION_STRATEGY_TEXT_H

#include <criterion/criterion.h>
#include <string.h>

#include "dominion/read/read.h"
#include "dominion/read/xml.h"

/* It must load. The caller frees it. */
static inline Strategy strategy_from(const char *text)
{
    const Catalog catalog = catalog_standard();
    Problem problem;
    TextFile file;
    Strategy strategy;
    cr_assert(text_file_from(&file, "s", text, strlen(text), &problem));
    if (text[0] == '<') {
        XmlBots bots;
        cr_assert(xml_read(&file, &catalog, &bots, &problem) && bots.items[0].loads,
                  "%s", text);
        strategy = bots.items[0].strategy;
        bots.items[0].strategy = (Strategy){0};
        xml_free(&bots);
    } else {
        cr_assert(read_strategy(&file, &catalog, NULL, &strategy, &problem), "%s: %s",
                  text, problem.cause);
    }
    text_file_free(&file);
    return strategy;
}

#endif
