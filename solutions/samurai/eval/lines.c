/* This follows the organiser's procedure step for step. Where three lines overlap it
   may let one through, and the contest's logs would not replay if we mended that. */
#include "samurai/eval/lines.h"

typedef enum { UNMARKED, MARKED, SPOILED } Mark;

static bool has_dog(const Line *line)
{
    for (int i = 0; i < line->count; i++) {
        if (agent_is_dog(line->agents[i])) {
            return true;
        }
    }
    return false;
}

/* Marks the line's agents, as far as the first that another line has marked. */
static bool claim(const Line *line, Mark marks[AGENTS])
{
    for (int i = 0; i < line->count; i++) {
        Mark *mark = &marks[line->agents[i]];
        if (*mark != UNMARKED) {
            *mark = SPOILED;
            return false;
        }
        *mark = MARKED;
    }
    return true;
}

static bool is_spoiled(const Line *line, const Mark marks[AGENTS])
{
    for (int i = 0; i < line->count; i++) {
        if (marks[line->agents[i]] == SPOILED) {
            return true;
        }
    }
    return false;
}

static Lines claim_all(const Cell cells[AGENTS], Mark marks[AGENTS])
{
    Lines kept = {0};
    Line line = {0};
    for (int first = 0; first <= AGENTS - SYZYGY_SIZE; first++) {
        for (int second = first + 1; second <= AGENTS - SYZYGY_SIZE + 1; second++) {
            if (hex_equal(cells[first], NOWHERE) || hex_equal(cells[second], NOWHERE)) {
                continue;
            }
            syzygy_find(cells, first, second, &line);
            if (line.count >= SYZYGY_SIZE && has_dog(&line) && claim(&line, marks)) {
                kept.of[kept.count++] = line;
            }
        }
    }
    return kept;
}

Lines lines_choose(const World *world)
{
    Cell cells[AGENTS];
    for (int number = 0; number < AGENTS; number++) {
        cells[number] = world_agent(world, number).cell;
    }
    Mark marks[AGENTS] = {UNMARKED};
    Lines lines = claim_all(cells, marks);
    int survivors = 0;
    for (int i = 0; i < lines.count; i++) {
        if (!is_spoiled(&lines.of[i], marks)) {
            lines.of[survivors++] = lines.of[i];
        }
    }
    lines.count = survivors;
    return lines;
}
