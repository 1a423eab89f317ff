#include "gunbai/cli/meter.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/progress.h"

struct Meter {
    Progress progress;
};

Meter *meter_new(long long games)
{
    Meter *meter = memory_new(1, sizeof(Meter));
    progress_start(&meter->progress, stderr, "games", games);
    return meter;
}

void meter_add_game(Meter *meter)
{
    progress_add(&meter->progress, 1);
}

void meter_free(Meter *meter)
{
    progress_finish(&meter->progress);
    free(meter);
}
