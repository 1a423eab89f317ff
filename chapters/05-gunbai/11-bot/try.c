/* One game of your bot, as team A, against three painters. */
#include <stdio.h>
#include <stdlib.h>

#include "gunbai/compile/compile.h"
#include "gunbai/game/series.h"

/* The checker says in the environment where it has put the step's files. */
static Program *load(const char *folder_variable, const char *name)
{
    char *path = string_printf("%s/%s", getenv(folder_variable), name);
    Problem problem;
    TextFile file;
    Program *program = NULL;
    if (text_file_read(&file, path, MOST_SCRIPT_BYTES, &problem)) {
        program = compile_script(&file, dialect_of(PROFILE_2012, 0), &problem);
        text_file_free(&file);
    }
    if (program == NULL) {
        printf("%s, line %zu: %s\n", name, problem.line, problem.cause);
    }
    free(path);
    return program;
}

static Seating first_seat(const void *context, int64_t game)
{
    (void)context;
    (void)game;
    return (Seating){{0, 1, 1, 1}};
}

static void tell(void *context, Outcome *outcome)
{
    (void)context;
    int number = 0;
    for (const Turn *turn = outcome->record->turns.first; turn != NULL && number < 8;
         turn = turn->next) {
        const int *moves = turn->commands.of;
        printf("%sturn %d: cost %4d, moves %2d %2d %2d %2d\n",
               turn->texts[0] == NULL ? "" : turn->texts[0], number++,
               (int)turn->costs[0], moves[0], moves[1], moves[2], moves[3]);
    }
    printf("After %d turns: %d points and %d cells.\n", outcome->turns,
           outcome->scores[0].points, outcome->scores[0].area);
}

int main(void)
{
    Program *yours = load("STEP_FILES", "gunbai/bots/runner.gb");
    Program *rival = load("STEP_SOLUTIONS", "gunbai/bots/painter.gb");
    const Contender contenders[] = {{"yours", yours}, {"painter", rival}};
    const Series series = {.contenders = contenders,
                           .setup = USUAL_SETUP,
                           .start = 1,
                           .megabytes = 8,
                           .threads = 1,
                           .keeps_records = true,
                           .keeps_output = true,
                           .seat = first_seat,
                           .collect = tell};
    if (yours != NULL && rival != NULL) {
        series_play(&series, 0, 1);
    }
    program_free(yours);
    program_free(rival);
    return 0;
}
