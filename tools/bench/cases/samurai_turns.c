/* For samurai.sh: plays TURNS turns of seeded games on a field of WIDTH by HEIGHT, and
   prints a sum of the areas. With "plain", the sieges are the tests' plain ones.

   The field starts full of blotches, as it is late in a real game, whatever its size.
   Sixteen agents alone would leave a large field nearly empty, and flatter it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "programs/samurai/plain.h"
#include "samurai/loop/loop.h"
#include "samurai/loop/random_bot.h"

enum { BLOTCH = 4, TURNS_A_GAME = 300 };

static void blotch(Position *position)
{
    const Board board = world_board(position->world);
    for (int top = 0; top < board.height; top += BLOTCH) {
        for (int left = 0; left < board.width; left += BLOTCH) {
            const int owner = luck_draw(&position->luck) % (TEAMS + 1) - 1;
            for (int i = 0; i < BLOTCH * BLOTCH; i++) {
                const Cell cell = {left + i % BLOTCH, top + i / BLOTCH};
                if (board_has(board, cell)) {
                    world_set_owner(position->world, cell, owner);
                }
            }
        }
    }
}

static void plain_turn(const Match *match)
{
    Answer answers[TEAMS];
    for (int seat = 0; seat < TEAMS; seat++) {
        answers[seat] = match->teams[seat].ask(NULL, match->position, seat);
    }
    const Commands commands = answers_commands(answers);
    plain_play(match->position->world, &commands);
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fprintf(stderr, "usage: %s fast|plain WIDTH HEIGHT TURNS\n", argv[0]);
        return 2;
    }
    void (*turn)(const Match *) =
        strcmp(argv[1], "plain") == 0 ? plain_turn : match_turn;
    const Setup setup = {PROFILE_2013, (int)strtol(argv[2], NULL, 10),
                         (int)strtol(argv[3], NULL, 10), TURNS_A_GAME};
    const int games = (int)strtol(argv[4], NULL, 10) / TURNS_A_GAME;
    Match match = {
        .teams = {random_bot(), random_bot(), random_bot(), random_bot()},
        .referee = referee_new((Board){.width = setup.width, .height = setup.height}),
    };
    long long sum = 0;
    for (int game = 0; game < games; game++) {
        match.position = position_new(setup, game + 1);
        blotch(match.position);
        for (int i = 0; i < TURNS_A_GAME; i++) {
            turn(&match);
        }
        sum += world_area(match.position->world, game % TEAMS);
        position_free(match.position);
    }
    referee_free(match.referee);
    printf("%d turns, area %lld\n", games * TURNS_A_GAME, sum);
    return 0;
}
