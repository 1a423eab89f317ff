#include "check/compile/second_look.h"

#include <stdlib.h>

#include "check/compile/dialect.h"
#include "check/compile/plan.h"
#include "check/explain/compiler/suspects.h"
#include "check/explain/compiler/warnings.h"
#include "check/run/sandbox.h"
#include "check/run/sandbox_folder.h"
#include "common/memory.h"
#include "lib/text/strings.h"

/* An analyser can take minutes over a tangle. What it has said by then is still read.
 */
enum { PROCESSOR_SECONDS = 1, SECONDS = 10 };

static Process inspector(const Workshop *workshop, const char *path, const char *flags)
{
    Process process = plan_inspector(workshop, path);
    process.processor_seconds = PROCESSOR_SECONDS;
    process.seconds = SECONDS;
    dialect_add(&process.command, flags);
    list_add(&process.command, "-o/dev/null");
    sandbox_confine(workshop, &process);
    return process;
}

static void ask_the_compiler(const Workshop *workshop)
{
    const Snapshot *snapshot = &workshop->snapshot;
    Process *processes = memory_new((size_t)snapshot->count * DOUBTS, sizeof(Process));
    int count = 0;
    for (int doubt = 0; doubt < DOUBTS; doubt++) {
        for (int i = 0; i < snapshot->count; i++) {
            if (ends_with(snapshot->files[i].path, ".c")) {
                processes[count++] =
                    inspector(workshop, snapshot->files[i].path,
                              dialect_of(workshop->course)->doubts[doubt]);
            }
        }
    }
    process_run_all(processes, count, workshop->options->jobs,
                    workshop->options->cancel);
    for (int i = 0; i < count; i++) {
        workshop_translate(workshop, &processes[i].output);
        Diagnostics diagnostics = diagnostics_read(buffer_text(&processes[i].output));
        warnings_add_from_analyser(&diagnostics, &workshop->listing, workshop->verdict);
        diagnostics_free(&diagnostics);
        process_free(&processes[i]);
    }
    free(processes);
}

/* A failure here must not replace the verdict that the tests have given. */
static bool bring_headers_back(const Workshop *workshop)
{
    Verdict unheard = {0};
    Workshop aside = *workshop;
    aside.verdict = &unheard;
    const bool is_ready = sandbox_before_compiling(&aside);
    verdict_free(&unheard);
    return is_ready;
}

void second_look(const Workshop *workshop)
{
    if (snapshot_is_untouched(&workshop->snapshot, workshop->course)) {
        return;
    }
    suspects_find(&workshop->listing, workshop->verdict);
    if (bring_headers_back(workshop)) {
        ask_the_compiler(workshop);
    }
}
