#include <stdio.h>

#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"

int main(void)
{
    const char *const names[TEAMS] = {"Oda", "Takeda", "Uesugi", "Date"};
    Position *position = position_new(USUAL_SETUP, 1);
    const Match match = {
        .position = position,
        .teams = {random_bot(), random_bot(), random_bot(), random_bot()},
        .referee = referee_new(world_board(position->world)),
        .record = record_new(position, names),
    };
    match_play(&match);
    for (int count = match.record->turns.count; count > 0; count -= 100) {
        Position *then = record_replay(match.record, count);
        printf("after %3d turns:", count);
        for (int team = 0; team < TEAMS; team++) {
            printf("  %s %3d", names[team], world_area(then->world, team));
        }
        printf("\n");
        position_free(then);
    }
    record_free(match.record);
    referee_free(match.referee);
    position_free(position);
    return 0;
}
