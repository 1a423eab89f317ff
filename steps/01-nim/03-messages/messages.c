/* Lesson:   chapters/01-nim/03-messages/README.md
   Contract: solutions/nim/messages.h, which has the Japanese for you to copy */
#include "nim/messages.h"

static const char *const TEXTS[MESSAGE_COUNT][LANGUAGE_COUNT] = {
    [MESSAGE_HEAP] = {"Stones: %d\n", "石の数: %d\n"},
    /* TODO: add a row for each of the other eight messages. */
};

const char *message_text(Message message, Language language)
{
    /* TODO: look the message up, in place of always giving this one. */
    return TEXTS[MESSAGE_HEAP][ENGLISH];
}
