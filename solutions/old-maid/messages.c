#include "old-maid/messages.h"

static const char *const TEXTS[MESSAGE_COUNT][LANGUAGE_COUNT] = {
    [MESSAGE_HAND] = {"    player %d: %s\n", "プレイヤー%dのカード: %s\n"},
    [MESSAGE_HAND_SIZE] = {"    player %d: %d in hand\n",
                           "プレイヤー%dのカード: %d枚\n"},
    [MESSAGE_DISCARD] = {"Player %d discards %s\n", "プレイヤー%dが捨てたカード: %s\n"},
    [MESSAGE_DRAW] = {"Player %d -> player %d: %s\n",
                      "プレイヤー%d -> プレイヤー %d : %s\n"},
    [MESSAGE_LOSER] = {"Player %d is left with the joker, and loses.\n",
                       "プレイヤー%dの負けです...\n"},
    [MESSAGE_ASK] = {"Take which of player %d's cards (1 to %d)? ",
                     "プレイヤー%dの何枚目を引く (1〜%d) ? "},
    [MESSAGE_NOT_A_NUMBER] = {"Please type one whole number, in digits.\n",
                              "整数を1つ入力してください\n"},
    [MESSAGE_OUT_OF_RANGE] = {"The number must be from %d to %d.\n",
                              "%dから%dまでの数にしてください\n"},
    [MESSAGE_INPUT_ENDED] = {"The input ended before the game did.",
                             "入力が終わったので中断します"},
};

const char *message_text(Message message, Language language)
{
    return TEXTS[message][language];
}
