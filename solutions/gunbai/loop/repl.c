#include "gunbai/loop/repl.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "gunbai/compile/compile.h"
#include "gunbai/eval/eval.h"
#include "gunbai/eval/text.h"
#include "gunbai/print/visible.h"
#include "gunbai/read/statement.h"

void repl_note(const Repl *repl, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("# ", repl->out);
    vfprintf(repl->out, format, arguments);
    fputs("\n", repl->out);
    va_end(arguments);
}

char *repl_read(const Repl *repl)
{
    Buffer entry = {0};
    while (entry.length == 0 || statements_are_unfinished(slice_of(entry.bytes))) {
        const char *prompt = entry.length == 0 ? FIRST_PROMPT : LATER_PROMPT;
        const LineStatus status = repl->reader.read(repl->reader.self, prompt, &entry);
        if (status == LINE_NONE) {
            break;
        }
        if (status == LINE_CANCELLED) {
            buffer_free(&entry);
        }
    }
    return entry.length == 0 ? NULL : buffer_release(&entry);
}

static void print_run(const Repl *repl, Status status, bool has_value)
{
    Machine *machine = repl->machine;
    machine_end_line(machine);
    if (status == STATUS_FINISHED && has_value) {
        text_add_value(&machine->output, machine->arena, machine->result, MOST_OUTPUT);
        machine_end_line(machine);
    }
    print_visible(repl->out, buffer_text(&machine->output));
    if (status != STATUS_FINISHED) {
        repl_note(repl, "%s", status_message(status));
    }
    if (machine->cost != 0) {
        repl_note(repl, "cost %" PRId64, machine->cost);
    }
}

void repl_eval(const Repl *repl, const char *entry)
{
    Addition addition;
    Problem problem;
    if (!compile_addition(repl->program, entry, NONE, &addition, &problem)) {
        Buffer message = {0};
        problem_format(&message, NULL, &problem);
        fputs(buffer_text(&message), repl->out);
        buffer_free(&message);
        return;
    }
    machine_fit(repl->machine);
    machine_restart(repl->machine, addition.entry);
    print_run(repl, eval_run(repl->machine), addition.has_value);
}

void repl_loop(const Repl *repl)
{
    for (char *entry; (entry = repl_read(repl)) != NULL; free(entry)) {
        repl_eval(repl, entry);
    }
}
