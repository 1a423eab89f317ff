#include "03-dominion/expect_scene.h"
#include "dominion/eval/eval.h"
#include "dominion/print/trace.h"

STEP_SUITE(print);

static void tells(const char *position, int turns, Language language,
                  const char *expected)
{
    Game *game = scene_start(position);
    Trace trace = {.out = output_new(), .language = language};
    memset(&trace.story, 0x55, sizeof trace.story);
    trying("watching %d turn%s from {%s}", turns, turns == 1 ? "" : "s", position);
    if (strstr(expected, "gains Copper") != NULL) {
        advise("Copper is card 0. A fresh story must await NO_CARD.");
    }
    game->watcher = trace_watcher(&trace);
    for (int i = 0; i < turns; i++) {
        eval_turn(game);
    }
    expect_text(expected, output_close(trace.out));
}

Test(print, a_turn_is_one_line)
{
    tells("hand 3 Copper; answers Silver", 1, ENGLISH,
          "turn 1, player 1: coins 3; plays 3 Copper; buys Silver\n");
    tells("mover 1; p1 turns 6; p1 hand Estate", 1, ENGLISH,
          "turn 7, player 2: coins 0\n");
    tells("hand Gold; p1 hand Silver; answers Silver, Estate", 2, ENGLISH,
          "turn 1, player 1: coins 3; plays Gold; buys Silver\n"
          "turn 1, player 2: coins 2; plays Silver; buys Estate\n");
    tells("hand Gold, Monastery; answers nothing, Monastery", 1, ENGLISH,
          "turn 1, player 1: coins 3; plays Gold, Monastery\n");
    tells("hand Mine, Silver, Gold; answers Mine, Silver, Gold, Gold", 1, ENGLISH,
          "turn 1, player 1: coins 6; plays Mine, 2 Gold; buys Gold; gains Gold; "
          "trashes Silver\n");
    tells("hand Mine, Silver, Gold; answers Mine, Silver, Gold, Gold", 1, JAPANESE,
          "ターン1、プレイヤー1: コイン 6; 使用 鉱山, 2 金貨; 購入 金貨; 獲得 金貨; "
          "廃棄 銀貨\n");
}

Test(print, a_purchase_is_not_told_twice)
{
    tells("hand Workshop; answers Workshop, Copper", 1, ENGLISH,
          "turn 1, player 1: coins 0; plays Workshop; gains Copper\n");
    tells("hand 2 Gold, Spices; answers Silver, 3 Masterpiece", 1, ENGLISH,
          "turn 1, player 1: coins 8; plays Spices, 2 Gold; buys Silver, Masterpiece; "
          "gains 2 Silver\n");
    tells("original 2; hand 2 Gold, Spices; answers Silver, 3 Masterpiece", 1, ENGLISH,
          "turn 1, player 1: coins 8; plays Spices, 2 Gold; buys Silver, Masterpiece; "
          "gains 2 Silver\n");
    tells("hand Gold; answers Expedition", 1, ENGLISH,
          "turn 1, player 1: coins 3; plays Gold; buys Expedition\n");
    const Game *game = scene_start("");
    Story story = {.awaited = NO_CARD};
    trying("trace_note, told of one Silver bought and two gained,");
    trace_note(&story, game, (News){NEWS_BUY, 0, SILVER, 0});
    trace_note(&story, game, (News){NEWS_GAIN, 0, SILVER, 1});
    trace_note(&story, game, (News){NEWS_GAIN, 0, SILVER, 1});
    expect_that(story.gains.count == 1 && story.gains.items[0].copies == 1,
                "should have one Silver among its gains");
}

Test(print, the_victims_are_left_out)
{
    tells("hand Bandit; p1 deck Silver, Estate; answers Bandit", 1, ENGLISH,
          "turn 1, player 1: coins 0; plays Bandit; gains Gold\n");
    tells("hand Witch; answers Witch", 1, ENGLISH,
          "turn 1, player 1: coins 0; plays Witch\n");
}

Test(print, each_watcher_has_its_own_story)
{
    const Game *game = scene_start("turns 1");
    Trace traces[] = {{.out = output_new()}, {.out = output_new()}};
    trying("two watchers at once");
    const Watcher watchers[] = {trace_watcher(&traces[0]), trace_watcher(&traces[1])};
    static const NewsKind KINDS[] = {NEWS_TURN, NEWS_COINS, NEWS_CLEANUP};
    for (int i = 0; i < 6; i++) {
        const Watcher *watcher = &watchers[i % 2];
        expect_that(watcher->hear != NULL, "should each have a function to hear with");
        watcher->hear(watcher->context, game, (News){KINDS[i / 2], 0, NO_CARD, i});
    }
    expect_text("turn 1, player 1: coins 2\n", output_close(traces[0].out));
    expect_text("turn 1, player 1: coins 3\n", output_close(traces[1].out));
}
