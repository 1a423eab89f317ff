/* Who is playing, and whose turn it is. Like a world, a seating is a value. */
#ifndef NIM_SEATING_H
#define NIM_SEATING_H

#include <stdbool.h>
#include <stdint.h>

#include "nim/table.h"
#include "nim/world.h"

typedef enum { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_PERFECT } PlayerKind;

/* What was agreed before the game. */
typedef struct {
    int count; /* of players: 2 to MOST_SEATS */
    PlayerKind kinds[MOST_SEATS];
    int max_take;
    uint64_t seed; /* for the random players */
} Lineup;

typedef struct {
    Lineup lineup;
    Table table;
} Seating;

/* The players sit down, and player 1 is to move. */
Seating seating_new(Lineup lineup);

/* How many are playing. */
int seating_count(Seating seating);

/* The most that anybody may take at once. */
int seating_max_take(Seating seating);

/* Who is to move, from 1. With two players this agrees with world_player. */
int seating_player(Seating seating);

/* Whether the player to move is a computer and, if so, what it takes. */
bool seating_is_computer(Seating seating);
int seating_choose(Seating seating, World world);

/* The seating after one move. */
Seating seating_next(Seating seating);

/* Who has lost a game that is over. */
int seating_loser(Seating seating, World world);

#endif
