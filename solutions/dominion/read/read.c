#include "dominion/read/read.h"

#include <errno.h>
#include <stdio.h>

bool read_exists(const char *path, bool *exists, Problem *problem)
{
    FILE *file = fopen(path, "r");
    *exists = file != NULL;
    if (file == NULL) {
        return errno == ENOENT || problem_set_errno(problem, "cannot read %s", path);
    }
    fclose(file);
    return true;
}

/* What may follow a rule's card. The condition is the caller's, even on failure. */
static bool read_clauses(Scanner *scanner, const Parameters *parameters,
                         Condition **condition, Problem *problem)
{
    if (scan_word(scanner, "for")) {
        Card source = NO_CARD;
        if (!scan_real_card(scanner, &source, problem)) {
            return false;
        }
        *condition = condition_source(source);
    }
    if (scan_word(scanner, "if")) {
        Condition *formula = formula_read(scanner, parameters, problem);
        if (formula == NULL) {
            return false;
        }
        *condition = condition_join(OPERATOR_AND, *condition, formula);
    }
    return scan_end(scanner, problem);
}

bool read_rule(Scanner *scanner, Strategy *strategy, Problem *problem)
{
    Rules *lists = scan_word(scanner, "never") ? strategy->bans : strategy->wishes;
    Ask ask = ASK_BUY;
    Rule rule = {.line = scanner->place.line};
    if (!scan_verb(scanner, &ask, problem) ||
        !scan_card(scanner, &rule.card, problem) ||
        !read_clauses(scanner, &strategy->parameters, &rule.condition, problem)) {
        condition_free(rule.condition);
        return false;
    }
    return rules_add(&lists[ask], rule) || problem_set(problem, "out of memory");
}

bool read_strategy(TextFile *file, const Catalog *catalog, const Parameters *overrides,
                   Strategy *strategy, Problem *problem)
{
    *strategy = (Strategy){0};
    bool ok = text_file_tidy(file, "#", problem);
    for (Place line = {0}; ok && text_file_next_line(file, &line);) {
        Scanner scanner = {.place = line, .catalog = catalog};
        if (heading_is_next(scanner)) {
            ok = heading_read(&scanner, overrides, strategy, problem);
        } else if (!scan_at_end(&scanner)) {
            ok = read_rule(&scanner, strategy, problem);
        }
    }
    if (!ok) {
        strategy_free(strategy);
    }
    return ok;
}
