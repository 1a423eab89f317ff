/* The commands that show the script and the game. */
#include <inttypes.h>
#include <stdlib.h>

#include "common/output.h"
#include "common/terminal.h"
#include "gunbai/debug/commands.h"
#include "gunbai/debug/inspect.h"
#include "gunbai/eval/text.h"
#include "gunbai/print/visible.h"
#include "samurai/print/position_print.h"
#include "samurai/print/screen.h"

enum { LINES_LISTED = 10, BRIEF = 40 /* bytes of an argument */ };

static int line_of(const Machine *machine, int frame)
{
    return machine->program->origins[frame_instruction(machine, frame)].line;
}

static void print_value(const Debugger *debugger, Value value, size_t room)
{
    Buffer text = {0};
    text_add_value(&text, machine_of(debugger)->arena, value, room);
    fprintf(debugger->out, "%s%s", buffer_text(&text),
            text.length >= room ? "..." : "");
    buffer_free(&text);
}

static void print_line(const Debugger *debugger, int line, bool is_marked)
{
    fprintf(debugger->out, "%c%4d  ", is_marked ? '>' : ' ', line);
    print_visible_slice(debugger->out, listing_line(&debugger->listing, line));
    fputs("\n", debugger->out);
}

static bool exists_at(const Local *local, int at)
{
    return local->from <= at && at < local->to;
}

static void print_call(const Debugger *debugger, int frame)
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
            print_value(debugger, *frame_slot(machine, frame, local->slot), BRIEF);
        }
    }
    fputs(")", debugger->out);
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
        print_call(debugger, debugger->frame);
        fputs("\n", debugger->out);
    }
    print_line(debugger, line_of(machine, debugger->frame), true);
}

static bool put_question(Debugger *debugger, const char *text, bool is_change,
                         Problem *problem)
{
    if (text[0] == '\0') {
        return problem_set(problem, "an expression is missing");
    }
    Question question = {.text = text,
                         .frame = debugger->frame,
                         .is_change = is_change,
                         .room = MOST_SHOWN};
    const bool ok = inspect(session_player(debugger->session),
                            debugger->script->program, &question, problem);
    if (ok && !is_change) {
        fprintf(debugger->out, "%s%s\n", buffer_text(&question.shown),
                question.shown.length >= MOST_SHOWN ? "..." : "");
    }
    buffer_free(&question.shown);
    return ok;
}

bool do_print(Debugger *debugger, const char *rest, Problem *problem)
{
    return put_question(debugger, rest, false, problem);
}

bool do_set(Debugger *debugger, const char *rest, Problem *problem)
{
    const char *after = after_word(rest, "var");
    after = after != NULL ? after : after_word(rest, "variable");
    const bool is_gdb_form = after != NULL && after[0] != '=' && after[0] != '[';
    return put_question(debugger, is_gdb_form ? after : rest, true, problem);
}

bool do_backtrace(Debugger *debugger, const char *rest, Problem *problem)
{
    const Machine *machine = machine_of(debugger);
    int count = machine->depth + 1;
    if (!read_number(rest, 1, INT_MAX, &count, problem)) {
        return false;
    }
    for (int frame = 0; frame <= machine->depth && frame < count; frame++) {
        fprintf(debugger->out, "#%-2d ", frame);
        print_call(debugger, frame);
        fprintf(debugger->out, " at line %d\n", line_of(machine, frame));
    }
    return true;
}

static bool choose_frame(Debugger *debugger, int frame, Problem *problem)
{
    if (frame < 0 || frame > machine_of(debugger)->depth) {
        return problem_set(problem, "there is no frame %d; see \"backtrace\"", frame);
    }
    debugger->frame = frame;
    show_place(debugger, true);
    return true;
}

bool do_frame(Debugger *debugger, const char *rest, Problem *problem)
{
    int frame = debugger->frame;
    return read_number(rest, 0, MOST_FRAMES, &frame, problem) &&
           choose_frame(debugger, frame, problem);
}

bool do_up(Debugger *debugger, const char *rest, Problem *problem)
{
    int count = 1;
    return read_number(rest, 1, MOST_FRAMES, &count, problem) &&
           choose_frame(debugger, debugger->frame + count, problem);
}

bool do_down(Debugger *debugger, const char *rest, Problem *problem)
{
    int count = 1;
    return read_number(rest, 1, MOST_FRAMES, &count, problem) &&
           choose_frame(debugger, debugger->frame - count, problem);
}

bool do_list(Debugger *debugger, const char *rest, Problem *problem)
{
    const int current = line_of(machine_of(debugger), debugger->frame);
    int middle = current;
    if (rest[0] != '\0' && !read_line_number(debugger, rest, &middle, problem)) {
        return false;
    }
    int first = middle > LINES_LISTED / 2 ? middle - LINES_LISTED / 2 : 1;
    if (rest[0] == '\0' && debugger->next_listed != 0) {
        first = debugger->next_listed;
    }
    if (first > debugger->listing.count) {
        return problem_set(problem, "the script ends at line %d",
                           debugger->listing.count);
    }
    debugger->next_listed = first + LINES_LISTED;
    for (int line = first;
         line < debugger->next_listed && line <= debugger->listing.count; line++) {
        print_line(debugger, line, line == current);
    }
    return true;
}

bool do_map(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    Buffer map = {0};
    screen_map(&map, debugger->session->position->world,
               terminal_has_colour(debugger->out));
    fputs(buffer_text(&map), debugger->out);
    buffer_free(&map);
    return true;
}

bool do_save(Debugger *debugger, const char *rest, Problem *problem)
{
    if (rest[0] == '\0') {
        return problem_set(problem, "say which file: \"save here.position\"");
    }
    Position *position = session_position(debugger->session);
    Buffer text = {0};
    position_print(&text, position);
    const bool ok = output_write(rest, text.bytes, text.length, problem);
    if (ok) {
        fprintf(debugger->out, "Saved the start of turn %d in %s.\n",
                session_turn(debugger->session), rest);
    }
    buffer_free(&text);
    position_free(position);
    return ok;
}

static void print_variable(const Debugger *debugger, const Symbol *symbol, Value value)
{
    fprintf(debugger->out, "%s = ", symbol->name);
    print_value(debugger, value, MOST_SHOWN / 10);
    fputs("\n", debugger->out);
}

static bool say_if_none(const Debugger *debugger, int count, const char *what)
{
    if (count == 0) {
        fprintf(debugger->out, "No %s.\n", what);
    }
    return true;
}

bool info_locals(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    const Machine *machine = machine_of(debugger);
    int count = 0;
    for (int i = 0; i < machine->program->local_count; i++) {
        const Local *local = &machine->program->locals[i];
        if (exists_at(local, frame_instruction(machine, debugger->frame))) {
            print_variable(debugger, local->symbol,
                           *frame_slot(machine, debugger->frame, local->slot));
            count++;
        }
    }
    return say_if_none(debugger, count, "locals");
}

bool info_globals(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    const Machine *machine = machine_of(debugger);
    const Program *program = machine->program;
    int count = 0;
    for (int i = 0; i < program->shared_count; i++) {
        if (!program_is_number(program, -1 - i)) {
            print_variable(debugger, program->shared[i].symbol, machine->slots[-1 - i]);
            count++;
        }
    }
    return say_if_none(debugger, count, "globals");
}

bool info_storage(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    return do_print(debugger, "gb_storage()", problem);
}

bool info_agents(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    for (int number = 0; number < AGENTS; number++) {
        const Agent agent = world_agent(debugger->session->position->world, number);
        fprintf(debugger->out, "%c%d (%2d,%2d)%s%s", team_letter(agent_team(number)),
                number % TEAM_SIZE, agent.cell.x, agent.cell.y,
                agent.frozen ? " frozen" : "       ",
                number % TEAM_SIZE == TEAM_SIZE - 1 ? "\n" : " ");
    }
    return true;
}

bool info_cost(Debugger *debugger, const char *rest, Problem *problem)
{
    (void)rest;
    (void)problem;
    const Player *player = session_player(debugger->session);
    const int *commands = player->host.commands;
    fprintf(debugger->out,
            "Cost %" PRId64 " of %" PRId64 ". The commands so far are %d %d %d %d.\n",
            player->machine->cost, player->machine->program->dialect.limit, commands[0],
            commands[1], commands[2], commands[3]);
    return true;
}
