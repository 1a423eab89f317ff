#include "gunbai/game/profiler.h"

#include <stdlib.h>

#include "common/memory.h"
#include "gunbai/eval/eval.h"

/* A call that is being measured. */
typedef struct {
    FunctionCost *function;
    int64_t cost_on_entry;
} Visit;

Profiler profiler_new(Player *player)
{
    const Program *program = player->machine->program;
    const int line_count = program->origins[program->code_count - 1].line;
    return (Profiler){
        .player = player,
        .lines = memory_new((size_t)line_count + 1, sizeof(LineCost)),
        .line_count = line_count,
        .functions =
            memory_new((size_t)program->function_count + 1, sizeof(FunctionCost)),
        .function_count = program->function_count,
    };
}

void profiler_free(Profiler *profiler)
{
    free(profiler->lines);
    free(profiler->functions);
}

static Visit enter(FunctionCost *function, int64_t cost)
{
    function->calls++;
    function->active++;
    return (Visit){function, cost};
}

/* Only the outermost call adds to the total, or recursion would count twice. */
static void leave(Visit visit, int64_t cost)
{
    if (--visit.function->active == 0) {
        visit.function->total += cost - visit.cost_on_entry;
    }
}

static Status run(Profiler *profiler, Machine *machine)
{
    const Program *program = machine->program;
    Visit visits[MOST_FRAMES + 1] = {
        enter(&profiler->functions[profiler->function_count], 0)};
    int depth = 0;
    Status status = STATUS_RUNNING;
    while (status == STATUS_RUNNING) {
        const int at = machine->next;
        const int64_t before = machine->cost;
        status = eval_step(machine);

        LineCost *line = &profiler->lines[program->origins[at].line];
        line->cost += machine->cost - before;
        line->times += program->origins[at].starts_statement;
        line->timeouts += status == STATUS_OVER_BUDGET;
        visits[depth].function->own += machine->cost - before;
        if (machine->depth > depth) {
            FunctionCost *called = &profiler->functions[program->code[at].b];
            visits[++depth] = enter(called, machine->cost);
        } else if (depth > 0 && machine->depth < depth) {
            leave(visits[depth--], machine->cost);
        }
    }
    for (; depth >= 0; depth--) {
        leave(visits[depth], machine->cost);
    }
    return status;
}

static Answer ask(void *self, Position *position, int seat)
{
    Profiler *profiler = self;
    profiler->runs++;
    player_begin(profiler->player, position, seat);
    return player_end(profiler->player, run(profiler, profiler->player->machine));
}

Team profiler_team(Profiler *profiler)
{
    return (Team){.ask = ask, .self = profiler};
}
