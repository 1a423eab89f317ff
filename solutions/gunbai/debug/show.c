#include "gunbai/debug/show.h"

#include <inttypes.h>

#include "gunbai/debug/inspect.h"
#include "gunbai/eval/text.h"
#include "gunbai/print/visible.h"

enum { BRIEF = 40 }; /* bytes of an argument */

/* Prints a value's text and frees it. If it filled its room, there may be more. */
static void show_cut(const Debugger *debugger, Buffer *text, size_t room)
{
    fprintf(debugger->out, "%s%s", buffer_text(text),
            text->length >= room ? "..." : "");
    buffer_free(text);
}

void show_value(const Debugger *debugger, Value value, size_t room)
{
    Buffer text = {0};
    text_add_value(&text, machine_of(debugger)->arena, value, room);
    show_cut(debugger, &text, room);
}

void show_line(const Debugger *debugger, int line, bool is_marked)
{
    fprintf(debugger->out, "%c%4d  ", is_marked ? '>' : ' ', line);
    print_visible_slice(debugger->out, listing_line(&debugger->listing, line));
    fputs("\n", debugger->out);
}

void show_call(const Debugger *debugger, int frame)
{
    const Machine *machine = machine_of(debugger);
    const Program *program = machine->program;
    const Function *function = frame_function(machine, frame);
    if (function == NULL) {
        fputs("the top level", debugger->out);
        return;
    }
    fprintf(debugger->out, "%s(", function->symbol->name);
    for (int i = 0; i < program->local_count; i++) {
        const Local *local = &program->locals[i];
        const int index = local->slot - function->first_slot;
        if (index >= 0 && index < function->parameter_count) {
            fprintf(debugger->out, "%s%s=", index == 0 ? "" : ", ",
                    local->symbol->name);
            show_value(debugger, *frame_slot(machine, frame, local->slot), BRIEF);
        }
    }
    fputs(")", debugger->out);
}

bool show_expression(const Debugger *debugger, const char *text, Problem *problem)
{
    Question question = {.text = text, .frame = debugger->frame, .room = MOST_SHOWN};
    if (!inspect(session_player(debugger->session), debugger->script->program,
                 &question, problem)) {
        return false;
    }
    show_cut(debugger, &question.shown, MOST_SHOWN);
    fputs("\n", debugger->out);
    return true;
}

void show_display(const Debugger *debugger, int index)
{
    fprintf(debugger->out, "%d: ", index + 1);
    print_visible(debugger->out, debugger->displays[index]);
    fputs(" = ", debugger->out);
    Problem problem;
    if (!show_expression(debugger, debugger->displays[index], &problem)) {
        fprintf(debugger->out, "(%s)\n", problem.cause);
    }
}

int show_displays(const Debugger *debugger)
{
    int count = 0;
    for (int i = 0; i < MOST_DISPLAYS; i++) {
        if (debugger->displays[i] != NULL) {
            show_display(debugger, i);
            count++;
        }
    }
    return count;
}

static void show_end(const Debugger *debugger)
{
    const Session *session = debugger->session;
    fprintf(debugger->out, "The game is over after %d turns.\n", session_turn(session));
    for (int seat = 0; seat < TEAMS; seat++) {
        const Score score = score_of(session->position->world, seat);
        fprintf(debugger->out, "  %c: %d points, %3d cells  ", team_letter(seat),
                score.points, score.area);
        print_visible(debugger->out, session->plan.contenders[seat].name);
        fputs("\n", debugger->out);
    }
}

void show_place(Debugger *debugger, bool in_full)
{
    const Machine *machine = machine_of(debugger);
    debugger->next_listed = 0;
    if (session_is_over(debugger->session)) {
        show_end(debugger);
        return;
    }
    if (in_full) {
        const int seat = debugger->session->plan.seat;
        fprintf(debugger->out, "Team %d (%c), turn %d, cost %" PRId64 ", in ", seat,
                team_letter(seat), session_turn(debugger->session), machine->cost);
        show_call(debugger, debugger->frame);
        fputs("\n", debugger->out);
    }
    show_line(debugger, frame_line(machine, debugger->frame), true);
    show_displays(debugger);
}
