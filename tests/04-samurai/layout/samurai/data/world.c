#include "samurai/data/world.h"

#include <stdlib.h>

#include "common/memory.h"

World *world_new(Rules rules)
{
    World *world = memory_new(1, sizeof *world);
    world->agreed = rules;
    world->columns = memory_new(rules.board.width, sizeof(int *));
    for (int x = 0; x < rules.board.width; x++) {
        world->columns[x] = memory_new(rules.board.height, sizeof(int));
        for (int y = 0; y < rules.board.height; y++) {
            world->columns[x][y] = NOBODY;
        }
    }
    for (int number = 0; number < AGENTS; number++) {
        world->places[number] = NOWHERE;
    }
    return world;
}

void world_free(World *world)
{
    for (int x = 0; x < world->agreed.board.width; x++) {
        free(world->columns[x]);
    }
    free(world->columns);
    free(world);
}

void world_copy(World *into, const World *from)
{
    int **columns = into->columns;
    *into = *from;
    into->columns = columns;
    for (int x = 0; x < from->agreed.board.width; x++) {
        for (int y = 0; y < from->agreed.board.height; y++) {
            columns[x][y] = from->columns[x][y];
        }
    }
}

Rules world_rules(const World *world)
{
    return world->agreed;
}

int world_owner(const World *world, Cell cell)
{
    return world->columns[cell.x][cell.y];
}

void world_set_owner(World *world, Cell cell, int owner)
{
    world->columns[cell.x][cell.y] = owner;
}

int world_area(const World *world, int team)
{
    int area = 0;
    for (int x = 0; x < world->agreed.board.width; x++) {
        for (int y = 0; y < world->agreed.board.height; y++) {
            area += world->columns[x][y] == team;
        }
    }
    return area;
}

Agent world_agent(const World *world, int number)
{
    return (Agent){world->places[number], world->ice >> number & 1};
}

void world_set_agent(World *world, int number, Agent agent)
{
    world->places[number] = agent.cell;
    world->ice = (world->ice & ~(1U << number)) | (unsigned)agent.frozen << number;
}

Progress world_progress(const World *world)
{
    return world->so_far;
}

void world_set_progress(World *world, Progress progress)
{
    world->so_far = progress;
}
