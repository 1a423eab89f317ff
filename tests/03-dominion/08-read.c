#include <errno.h>
#include <unistd.h>

#include "03-dominion/expect_scene.h"
#include "dominion/read/read.h"

STEP_SUITE(read);

static void finds(const char *path, bool expected)
{
    Problem problem;
    bool exists = !expected;
    trying("read_exists(\"%s\", &exists, problem)", path);
    expect_bool(true, read_exists(path, &exists, &problem));
    expect_that(exists == expected, "should set exists to %s",
                expected ? "true" : "false");
}

Test(read, a_missing_file_is_no_failure)
{
    FILE *file = fopen("mine.txt", "w");
    fputs("buy Gold\n", file);
    const int descriptor = fileno(file);
    fclose(file);
    finds("smithy", false);
    errno = ENOENT; /* left over from some earlier call */
    finds("mine.txt", true);
    file = fopen("mine.txt", "r");
    expect_that(fileno(file) == descriptor, "should close the file that it opened");
    expect_that(getc(file) == 'b', "should leave the file as it was");
    fclose(file);

    Problem problem = {0};
    bool exists = false;
    trying("read_exists(\"mine.txt/inner\", &exists, problem), where mine.txt is no "
           "folder,");
    expect_bool(false, read_exists("mine.txt/inner", &exists, &problem));
    expect_that(strstr(problem.cause, "mine.txt/inner") != NULL &&
                    strstr(problem.cause, strerror(ENOTDIR)) != NULL,
                "should give the path and the reason, but the cause is %s",
                quoted(problem.cause));
}

static bool reads(const char *text, const Parameters *overrides, Strategy *strategy,
                  Problem *problem)
{
    const Catalog catalog = catalog_standard();
    TextFile file;
    text_file_from(&file, "mine.txt", text, strlen(text), problem);
    memset(strategy, 0x55, sizeof *strategy);
    trying("read_strategy on %s, into a strategy that is full of rubbish,",
           quoted(text));
    const bool ok = read_strategy(&file, &catalog, overrides, strategy, problem);
    text_file_free(&file);
    return ok;
}

/* "1 buy Gold (yes)": its line, and whether it holds when Chapel asks with 4 Provinces
 * left. */
static const char *describe(const Strategy *strategy)
{
    const Game *game = scene_start("supply Province 4");
    const char *text = "";
    for (int i = 0; i < 2 * ASK_COUNT; i++) {
        const Rules *rules =
            i % 2 == 0 ? &strategy->wishes[i / 2] : &strategy->bans[i / 2];
        for (size_t j = 0; j < rules->count; j++) {
            const Rule *rule = &rules->items[j];
            const bool holds =
                condition_holds(rule->condition, game, &(Question){.source = CHAPEL});
            text = shown("%s[line %zu: %s%s %s, which %s]", text, rule->line,
                         i % 2 == 0 ? "" : "never ", VERBS[i / 2],
                         scene_name(rule->card), holds ? "holds" : "fails");
        }
    }
    return text[0] != '\0' ? text : "no rules";
}

static void gives(const char *text, const Parameters *overrides, const char *expected)
{
    Strategy strategy;
    Problem problem = {0};
    expect_that(reads(text, overrides, &strategy, &problem),
                "should succeed, but said: %s", problem.cause);
    advise("Each condition was tried with four Provinces left, and Chapel asking.");
    expect_same(expected, describe(&strategy));
    strategy_free(&strategy);
}

Test(read, lines_become_rules)
{
    gives("buy Gold", NULL, "[line 1: buy Gold, which holds]");
    gives("", NULL, "no rules");
    gives("# mine\n\n  \nBUY 金貨 # why\r\nname Mine\n\tplay nothing\nbuy Silver\n",
          NULL,
          "[line 6: play nothing, which holds][line 4: buy Gold, which holds][line 7: "
          "buy Silver, which holds]");
    gives(
        "buy Duchy if supply(Province) <= 4\nnever buy Estate if supply(Province) <= 2",
        NULL,
        "[line 1: buy Duchy, which holds][line 2: never buy Estate, which fails]");
    gives("trash Gold for Chapel\ntrash Gold for Mine", NULL,
          "[line 1: trash Gold, which holds][line 2: trash Gold, which fails]");
    gives("trash Gold for Chapel if 1\ntrash Gold for Mine if 1\ntrash Gold for Chapel "
          "if 0",
          NULL,
          "[line 1: trash Gold, which holds][line 2: trash Gold, which fails][line 3: "
          "trash Gold, which fails]");
    const char *with_param = "param few = 4\nbuy Duchy if supply(Province) <= few";
    gives(with_param, NULL, "[line 2: buy Duchy, which holds]");
    gives(with_param, &(Parameters){1, {{.name = "few", .value = 3}}},
          "[line 2: buy Duchy, which fails]");
}

Test(read, a_fault_has_a_place_and_leaves_nothing_behind)
{
    static const struct {
        const char *text;
        size_t line, column;
    } FAULTS[] = {
        {"buy Dutchy", 1, 5},
        {"buy Gold\nby Silver\nbuy Copper", 2, 1},
        {"buy Gold if 1\nnever", 2, 6},
        {"name Mine\ntrash Gold for nothing", 2, 16},
        {"trash Gold for Chapel if money >\nbuy Gold", 1, 33},
        {"buy Gold if money > 3 4", 1, 23},
        {"buy Gold if money > 3 or turn > 2 4", 1, 35},
        {"buy Gold, Silver", 1, 9},
        {"param few\nbuy Gold", 1, 10},
        {"buy Gold\n\x01", 2, 1},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof FAULTS[0]; i++) {
        Strategy strategy;
        Problem problem = {0};
        expect_bool(false, reads(FAULTS[i].text, NULL, &strategy, &problem));
        expect_same(shown("a fault at %zu:%zu", FAULTS[i].line, FAULTS[i].column),
                    shown("a fault at %zu:%zu", problem.line, problem.column));
        expect_that(strategy.name == NULL && strategy.wishes[ASK_BUY].count == 0,
                    "should leave the strategy as {0}");
    }
    const Catalog catalog = catalog_standard();
    Scanner scanner = {{.text = "buy Gold if 1 )", .length = 15}, &catalog};
    Strategy strategy = {0};
    trying("read_rule on \"buy Gold if 1 )\"");
    expect_bool(false, read_rule(&scanner, &strategy, &(Problem){0}));
    expect_same("no rules", describe(&strategy));
}
