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

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool contest_list(const char *folder, Names *names, Problem *problem)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return problem_set_errno(problem, "cannot read the folder %s", folder);
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (entry->d_name[0] != '.') {
            names->items = grow_by_one(names->items, names->count, sizeof(char *));
            names->items[names->count++] = memory_string(entry->d_name);
        }
    }
    closedir(listing);
    if (names->count > 0) {
        qsort(names->items, (size_t)names->count, sizeof(char *), compare_names);
    }
    return true;
}

Seating contest_seating(const int *ranking, int count, int rotations, int game)
{
    const int *table = &ranking[count - TEAMS * (game / rotations + 1)];
    Seating seating;
    for (int rank = 0; rank < TEAMS; rank++) {
        seating.of[(rank + game % rotations) % TEAMS] = table[rank];
    }
    return seating;
}

static bool is_ahead(const Standing *one, const Standing *other)
{
    if (one->points.total != other->points.total) {
        return one->points.total > other->points.total;
    }
    return one->ratio != other->ratio ? one->ratio > other->ratio
                                      : one->area > other->area;
}

/* An insertion sort, because qsort may reorder equals. */
void contest_rank(int *ranking, int count, const Standing *standings)
{
    for (int i = 1; i < count; i++) {
        const int mover = ranking[i];
        int place = i;
        for (; place > 0 && is_ahead(&standings[mover], &standings[ranking[place - 1]]);
             place--) {
            ranking[place] = ranking[place - 1];
        }
        ranking[place] = mover;
    }
}
