#include "nim/messages.h"

static const char *const TEXTS[MESSAGE_COUNT][LANGUAGE_COUNT] = {
    [MESSAGE_ASK_HEAP] = {"How many stones (%d or more)? ", "石の数 (%d以上) : "},
    [MESSAGE_HEAP] = {"Stones: %d\n", "石の数: %d\n"},
    [MESSAGE_TURN] = {"Player %d to move.\n", "プレイヤー%dの番です\n"},
    [MESSAGE_ASK_TAKE] = {"Take how many (1 to %d)? ", "何個取る (1〜%d個) ?"},
    [MESSAGE_NOT_A_NUMBER] = {"Please type one whole number, in digits.\n",
                              "整数を1つ入力してください\n"},
    [MESSAGE_OUT_OF_RANGE] = {"The number must be from %d to %d.\n",
                              "%dから%dまでの数にしてください\n"},
    [MESSAGE_WINNER] = {"Player %d wins.\n", "プレイヤー%dの勝ち\n"},
    [MESSAGE_LOSER] = {"Player %d loses.\n", "プレイヤー%dの負け\n"},
    [MESSAGE_INPUT_ENDED] = {"The input ended before the game did.\n",
                             "入力が終わったので中断します\n"},
};

const char *message_text(Message message, Language language)
{
    return TEXTS[message][language];
}
