#include <stdio.h>

#include "common/terminal.h"
#include "samurai/data/position.h"
#include "samurai/eval/eval.h"
#include "samurai/print/screen.h"

int main(void)
{
    Position *position = position_new((Setup){PROFILE_2012, 19, 13, 300}, 4);
    Referee *referee = referee_new(world_board(position->world));
    for (int turn = 0; turn < 8; turn++) {
        Commands commands;
        for (int number = 0; number < AGENTS; number++) {
            const bool is_frozen = world_agent(position->world, number).frozen;
            commands.of[number] = is_frozen ? PASS : (number + turn / 2) % DIRECTIONS;
        }
        world_play(position->world, &commands, referee);
    }
    Buffer out = {0};
    screen_map(&out, position->world, terminal_has_colour(stdout));
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    referee_free(referee);
    position_free(position);
    return 0;
}
