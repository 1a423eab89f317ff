#include "samurai/print/messages.h"

static const char *const sayings[SAY_COUNT][LANGUAGE_COUNT] = {
    [SAY_TURN] = {"Turn %d of %d.", "ターン %d / %d。"},
    [SAY_COUNTDOWN] = {" No syzygy for %d more.", "直列まであと%dターン。"},
    [SAY_AREA] = {"area %3d", "領地 %3d"},
    [SAY_POINTS] = {"points %d", "得点 %d"},
    [SAY_SYZYGY] = {"Syzygy:%s exchange places.\n", "直列:%s が入れ替わりました。\n"},
    [SAY_SIEGE] = {"Siege: %c gains %d.\n", "包囲: %cが%dマスを取りました。\n"},
    [SAY_SPAN] = {"Span: %c reaches from edge to edge.\n",
                  "横断: %cの領地が端から端までつながりました。\n"},
    [SAY_OVER] = {"The game is over after %d turns.\n", "%dターンで終了しました。\n"},
    [SAY_HELP] =
        {"Type four moves, the dog's first: such as \"d e . x\" or \"21.3\".\n"
         "    w e      0 1     .          pass, which thaws a frozen agent (!)\n"
         "   a   d    5   2    Enter      the same four again\n"
         "    z x      4 3     auto N     let a bot play N turns for you\n"
         "   = is a gate       save FILE, help, quit\n",
         "犬から順に4つの動きを入力します。例: \"d e . x\" または \"21.3\"\n"
         "    w e      0 1     .          待機 (凍結 ! が解けます)\n"
         "   a   d    5   2    Enter      前と同じ動き\n"
         "    z x      4 3     auto N     Nターンをボットに任せる\n"
         "   = は門            save ファイル名, help, quit\n"},
    [SAY_PROMPT] = {"Team %c> ", "チーム%c> "},
    [SAY_NOT_UNDERSTOOD] = {"That is not four moves, nor a command.\n",
                            "4つの動きか、コマンドを入力してください。\n"},
    [SAY_SAVED] =
        {"Saved. To go on: samurai play --position %s --teams %s,%s,%s,%s\n",
         "保存しました。再開: samurai play --position %s --teams %s,%s,%s,%s\n"},
    [SAY_STOPPED] = {"Stopped before turn %d.\n", "ターン%dの前で中断しました。\n"},
    [SAY_INPUT_ENDED] = {"\nThe input has ended.\n", "\n入力が終わりました。\n"},
};

const char *saying_text(Saying saying, Language language)
{
    return sayings[saying][language];
}
