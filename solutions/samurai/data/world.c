#include "samurai/data/world.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

static int place_count(Board board)
{
    return board.width * board.height;
}

static int place_of(const World *world, Cell cell)
{
    return cell.y * world->rules.board.width + cell.x;
}

World *world_new(Rules rules)
{
    World *world = memory_new(1, sizeof *world);
    world->rules = rules;
    world->marks = memory_new(place_count(rules.board), sizeof *world->marks);
    for (int number = 0; number < AGENTS; number++) {
        world->agents[number].cell = NOWHERE;
    }
    return world;
}

void world_free(World *world)
{
    free(world->marks);
    free(world);
}

void world_copy(World *into, const World *from)
{
    unsigned char *own_marks = into->marks;
    memcpy(own_marks, from->marks, place_count(from->rules.board));
    *into = *from;
    into->marks = own_marks;
}

Rules world_rules(const World *world)
{
    return world->rules;
}

int world_owner(const World *world, Cell cell)
{
    return world->marks[place_of(world, cell)] - 1;
}

void world_set_owner(World *world, Cell cell, int owner)
{
    unsigned char *mark = &world->marks[place_of(world, cell)];
    world->counts[*mark]--;
    *mark = owner + 1;
    world->counts[*mark]++;
}

int world_area(const World *world, int team)
{
    return world->counts[team + 1];
}

Agent world_agent(const World *world, int number)
{
    return world->agents[number];
}

void world_set_agent(World *world, int number, Agent agent)
{
    world->agents[number] = agent;
}

Progress world_progress(const World *world)
{
    return world->progress;
}

void world_set_progress(World *world, Progress progress)
{
    world->progress = progress;
}
