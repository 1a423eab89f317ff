#include "samurai/eval/referee.h"

#include <stdlib.h>

#include "common/memory.h"

Referee *referee_new(Board board)
{
    const size_t places = board.width * board.height;
    Referee *referee = memory_new(1, sizeof *referee);
    referee->survey = survey_new(board);
    referee->flood.wet = memory_new(places, sizeof(bool));
    referee->flood.queue = memory_new(places, sizeof(Cell));
    /* Rings within rings may all claim the same cells, and each agent can hold one. */
    referee->captured = memory_resize(NULL, AGENTS * places, sizeof(Cell));
    return referee;
}

void referee_free(Referee *referee)
{
    if (referee != NULL) {
        survey_free(referee->survey);
        free(referee->flood.wet);
        free(referee->flood.queue);
        free(referee->captured);
        free(referee);
    }
}

void referee_survey(Referee *referee, const World *world)
{
    Cell *cells = referee->captured;
    referee->territory_count = survey_take(referee->survey, world);
    referee->siege_count = 0;
    for (int i = 0; i < referee->territory_count; i++) {
        const Territory *territory = survey_territory(referee->survey, i);
        if (!territory->besieges || !territory->may_enclose) {
            continue;
        }
        const int count = siege_find(world, territory, referee->flood, cells);
        if (count > 0) {
            referee->sieges[referee->siege_count++] = (Siege){territory, cells, count};
            cells += count;
        }
    }
}
