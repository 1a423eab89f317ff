#include "dominion/strategy/rules.h"

#include <stdlib.h>

static bool grow(Rules *rules)
{
    const size_t capacity = rules->capacity == 0 ? 8 : 2 * rules->capacity;
    Rule *items = realloc(rules->items, capacity * sizeof *items);
    if (items == NULL) {
        return false;
    }
    rules->items = items;
    rules->capacity = capacity;
    return true;
}

bool rules_add(Rules *rules, Rule rule)
{
    if (rules->count == rules->capacity && !grow(rules)) {
        condition_free(rule.condition);
        return false;
    }
    rules->items[rules->count++] = rule;
    return true;
}

const Rule *rules_first(const Rules *rules, const Game *game, const Question *question)
{
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        if (set_has(question->options, rule->card) &&
            condition_holds(rule->condition, game, question)) {
            return rule;
        }
    }
    return NULL;
}

CardSet rules_holding(const Rules *rules, const Game *game, const Question *question)
{
    CardSet cards = 0;
    for (size_t i = 0; i < rules->count; i++) {
        if (condition_holds(rules->items[i].condition, game, question)) {
            cards |= set_of(rules->items[i].card);
        }
    }
    return cards;
}

void rules_free(Rules *rules)
{
    for (size_t i = 0; i < rules->count; i++) {
        condition_free(rules->items[i].condition);
    }
    free(rules->items);
    *rules = (Rules){0};
}
