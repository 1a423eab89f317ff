#include "old-maid/read.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "old-maid/text.h"

typedef struct {
    Place line;
    const char *at; /* the next character of line.text to be read */
} Reader;

static bool refuse(const Reader *reader, const char *wanted, Problem *problem)
{
    Place place = reader->line;
    place.offset = reader->at - place.text;
    return problem_at(problem, place, "expected %s", wanted);
}

/* Steps over `wanted`, in either case, if it comes next. */
static bool take(Reader *reader, char wanted)
{
    if (toupper((unsigned char)*reader->at) != wanted) {
        return false;
    }
    reader->at++;
    return true;
}

/* The same for a whole word: "1" is not taken from the front of "10". */
static bool take_word(Reader *reader, const char *word)
{
    const size_t length = strlen(word);
    if (strncasecmp(reader->at, word, length) != 0 ||
        isalnum((unsigned char)reader->at[length])) {
        return false;
    }
    reader->at += length;
    return true;
}

static bool read_rank(Reader *reader, Suit suit, Card *card, Problem *problem)
{
    for (int rank = ACE; rank <= KING; rank++) {
        if (take_word(reader, text_rank(rank))) {
            *card = card_new(suit, rank);
            return true;
        }
    }
    return refuse(reader, "a rank: A, 2 to 10, J, Q or K", problem);
}

/* What stands between the brackets. */
static bool read_face(Reader *reader, Card *card, Problem *problem)
{
    for (Suit suit = DIAMONDS; suit <= CLUBS; suit++) {
        if (take(reader, text_suit(suit))) {
            return (take(reader, ':') || refuse(reader, "a colon", problem)) &&
                   read_rank(reader, suit, card, problem);
        }
    }
    *card = card_joker();
    return (take(reader, 'J') || refuse(reader, "a suit: D, H, S or C", problem)) &&
           (take(reader, ':') || refuse(reader, "a colon", problem)) &&
           (take_word(reader, "0") || refuse(reader, "0: the joker is [J:0]", problem));
}

static bool read_card(Reader *reader, Card *card, Problem *problem)
{
    return (take(reader, '[') || refuse(reader, "a card, such as [H:3]", problem)) &&
           read_face(reader, card, problem) &&
           (take(reader, ']') || refuse(reader, "a ] to end the card", problem));
}

bool read_hand(Place line, Hand *hand, Problem *problem)
{
    Reader reader = {.line = line, .at = line.text};
    Hand cards = hand_empty();
    while (*reader.at != '\0') {
        if (take(&reader, ' ')) {
            continue;
        }
        if (hand_count(cards) == DECK_SIZE) {
            return refuse(&reader, "no more cards than a deck has", problem);
        }
        Card card = card_joker();
        if (!read_card(&reader, &card, problem)) {
            return false;
        }
        cards = hand_with(cards, card);
    }
    *hand = cards;
    return true;
}
