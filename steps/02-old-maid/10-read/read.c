/* Lesson:   chapters/02-old-maid/10-read/README.md
   Contract: solutions/old-maid/read.h */
#include "old-maid/read.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "old-maid/text.h"

typedef struct {
    Place line;
    const char *at; /* the next character of line.text to be read */
} Reader;

/* Blames the character that the reader has come to, and returns false. */
static bool refuse(const Reader *reader, const char *wanted, Problem *problem)
{
    Place place = reader->line;
    place.offset = reader->at - place.text;
    return problem_at(problem, place, "expected %s", wanted);
}

/* Steps over `wanted`, in either case, if it comes next. */
static bool take(Reader *reader, char wanted)
{
    /* TODO: look at one character, and move on only if it is the one. */
    return false;
}

/* The same for a whole word: "1" is not taken from the front of "10". */
static bool take_word(Reader *reader, const char *word)
{
    /* TODO: the word must come next, and no letter or digit after it. */
    return false;
}

static bool read_card(Reader *reader, Card *card, Problem *problem)
{
    /* TODO: take the five parts in turn, and refuse at the first that is not there. */
    return refuse(reader, "a card, such as [H:3]", problem);
}

bool read_hand(Place line, Hand *hand, Problem *problem)
{
    /* TODO: make a Reader, and read spaces and cards until the string ends. */
    return problem_set(problem, "read_hand is not written yet");
}
