/* Lesson:   chapters/02-old-maid/08-text/README.md
   Contract: solutions/old-maid/text.h */
#include "old-maid/text.h"

#include <stdio.h>
#include <string.h>

char text_suit(Suit suit)
{
    /* TODO: look the letter up. */
    return '?';
}

const char *text_rank(int rank)
{
    /* TODO: look the name up. */
    return "?";
}

void text_card(char *text, Card card)
{
    /* TODO: write the card into the caller's array. */
    text[0] = '\0';
}

int text_hand(char *text, size_t size, Hand hand)
{
    /* TODO: add one card after another, for as long as they fit. */
    text[0] = '\0';
    return 0;
}
