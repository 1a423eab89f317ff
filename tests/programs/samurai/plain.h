/* The last rules of a turn, done the plain way: every territory is found cell by cell,
   and every besieger floods the whole field. The fast way must agree with this. */
#ifndef TESTS_SAMURAI_PLAIN_H
#define TESTS_SAMURAI_PLAIN_H

#include <stdlib.h>

#include "common/memory.h"
#include "samurai/eval/lines.h"
#include "samurai/eval/moves.h"

/* For each cell, the number of its territory's first cell; -1 if it is in none. */
typedef struct {
    Board board;
    int places;
    int *labels, *sizes, *stack;
    bool *reached;
} Plain;

static inline Cell plain_cell(const Plain *plain, int place)
{
    return (Cell){place % plain->board.width, place / plain->board.width};
}

static inline int plain_place(const Plain *plain, Cell cell)
{
    return cell.y * plain->board.width + cell.x;
}

static inline void plain_label(Plain *plain, const World *world, int first)
{
    const int team = world_owner(world, plain_cell(plain, first));
    int depth = 0;
    plain->labels[first] = first;
    for (plain->stack[depth++] = first; depth > 0; plain->sizes[first]++) {
        const Cell cell = plain_cell(plain, plain->stack[--depth]);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Cell next = hex_neighbour(cell, direction);
            if (board_has(plain->board, next) && world_owner(world, next) == team &&
                plain->labels[plain_place(plain, next)] < 0) {
                plain->labels[plain_place(plain, next)] = first;
                plain->stack[depth++] = plain_place(plain, next);
            }
        }
    }
}

static inline Plain plain_new(const World *world)
{
    const Board board = world_board(world);
    const int places = board.width * board.height;
    Plain plain = {board,
                   places,
                   memory_new(places, sizeof(int)),
                   memory_new(places, sizeof(int)),
                   memory_new(places, sizeof(int)),
                   memory_new(places, sizeof(bool))};
    for (int place = 0; place < places; place++) {
        plain.labels[place] = -1;
    }
    for (int place = 0; place < places; place++) {
        const Cell cell = plain_cell(&plain, place);
        if (board_has(board, cell) && world_owner(world, cell) != NOBODY &&
            plain.labels[place] < 0) {
            plain_label(&plain, world, place);
        }
    }
    return plain;
}

static inline void plain_free(Plain *plain)
{
    free(plain->labels);
    free(plain->sizes);
    free(plain->stack);
    free(plain->reached);
}

static inline bool plain_is_border(Board board, Cell cell)
{
    const bool is_end_row = cell.y == 0 || cell.y == board.height - 1;
    return board_has(board, cell) && (is_end_row != (cell.x == 0) ||
                                      cell.x == board_row_length(board, cell.y) - 1);
}

static inline void plain_flood(Plain *plain, int label)
{
    int depth = 0;
    for (int place = 0; place < plain->places; place++) {
        plain->reached[place] = plain->labels[place] == label;
        if (!plain->reached[place] &&
            plain_is_border(plain->board, plain_cell(plain, place))) {
            plain->reached[place] = true;
            plain->stack[depth++] = place;
        }
    }
    while (depth > 0) {
        const Cell cell = plain_cell(plain, plain->stack[--depth]);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Cell next = hex_neighbour(cell, direction);
            if (board_has(plain->board, next) &&
                !plain->reached[plain_place(plain, next)]) {
                plain->reached[plain_place(plain, next)] = true;
                plain->stack[depth++] = plain_place(plain, next);
            }
        }
    }
}

/* Whether the territory that was flooded last, which is `team`'s, captures
   this place. */
static inline bool plain_captures(const Plain *plain, const World *world, int team,
                                  int place)
{
    const Cell cell = plain_cell(plain, place);
    if (plain->reached[place] || !board_has(plain->board, cell)) {
        return false;
    }
    const int number = world_agent_at(world, cell);
    return world_owner(world, cell) != team &&
           (number == NO_AGENT || agent_is_dog(number));
}

static inline bool plain_is_held(const Plain *plain, const World *world, int label)
{
    const int team = world_owner(world, plain_cell(plain, label));
    for (int number = team * TEAM_SIZE; agent_team(number) == team; number++) {
        const Agent agent = world_agent(world, number);
        if (agent_is_present(agent) &&
            plain->labels[plain_place(plain, agent.cell)] == label) {
            return true;
        }
    }
    return false;
}

static inline bool plain_spans(const Plain *plain, int label)
{
    const Board board = plain->board;
    bool north = false, south = false, west = false, east = false;
    for (int x = 0; x < board.width - 1; x++) {
        north |= plain->labels[x] == label;
        south |=
            plain->labels[plain_place(plain, (Cell){x, board.height - 1})] == label;
    }
    for (int y = 0; y < board.height; y++) {
        const Cell last = {board_row_length(board, y) - 1, y};
        west |= plain->labels[plain_place(plain, (Cell){0, y})] == label;
        east |= plain->labels[plain_place(plain, last)] == label;
    }
    return (north && south) || (west && east);
}

/* Of several claims to a cell the largest territory's stands, and of equals
   the later. */
static inline void plain_besiege(World *world, bool spans[TEAMS])
{
    Plain plain = plain_new(world);
    World *before = world_clone(world);
    int *claims = memory_new(plain.places, sizeof(int));
    for (int label = 0; label < plain.places; label++) {
        if (plain.sizes[label] < 6) {
            continue;
        }
        const int team = world_owner(before, plain_cell(&plain, label));
        spans[team] |= plain_spans(&plain, label);
        if (!plain_is_held(&plain, before, label)) {
            continue;
        }
        plain_flood(&plain, label);
        for (int place = 0; place < plain.places; place++) {
            if (plain_captures(&plain, before, team, place) &&
                plain.sizes[label] >= claims[place]) {
                claims[place] = plain.sizes[label];
                world_set_owner(world, plain_cell(&plain, place), team);
            }
        }
    }
    free(claims);
    world_free(before);
    plain_free(&plain);
}

static inline void plain_play(World *world, const Commands *commands)
{
    const Moves moves = moves_decide(world, commands);
    const Progress before = world_progress(world);
    Progress after = {.turn = before.turn + 1};
    moves_apply(world, &moves);
    if (before.countdown > 0) {
        after.countdown = before.countdown - 1;
    } else {
        const Lines lines = lines_choose(world);
        for (int i = 0; i < lines.count; i++) {
            syzygy_reverse(world, &lines.of[i]);
            after.countdown = 29;
        }
    }
    for (int number = 0; number < AGENTS; number++) {
        const Agent agent = world_agent(world, number);
        if (agent_is_present(agent) && !agent_is_dog(number)) {
            world_set_owner(world, agent.cell, agent_team(number));
        }
    }
    plain_besiege(world, after.spans);
    world_set_progress(world, after);
}

#endif
