/* What strategies decide: by default, by their rules, and from Geronimoo's XML. */
#include <criterion/criterion.h>

#include "03-dominion/scene.h"
#include "dominion/eval/eval.h"
#include "dominion/read/read.h"
#include "dominion/read/xml.h"
#include "dominion/strategy/bot.h"
#include "dominion/strategy/warnings.h"

static Strategy strategy_from(const char *text)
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

/* Everyone follows the strategy, through player 0's turn up to its clean-up. */
static void decides(const char *text, const char *before, const char *after)
{
    Strategy strategy = strategy_from(text);
    Bot bot = {.strategy = &strategy, .guarded = true};
    Game *game = scene_start(before);
    for (int player = 0; player < MOST_PLAYERS; player++) {
        game->seats[player].player = bot_player(&bot);
    }
    while (game->phase != PHASE_CLEANUP) {
        eval_phase(game);
    }
    const char *actual = scene_describe(after);
    cr_expect_str_eq(actual, after, "%s\nfrom {%s}\nexpected {%s}\n but got {%s}", text,
                     before, after, actual);
    strategy_free(&strategy);
}

Test(strategies, defaults)
{
    decides("", "hand Smithy, Witch, Market, Village",
            "news turn, play Village, play Market, play Witch, p1 gain Curse, play "
            "Smithy, coins 1");
    decides("", "hand Throne Room, Smithy, Festival, Market", "coins 4");
    decides("", "hand Chapel, Estate, Curse, 2 Copper; deck 5 Copper",
            "trashed Copper, Estate, Curse");
    decides("", "hand Chapel, Estate; supply Province 4", "trashed -");
    decides("", "hand Cellar, Duchy, Curse, Copper; deck 5 Gold",
            "discard Duchy, Curse");
    decides("", "hand Militia; p1 hand Estate, Copper, Silver, 2 Smithy",
            "p1 hand Copper, Silver, Smithy");
    decides("", "hand Harbinger; deck Estate; discard Copper, Silver, Duchy",
            "deck Silver");
    decides("", "hand Harbinger; deck Estate; discard Copper", "deck -");
    decides("", "hand Mine, Copper, Silver, Gold",
            "trashed Silver; play Copper, 2 Gold, Mine");
    decides("", "hand Bandit; p1 deck Gold, Silver", "p1 trashed Silver");
    decides("", "hand Bureaucrat; p1 hand Estate, Duchy", "p1 deck Estate");
    decides("", "hand Witch; p1 hand Moat", "p1 discard -");
    decides("", "hand Library; deck Smithy, Gold", "discard Smithy");
    decides("", "hand Sentry; deck Gold, Curse, Duchy", "trashed Curse; discard Duchy");
    decides("", "hand Workshop; kingdom Smithy", "discard Smithy");
    decides("buy Silver", "hand Workshop; kingdom Smithy", "discard Silver");
    decides("buy Province", "hand Remodel, Gold; supply Province 4",
            "discard Province");
    decides("buy Silver", "hand Remodel, Estate, Duchy",
            "trashed Estate; discard Silver");
    decides("buy Province", "hand Remodel, Estate", "play -");
    decides("buy Duchy", "hand Artisan, Moat, Copper", "deck Moat");
    decides("buy Masterpiece", "hand 2 Gold; coffers 1; kingdom Masterpiece",
            "discard 4 Silver, Masterpiece");
    decides("buy Silver", "hand Cargo Ship, Copper", "cargo Silver");
    decides("buy Estate", "hand Cargo Ship", "cargo -");
    decides("buy Save", "hand Witch, Smithy, Province, Copper; kingdom Save",
            "aside Smithy");
    decides("buy Bonfire", "hand 3 Copper; kingdom Bonfire", "trashed 2 Copper");
    decides("buy Copper", "hand Monastery, Curse", "trashed Curse");
    decides("", "projects Silos; hand 2 Copper; deck 2 Gold", "coins 6");
}

Test(strategies, rules_steer_every_decision)
{
    decides("start Silos", "projects Fair, Silos",
            "news turn, resume Silos, resume Fair, coins 0");
    decides("play Smithy", "hand Smithy, Witch", "play Smithy");
    decides("never play Witch", "hand Smithy, Witch", "play Smithy");
    decides("play nothing", "hand Smithy", "play -");
    decides("play Moat for Throne Room", "hand Throne Room, Moat, Witch",
            "play Moat, Throne Room");
    decides("never treasure Gold if coins >= 2\nbuy Save",
            "hand Silver, Gold; kingdom Save", "aside Gold");
    decides("buy Masterpiece\noverpay nothing if overpaid >= 1",
            "hand 2 Gold; kingdom Masterpiece", "coins 2");
    decides("never night Den of Sin", "hand Den of Sin", "play -");
    decides("gain Estate\nbuy Silver", "hand Workshop", "discard Estate");
    decides("trash Gold for Chapel\ntrash nothing", "hand Chapel, Gold, Curse",
            "trashed Gold");
    decides("trash Silver for Remodel\nbuy Duchy", "hand Remodel, Silver",
            "discard Duchy");
    decides("discard Gold", "hand Militia; p1 hand Gold, 3 Estate", "p1 discard Gold");
    decides("never discard Gold", "hand Militia; p1 hand 4 Gold", "p1 discard Gold");
    decides("topdeck Duchy", "hand Bureaucrat; p1 hand Estate, Duchy", "p1 deck Duchy");
    decides("never aside Silver\nbuy Silver", "hand Cargo Ship, Copper", "cargo -");
    decides("never reveal Moat for Witch", "hand Witch; p1 hand Moat",
            "p1 discard Curse");
    decides("buy Gold\nbuy Silver\nnever buy Gold if turn == 1", "hand 2 Gold",
            "discard Silver");
}

Test(strategies, a_card_may_return_at_clean_up)
{
    Catalog catalog = catalog_standard();
    catalog.cards[catalog.count++] =
        (CardInfo){"Tent", "Tent", 3, KIND_ACTION, .returns = true};
    chores_discard(scene_start_with(&catalog, "play 2 Tent; answers Tent, nothing"));
    cr_expect_str_eq(scene_describe("deck Tent; discard Tent"),
                     "deck Tent; discard Tent");
}

Test(strategies, the_guard_refuses_to_lose)
{
    const char *rules = "buy Province\nbuy Duchy";
    decides(rules, "hand 3 Gold; supply Province 1; p1 deck Province, Estate",
            "discard Duchy");
    decides(rules, "hand 3 Gold; supply Province 1; p1 deck Province", "discard Duchy");
    decides(rules, "hand 3 Gold; supply Province 1; p1 deck Province; p1 turns 1",
            "discard Province");
    decides(rules, "hand 3 Gold; supply Province 2; p1 deck 2 Province",
            "discard Province");
    decides(rules,
            "hand 2 Gold; supply Duchy 1; supply Curse 0; supply Estate 0; p1 deck "
            "Province",
            "discard -");
    decides(rules, "hand 2 Gold; supply Duchy 1; supply Curse 0; p1 deck Province",
            "discard Duchy");
    const char *careful = "<player><type name='AppliesPPR'/><buy name='Province'/><buy "
                          "name='Duchy'/></player>";
    decides(careful, "hand 3 Gold; supply Province 2; p1 deck Estate", "discard Duchy");
    decides(careful, "hand 3 Gold; supply Province 2; p1 deck Province",
            "discard Province");
}

static const char *const POSITION =
    "hand Village, Smithy, Estate; play 2 Silver; discard Gold, Market; deck 3 Copper, "
    "Moneylender; coins 4; "
    "coffers 2; buys 3; turns 7; phase 2; supply Province 5; supply Curse 0; supply "
    "Duchy 1; "
    "supply Estate 2; projects Fair; p1 deck 2 Duchy";

static bool holds(const char *text)
{
    Strategy strategy = strategy_from(text);
    const bool result = condition_holds(strategy.wishes[ASK_BUY].items[0].condition,
                                        scene_start(POSITION),
                                        &(Question){.ask = ASK_BUY, .source = NO_CARD});
    strategy_free(&strategy);
    return result;
}

Test(strategies, conditions)
{
    static const char *const TRUTHS[] = {"count(Silver) == 2",
                                         "count(Treasure) == 6",
                                         "count(any) == 11",
                                         "count(Fair) == 1",
                                         "count(Terminal) == 2",
                                         "count(Cycler) == 2",
                                         "count(Splitter) == 1",
                                         "supply(属州) == 5",
                                         "in_hand(Action) == 2",
                                         "in_play(Silver) == 2",
                                         "in_discard(any) == 2",
                                         "in_deck(Copper) == 3",
                                         "opponent_count(Duchy) == 2",
                                         "money == 12",
                                         "coins == 6",
                                         "coffers == 2",
                                         "actions == 1",
                                         "buys == 3",
                                         "turn == 7",
                                         "points == 1",
                                         "opponent_points == 6",
                                         "gains_to_end == 3",
                                         "empty_piles == 1",
                                         "players == 2",
                                         "gained == 0",
                                         "buying",
                                         "1 < 12 / 11",
                                         "turn - 2 - 1 == 4",
                                         "1 + turn * 2 == 15",
                                         "(1 + turn) * 2 == 16",
                                         "turn > 6.5 and turn < 7.5",
                                         "turn != 7.5",
                                         "not turn == 7.5",
                                         "turn >= 7 and turn <= 7",
                                         "1 or 0 and 0",
                                         "points > -1"};
    for (size_t i = 0; i < sizeof TRUTHS / sizeof TRUTHS[0]; i++) {
        char text[100];
        snprintf(text, sizeof text, "buy Gold if %s", TRUTHS[i]);
        cr_expect(holds(text), "%s", text);
        snprintf(text, sizeof text, "buy Gold if not (%s)", TRUTHS[i]);
        cr_expect(!holds(text), "%s", text);
    }
}

Test(strategies, xml_functions_mean_the_same)
{
    static const struct {
        const char *type, *attribute;
        int value;
    } FUNCTIONS[] = {{"countCardsInDeck", "Silver", 2},
                     {"countCardTypeInDeck", "Village", 1},
                     {"countCardTypeInDeck", "Curse", 0},
                     {"countAllCardsInDeck", "", 11},
                     {"countCardsInSupply", "Throne_Room", 0},
                     {"countCardsInHand", "Smithy", 1},
                     {"countCardsInPlay", "Silver", 2},
                     {"countAvailableMoney", "", 6},
                     {"getTotalMoney", "", 12},
                     {"countBuysLeft", "", 3},
                     {"countTurns", "", 7},
                     {"countVP", "", 1},
                     {"countMAXOpponentVP", "", 6},
                     {"gainsNeededToEndGame", "", 3},
                     {"isActionPhase", "", 0}};
    for (size_t i = 0; i < 2 * sizeof FUNCTIONS / sizeof FUNCTIONS[0]; i++) {
        char text[400];
        snprintf(text, sizeof text,
                 "<player><buy name='Gold'><condition><extra_operation type='minus' "
                 "attribute='10'/>"
                 "<left type='%s' attribute='%s'/><operator type='equalTo'/>"
                 "<right type='constant' attribute='%d.0'/></condition></buy></player>",
                 FUNCTIONS[i / 2].type, FUNCTIONS[i / 2].attribute,
                 FUNCTIONS[i / 2].value + 10 + (int)i % 2);
        cr_expect_eq(holds(text), i % 2 == 0, "%s", text);
    }
}

static void warns(const char *text, const char *expected)
{
    Strategy strategy = strategy_from(text);
    const Catalog catalog = catalog_standard();
    const Kingdom kingdom = kingdom_new(&catalog, 2, strategy_cards(&strategy));
    Buffer out = {0};
    warnings_find(&out, "s", &strategy, &kingdom);
    cr_expect(expected != NULL ? strstr(buffer_text(&out), expected) != NULL
                               : out.length == 0,
              "%s\ngave: %s", text, buffer_text(&out));
    buffer_free(&out);
    strategy_free(&strategy);
}

Test(strategies, idle_rules_are_pointed_out)
{
    warns("buy Duchy\nbuy Duchy if turn > 3",
          "s:2: warning: this rule can never fire: line 1");
    warns("buy Duchy if turn > 3\nbuy Duchy if turn > 5 and money > 9", "s:2:");
    warns("buy Duchy if turn > 5\nbuy Duchy if turn > 3", NULL);
    warns("buy Silver\nbuy Gold", "while there is any Silver");
    warns("buy nothing\nbuy Gold", "line 1");
    warns("buy Gold if turn > 5 and turn < 3", "never holds");
    warns("buy Gold if supply(Province) > 8", "never holds");
    warns("buy Gold if turn > 5 or turn < 3", NULL);
    warns("", "no buy rule");
    warns("play Silver", "does not apply");
    warns("buy Platinum", "not in this game");
    warns("buy Colony\nbuy Platinum", NULL);
}

static int roll(Random *random, int sides)
{
    const Roll rolled = random_below((uint32_t)sides, *random);
    *random = rolled.next;
    return (int)rolled.value;
}

Test(strategies, the_shortlist_agrees_with_the_plain_walk)
{
    Random random = {1};
    Game *game = scene_start("");
    int disagreements = 0;
    for (int round = 0; round < 300; round++) {
        Rules rules = {0};
        for (int count = roll(&random, 2 * SHORTLIST_RULES); count > 0; count--) {
            const Quantity pile = {MEASURE_SUPPLY, DUCHY + roll(&random, 2), 0};
            Condition *condition =
                roll(&random, 4) == 0
                    ? NULL
                    : condition_join(OPERATOR_LESS + roll(&random, 6),
                                     condition_quantity(pile),
                                     condition_number(roll(&random, 5)));
            rules_add(&rules, (Rule){.card = roll(&random, CARD_LIMIT),
                                     .condition = condition});
        }
        Shortlist shortlist;
        shortlist_make(&shortlist, &rules);
        for (int i = 0; i < 100; i++) {
            world_set_supply(&game->world, DUCHY + i % 2, roll(&random, 5));
            Question question = {.ask = ASK_BUY};
            for (int cards = roll(&random, 12); cards > 0; cards--) {
                question.options |= set_of(roll(&random, CARD_LIMIT));
            }
            const Rule *rule = rules_first(&rules, game, &question);
            disagreements += shortlist_first(&shortlist, game, &question) !=
                             (rule != NULL ? rule->card : NO_CARD);
        }
        rules_free(&rules);
    }
    cr_expect_eq(disagreements, 0);
}
