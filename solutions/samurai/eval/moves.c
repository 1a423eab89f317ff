#include "samurai/eval/moves.h"

static bool is_guarded(const World *world, Cell cell, int team)
{
    for (int other = 0; other < TEAMS; other++) {
        const Agent dog = world_agent(world, other * TEAM_SIZE);
        if (other != team && hex_distance(dog.cell, cell) == 1) {
            return true;
        }
    }
    return false;
}

static bool may_enter(const World *world, int number, Cell target)
{
    return !hex_equal(target, NOWHERE) && world_agent_at(world, target) == NO_AGENT &&
           (agent_is_dog(number) || !is_guarded(world, target, agent_team(number)));
}

/* What would happen if nobody else moved. */
static Move move_alone(const World *world, int number, int command)
{
    const Agent agent = world_agent(world, number);
    if (command == PASS || !agent_is_present(agent)) {
        return (Move){FATE_PASSED, agent.cell, agent.cell};
    }
    if (!agent.frozen && command != ILLEGAL) {
        const Cell target = board_step(world_board(world), agent.cell, command);
        if (may_enter(world, number, target)) {
            return (Move){FATE_MOVED, agent.cell, target};
        }
    }
    return (Move){FATE_REFUSED, agent.cell, agent.cell};
}

/* A target is an empty cell, so whoever else is bound for it is a mover too. */
static bool has_rival(const Moves *wishes, int number)
{
    int bound = 0;
    for (int other = 0; other < AGENTS; other++) {
        bound += hex_equal(wishes->of[other].to, wishes->of[number].to);
    }
    return bound > 1;
}

Moves moves_decide(const World *world, const Commands *commands)
{
    Moves wishes;
    for (int number = 0; number < AGENTS; number++) {
        wishes.of[number] = move_alone(world, number, commands->of[number]);
    }
    Moves moves = wishes;
    for (int number = 0; number < AGENTS; number++) {
        if (wishes.of[number].fate == FATE_MOVED && has_rival(&wishes, number)) {
            moves.of[number].fate = FATE_COLLIDED;
        }
    }
    return moves;
}

void moves_apply(World *world, const Moves *moves)
{
    for (int number = 0; number < AGENTS; number++) {
        const Move move = moves->of[number];
        const Agent agent = {
            .cell = move.fate == FATE_MOVED ? move.to : move.from,
            .frozen = move.fate == FATE_REFUSED || move.fate == FATE_COLLIDED,
        };
        world_set_agent(world, number, agent);
    }
}
