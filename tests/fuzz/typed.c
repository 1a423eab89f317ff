/* Lines typed at a game: a number for Nim and Old Maid, or SamurAI's moves. Whatever
   a line holds, a reader must take all of it and none of the next. */
#include <string.h>

#include "common/number.h"
#include "fuzz/fuzz.h"
#include "samurai/data/rules.h"
#include "samurai/read/typed.h"

static size_t count_lines(const Input *input)
{
    size_t count = 0;
    for (size_t i = 0; i < input->length; i++) {
        count += input->bytes[i] == '\n' || i + 1 == input->length;
    }
    return count;
}

static bool read_numbers(FILE *in, size_t lines)
{
    bool understood = false;
    for (size_t i = 0; i < lines; i++) {
        const Number number = number_read(in);
        REQUIRE(number.kind != NUMBER_END_OF_INPUT);
        REQUIRE(number.value >= 0 && number.value <= NUMBER_LIMIT);
        REQUIRE(number.kind == NUMBER_OK || number.value == 0);
        understood = understood || number.kind == NUMBER_OK;
    }
    REQUIRE(number_read(in).kind == NUMBER_END_OF_INPUT);
    return understood;
}

static bool read_moves(FILE *in, size_t lines)
{
    bool understood = false;
    for (size_t i = 0; i < lines; i++) {
        const Typed typed = typed_read(in);
        REQUIRE(typed.kind != TYPED_NOTHING);
        REQUIRE(typed.kind != TYPED_AUTO ||
                (typed.turns >= 1 && typed.turns <= MOST_TURNS));
        REQUIRE(memchr(typed.path, '\0', sizeof typed.path) != NULL);
        for (int agent = 0; typed.kind == TYPED_MOVES && agent < TEAM_SIZE; agent++) {
            const int command = typed.commands[agent];
            REQUIRE(command == PASS || (command >= 0 && command < DIRECTIONS));
        }
        understood = understood || typed.kind != TYPED_NONSENSE;
    }
    REQUIRE(typed_read(in).kind == TYPED_NOTHING);
    return understood;
}

bool fuzz(Input *input)
{
    FILE *in = fuzz_stream(input);
    const bool has_number = read_numbers(in, count_lines(input));
    rewind(in);
    const bool has_move = read_moves(in, count_lines(input));
    fclose(in);
    return has_number || has_move;
}
