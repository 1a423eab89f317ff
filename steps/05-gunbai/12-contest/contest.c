/* Lesson:   chapters/05-gunbai/12-contest/README.md
   Contract: solutions/gunbai/contest/contest.h */
#include "gunbai/contest/contest.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "gunbai/data/grow.h"

void names_free(Names *names)
{
    for (int i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
    *names = (Names){0};
}

bool contest_list(const char *folder, Names *names, Problem *problem)
{
    /* TODO: opendir, readdir, closedir; then sort. */
    return true;
}

Seating contest_seating(const int *ranking, int count, int rotations, int game)
{
    /* TODO: which table is this game at, and how far have its seats moved round? */
    return (Seating){{0, 1, 2, 3}};
}

void contest_rank(int *ranking, int count, const Standing *standings)
{
    /* TODO: a sort that leaves equals in their order. */
}
