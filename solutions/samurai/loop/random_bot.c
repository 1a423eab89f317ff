#include "samurai/loop/random_bot.h"

#include <stddef.h>

static Answer wander(void *self, Position *position, int seat)
{
    (void)self;
    const Board board = world_board(position->world);
    Answer answer = {0};
    for (int member = 0; member < TEAM_SIZE; member++) {
        const Agent agent = world_agent(position->world, seat * TEAM_SIZE + member);
        const int direction = luck_draw(&position->luck) % DIRECTIONS;
        const bool is_stuck =
            agent.frozen ||
            hex_equal(board_step(board, agent.cell, direction), NOWHERE);
        answer.commands[member] = is_stuck ? PASS : direction;
    }
    return answer;
}

Team random_bot(void)
{
    return (Team){.ask = wander, .self = NULL};
}
