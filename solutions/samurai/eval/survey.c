/* The survey is taken on every turn, so it works on runs and not on cells. A run is a
   stretch of one row that has one owner. Runs that touch are joined into a tree whose
   root, the first of them in row order, stands for the territory.

   A territory can surround something only if it has a loop, and we get that for
   nothing: it has one just when we join two runs that were already joined. */
#include "samurai/eval/survey.h"

#include <stdint.h>
#include <stdlib.h>

#include "common/memory.h"

/* Spans cannot cross, so there is at most one for each row or column. */
enum { MOST_NOTED = LONGEST_SIDE + AGENTS };

enum { NORTH = 1, SOUTH = 2, WEST = 4, EAST = 8, LOOP = 16, HELD = 32 };

typedef struct {
    int owner;
    int end; /* the hex_across of the cell after its last */
    int parent;
    int size; /* from here on, a root speaks for its whole territory */
    int flags;
    Box box;
} Run;

struct Survey {
    Board board;
    Run *runs;
    int run_count;
    uint16_t *run_at; /* for each cell, the number of its run */
    Territory noted[MOST_NOTED];
    int noted_count;
};

Survey *survey_new(Board board)
{
    const int places = board.width * board.height;
    Survey *survey = memory_new(1, sizeof *survey);
    survey->board = board;
    survey->runs = memory_new(places, sizeof *survey->runs);
    survey->run_at = memory_new(places, sizeof *survey->run_at);
    return survey;
}

void survey_free(Survey *survey)
{
    free(survey->runs);
    free(survey->run_at);
    free(survey);
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The first loop has no branch that depends on the map, for the processor to guess. */
static void split_row(Survey *survey, const World *world, int y)
{
    const int length = board_row_length(survey->board, y);
    const int first = survey->run_count;
    uint16_t *run_at = &survey->run_at[y * survey->board.width];
    int starts[LONGEST_SIDE + 1];
    int count = 0;
    for (int x = 0, previous = TEAMS; x < length; x++) {
        const int owner = world_owner(world, (Cell){x, y});
        starts[count] = x;
        count += owner != previous;
        run_at[x] = first + count - 1;
        previous = owner;
    }
    starts[count] = length;

    Run *runs = &survey->runs[first];
    const int sides = y == 0 ? NORTH : y == survey->board.height - 1 ? SOUTH : 0;
    const int shift = hex_across((Cell){0, y});
    for (int i = 0; i < count; i++) {
        runs[i] = (Run){
            .owner = world_owner(world, (Cell){starts[i], y}),
            .end = 2 * starts[i + 1] + shift,
            .parent = first + i,
            .size = starts[i + 1] - starts[i],
            .flags = sides,
            .box = {starts[i], starts[i + 1] - 1, y, y},
        };
    }
    runs[0].flags |= WEST;
    runs[count - 1].flags |= EAST;
    survey->run_count += count;
}

/* It shortens the path as it goes, which keeps the trees flat. */
static int find_root(Run *runs, int run)
{
    while (runs[run].parent != run) {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    return run;
}

static void join(Run *runs, int one, int other)
{
    const int a = find_root(runs, one);
    const int b = find_root(runs, other);
    Run *root = &runs[smaller(a, b)];
    Run *branch = &runs[larger(a, b)];
    if (root == branch) {
        root->flags |= LOOP;
        return;
    }
    branch->parent = root->parent;
    root->size += branch->size;
    root->flags |= branch->flags;
    root->box.west = smaller(root->box.west, branch->box.west);
    root->box.east = larger(root->box.east, branch->box.east);
    root->box.south = larger(root->box.south, branch->box.south);
}

/* Walks along two rows side by side, always leaving the run that ends first, and so
   meets just the pairs that touch. The lower row's runs begin at `boundary`. */
static void join_rows(Survey *survey, int upper, int boundary)
{
    Run *runs = survey->runs;
    const int count = survey->run_count;
    for (int lower = boundary; upper < boundary && lower < count;) {
        const bool upper_ends_first = runs[upper].end < runs[lower].end;
        if (runs[upper].owner == runs[lower].owner && runs[upper].owner != NOBODY) {
            join(runs, upper, lower);
        }
        upper += upper_ends_first;
        lower += !upper_ends_first;
    }
}

static int root_at(const Survey *survey, Cell cell)
{
    return survey->runs[survey->run_at[cell.y * survey->board.width + cell.x]].parent;
}

/* A western corner is not on the border, so two cells can cut it off with no loop. */
static void mark_corner(Survey *survey, Cell corner, int next_row)
{
    const int root = root_at(survey, (Cell){1, corner.y});
    if (root == root_at(survey, (Cell){0, next_row}) &&
        root != root_at(survey, corner)) {
        survey->runs[root].flags |= LOOP;
    }
}

static void mark_held(Survey *survey, const World *world)
{
    for (int number = 0; number < AGENTS; number++) {
        const Agent agent = world_agent(world, number);
        if (agent_is_present(agent) &&
            world_owner(world, agent.cell) == agent_team(number)) {
            survey->runs[root_at(survey, agent.cell)].flags |= HELD;
        }
    }
}

static bool has_both(int flags, int pair)
{
    return (flags & pair) == pair;
}

static void note(Survey *survey, int root)
{
    const Run *run = &survey->runs[root];
    const Territory territory = {
        .team = run->owner,
        .size = run->size,
        .box = run->box,
        .besieges = run->size >= SMALLEST_BESIEGER && run->flags & HELD,
        .may_enclose = run->flags & LOOP,
        .spans =
            has_both(run->flags, NORTH | SOUTH) || has_both(run->flags, WEST | EAST),
        .survey = survey,
        .id = root,
    };
    if (territory.besieges || territory.spans) {
        int place = survey->noted_count++;
        for (; place > 0 && survey->noted[place - 1].size > territory.size; place--) {
            survey->noted[place] = survey->noted[place - 1];
        }
        survey->noted[place] = territory;
    }
}

static void join_all(Survey *survey, const World *world)
{
    survey->run_count = 0;
    for (int y = 0, upper = 0; y < survey->board.height; y++) {
        const int boundary = survey->run_count;
        split_row(survey, world, y);
        join_rows(survey, upper, boundary);
        upper = boundary;
    }
    /* A parent comes before its children, so one pass points every run at its root. */
    for (int run = 0; run < survey->run_count; run++) {
        survey->runs[run].parent = survey->runs[survey->runs[run].parent].parent;
    }
}

int survey_take(Survey *survey, const World *world)
{
    const int south = survey->board.height - 1;
    join_all(survey, world);
    mark_corner(survey, (Cell){0, 0}, 1);
    mark_corner(survey, (Cell){0, south}, south - 1);
    mark_held(survey, world);
    survey->noted_count = 0;
    for (int run = 0; run < survey->run_count; run++) {
        const Run *root = &survey->runs[run];
        if (root->size >= SMALLEST_BESIEGER && root->parent == run &&
            root->owner != NOBODY) {
            note(survey, run);
        }
    }
    return survey->noted_count;
}

const Territory *survey_territory(const Survey *survey, int index)
{
    return &survey->noted[index];
}

bool territory_has(const Territory *territory, Cell cell)
{
    return root_at(territory->survey, cell) == territory->id;
}
