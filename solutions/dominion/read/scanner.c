#include "dominion/read/scanner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/suggest.h"

static const char *here(const Scanner *scanner)
{
    return scanner->place.text + scanner->place.offset;
}

static size_t left(const Scanner *scanner)
{
    return scanner->place.length - scanner->place.offset;
}

/* The byte so far ahead, or 0 past the end. */
static char peek(const Scanner *scanner, size_t ahead)
{
    return ahead < left(scanner) ? here(scanner)[ahead] : '\0';
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static char folded(char byte)
{
    if (byte == '-' || byte == '_' || byte == '\t') {
        return ' ';
    }
    return byte >= 'A' && byte <= 'Z' ? (char)(byte - 'A' + 'a') : byte;
}

static bool is_wordy(char byte)
{
    return (folded(byte) >= 'a' && folded(byte) <= 'z') || is_digit(byte) ||
           byte == '_' || (unsigned char)byte >= 0x80;
}

size_t scan_match(const char *text, size_t length, const char *name)
{
    size_t at = 0;
    for (; *name != '\0'; name++) {
        if (at == length || folded(text[at]) != folded(*name)) {
            return 0;
        }
        at++;
        if (*name == ' ') { /* a gap of any width fits a gap of any other */
            while (at < length && folded(text[at]) == ' ') {
                at++;
            }
            while (folded(name[1]) == ' ') {
                name++;
            }
        }
    }
    return at;
}

bool scan_spells(const char *text, const char *name)
{
    const size_t length = strlen(text);
    return length > 0 && scan_match(text, length, name) == length;
}

bool scan_at_end(Scanner *scanner)
{
    while (peek(scanner, 0) == ' ' || peek(scanner, 0) == '\t') {
        scanner->place.offset++;
    }
    return left(scanner) == 0;
}

bool scan_end(Scanner *scanner, Problem *problem)
{
    return scan_at_end(scanner) ||
           problem_at(problem, scanner->place,
                      "expected nothing more, but found \"%.*s\"", (int)left(scanner),
                      here(scanner));
}

static size_t whole_match(const Scanner *scanner, const char *name)
{
    const size_t size = scan_match(here(scanner), left(scanner), name);
    return size > 0 && is_wordy(peek(scanner, size)) ? 0 : size;
}

bool scan_word(Scanner *scanner, const char *word)
{
    scan_at_end(scanner);
    size_t size = strlen(word);
    if (is_wordy(word[0])) {
        size = whole_match(scanner, word);
    } else if (size > left(scanner) || memcmp(here(scanner), word, size) != 0) {
        size = 0;
    }
    scanner->place.offset += size;
    return size > 0;
}

bool scan_expect(Scanner *scanner, const char *word, Problem *problem)
{
    return scan_word(scanner, word) ||
           problem_at(problem, scanner->place, "expected \"%s\"", word);
}

/* Whether a word comes next, other than those that may follow a card in a rule. */
static bool name_goes_on(Scanner scanner)
{
    return !scan_at_end(&scanner) && is_wordy(peek(&scanner, 0)) &&
           !scan_word(&scanner, "if") && !scan_word(&scanner, "for");
}

/* What looks like a card's name, for the caller to free. */
static char *supposed_name(const Scanner *scanner)
{
    Scanner ahead = *scanner;
    while (name_goes_on(ahead)) {
        scan_at_end(&ahead);
        while (is_wordy(peek(&ahead, 0)) || peek(&ahead, 0) == '-' ||
               peek(&ahead, 0) == '\'') {
            ahead.place.offset++;
        }
    }
    return memory_slice(here(scanner), ahead.place.offset - scanner->place.offset);
}

/* `start` is the card whose name the words begin with, or NULL. */
static bool refuse_card(const Scanner *scanner, const CardInfo *start, Problem *problem)
{
    char *typed = supposed_name(scanner);
    Suggestion suggestion = suggest_start(typed);
    for (Card card = 0; card < scanner->catalog->count; card++) {
        suggest_consider(&suggestion, scanner->catalog->cards[card].name);
        suggest_consider(&suggestion, scanner->catalog->cards[card].japanese);
    }
    problem_at(problem, scanner->place, "there is no card \"%s\"", typed);
    if (typed[0] == '\0') {
        problem_at(problem, scanner->place, "expected the name of a card");
    } else if (suggestion.best != NULL) {
        suggest_mention(suggestion.best, problem);
    } else if (start != NULL) {
        problem_add(problem,
                    "; if you meant %s, a condition after it begins with \"if\", and "
                    "another card with a comma",
                    start->name);
    } else {
        problem_add(problem, "; \"dominion cards\" lists ours");
    }
    free(typed);
    return false;
}

/* The longest name wins, or "Merchant Guild" would be a Merchant. Most of the time that
   a long file takes is spent here, so first letters are compared first. */
static size_t match_card(const Scanner *scanner, Card *card)
{
    const char first = folded(peek(scanner, 0));
    size_t longest = 0;
    for (Card known = 0; known < CARD_LIMIT; known++) {
        const CardInfo *info = &scanner->catalog->cards[known];
        const char *const names[LANGUAGE_COUNT] = {info->name, info->japanese};
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            const char *name = names[language];
            const bool may_match = name != NULL && folded(name[0]) == first;
            const size_t size = may_match ? whole_match(scanner, name) : 0;
            if (size > longest) {
                longest = size;
                *card = known;
            }
        }
    }
    return longest;
}

bool scan_card(Scanner *scanner, Card *card, Problem *problem)
{
    scan_at_end(scanner);
    const size_t size = match_card(scanner, card);
    if (size == 0) {
        return refuse_card(scanner, NULL, problem);
    }
    Scanner after = *scanner;
    after.place.offset += size;
    if (name_goes_on(after)) { /* "Silver Mine" is not a Silver */
        return refuse_card(scanner, &scanner->catalog->cards[*card], problem);
    }
    *scanner = after;
    return true;
}

bool scan_real_card(Scanner *scanner, Card *card, Problem *problem)
{
    scan_at_end(scanner);
    const Place start = scanner->place;
    return scan_card(scanner, card, problem) &&
           (*card != NO_CARD ||
            problem_at(problem, start, "expected the name of a card"));
}

bool scan_cards(Scanner *scanner, CardList *cards, Problem *problem)
{
    do {
        int copies = 1;
        Card card = NO_CARD;
        scan_at_end(scanner);
        const Place start = scanner->place;
        if ((is_digit(peek(scanner, 0)) &&
             !scan_integer(scanner, 1, CARD_LIMIT, &copies, problem)) ||
            !scan_real_card(scanner, &card, problem)) {
            return false;
        }
        if (cards->count + copies > CARD_LIMIT) {
            return problem_at(problem, start, "a list may have %d cards at most",
                              CARD_LIMIT);
        }
        memset(&cards->cards[cards->count], card, (size_t)copies);
        cards->count += copies;
    } while (scan_word(scanner, ","));
    return true;
}

bool scan_verb(Scanner *scanner, Ask *ask, Problem *problem)
{
    for (*ask = 0; *ask < ASK_COUNT; (*ask)++) {
        if (scan_word(scanner, VERBS[*ask])) {
            return true;
        }
    }
    static const char *const OTHERS[] = {"never", "name",    "about",
                                         "param", "kingdom", NULL};
    Scanner ahead = *scanner;
    char typed[NAME_SIZE] = "";
    scan_name(&ahead, typed);
    const char *near = suggest_among(typed, VERBS);
    problem_at(problem, scanner->place,
               "a rule begins with a verb, such as buy, play, trash or discard");
    return suggest_mention(near != NULL ? near : suggest_among(typed, OTHERS), problem);
}

bool scan_name(Scanner *scanner, char name[NAME_SIZE])
{
    scan_at_end(scanner);
    size_t size = 0;
    while (is_wordy(peek(scanner, size))) {
        size++;
    }
    if (size == 0 || size >= NAME_SIZE || is_digit(peek(scanner, 0))) {
        return false;
    }
    memcpy(name, here(scanner), size);
    name[size] = '\0';
    scanner->place.offset += size;
    return true;
}

bool scan_number(Scanner *scanner, double *number, Problem *problem)
{
    scan_at_end(scanner);
    size_t size = peek(scanner, 0) == '-' ? 1 : 0;
    if (!is_digit(peek(scanner, size))) {
        return problem_at(problem, scanner->place, "expected a number");
    }
    for (bool has_point = false;
         is_digit(peek(scanner, size)) || (!has_point && peek(scanner, size) == '.' &&
                                           is_digit(peek(scanner, size + 1)));
         size++) {
        has_point |= peek(scanner, size) == '.';
    }
    char *digits = memory_slice(here(scanner), size);
    *number = strtod(digits, NULL);
    free(digits);
    if (fabs(*number) > 1e9) {
        return problem_at(problem, scanner->place,
                          "a number may be 1000000000 at most");
    }
    scanner->place.offset += size;
    return true;
}

bool scan_integer(Scanner *scanner, int min, int max, int *number, Problem *problem)
{
    scan_at_end(scanner);
    const Place start = scanner->place;
    double value = 0;
    if (!scan_number(scanner, &value, problem) || value != floor(value) ||
        value < min || value > max) {
        scanner->place = start;
        return problem_at(problem, start, "expected a whole number from %d to %d", min,
                          max);
    }
    *number = (int)value;
    return true;
}

char *scan_rest(Scanner *scanner)
{
    scan_at_end(scanner);
    char *rest = memory_slice(here(scanner), left(scanner));
    scanner->place.offset = scanner->place.length;
    return rest;
}
