/* The pieces, and what they can be told. Agents are numbered from 0 to 15: team 0's
   dog and its three samurai, then team 1's, and so on. People call them A0 to D3. */
#ifndef SAMURAI_AGENT_H
#define SAMURAI_AGENT_H

#include <stdbool.h>

#include "samurai/data/board.h"

enum { TEAMS = 4, TEAM_SIZE = 4, AGENTS = TEAMS * TEAM_SIZE };

/* A command is a direction from 0 to 5, or one of these. */
enum { PASS = -1, ILLEGAL = -2 };

typedef struct {
    Cell cell; /* NOWHERE if it is absent, as it may be from a made-up position */
    bool frozen;
} Agent;

typedef struct {
    int of[AGENTS];
} Commands;

static inline int agent_team(int number)
{
    return number / TEAM_SIZE;
}

static inline bool agent_is_dog(int number)
{
    return number % TEAM_SIZE == 0;
}

static inline bool agent_is_present(Agent agent)
{
    return agent.cell.y != NOWHERE.y;
}

static inline char team_letter(int team)
{
    return (char)('A' + team);
}

/* A PASS for everyone. */
static inline Commands commands_none(void)
{
    Commands commands;
    for (int number = 0; number < AGENTS; number++) {
        commands.of[number] = PASS;
    }
    return commands;
}

#endif
