/* What strategies decide: by default, and by their rules. */
#include "03-dominion/scene.h"
#include "dominion/eval/eval.h"
#include "dominion/strategy/bot.h"
#include "programs/dominion/roll.h"
#include "programs/dominion/strategy_text.h"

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
