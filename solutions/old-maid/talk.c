#include "old-maid/talk.h"

#include <stdlib.h>

#include "common/buffer.h"
#include "common/memory.h"
#include "old-maid/eval.h"
#include "old-maid/messages.h"
#include "old-maid/print.h"

char *talk_opening(Console console, const Deal *deal, const World *world)
{
    Buffer opening = {0};
    for (int seat = 0; seat < deal->seats; seat++) {
        Hand pairs;
        pairs_discard(deal->hands[seat], &pairs);
        char *discard = story_discard(console, seat, pairs);
        buffer_add(&opening, discard);
        free(discard);
    }
    char *hands = story_hands(console, world);
    buffer_add(&opening, hands);
    free(hands);
    return buffer_release(&opening);
}

static int cards_offered(const World *world)
{
    return hand_count(world_hand(world, world_giver(world)->number));
}

char *talk_question(Console console, const World *world)
{
    const char *format = message_text(MESSAGE_ASK, console.language);
    return string_printf(format, world_giver(world)->number, cards_offered(world));
}

char *talk_refusal(Console console, const World *world, Number answer)
{
    if (answer.kind == NUMBER_NOT_A_NUMBER) {
        return memory_string(message_text(MESSAGE_NOT_A_NUMBER, console.language));
    }
    const char *format = message_text(MESSAGE_OUT_OF_RANGE, console.language);
    return string_printf(format, 1, cards_offered(world));
}

char *talk_ending(Console console, const World *world)
{
    const char *format = message_text(MESSAGE_LOSER, console.language);
    return string_printf(format, world_loser(world));
}
