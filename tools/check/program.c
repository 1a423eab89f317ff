#include "check/program.h"

#include <stdlib.h>
#include <string.h>

#include "check/course/program_files.h"
#include "check/explain/remedies.h"
#include "check/history/history.h"
#include "check/record.h"
#include "check/run/testing.h"
#include "check/stage_run.h"
#include "check/try.h"
#include "common/memory.h"
#include "lib/text/strings.h"

/* One check, of one stage or of all. */
typedef struct {
    Workshop workshop;
    bool is_open;
    Builds *builds;
    const char *record_in;
    const Step *last_passed;
} Check;

static void record(const Check *check, const Step *stage, const Verdict *verdict)
{
    const Workshop *workshop = &check->workshop;
    const bool passed = verdict->outcome == OUTCOME_PASSED;
    if ((passed || verdict_blames_learner(verdict)) &&
        !workshop->options->leaves_no_record) {
        record_write(workshop->course, stage, &workshop->snapshot, passed);
    }
}

static void check_stage(Check *check, const Step *stage, Verdict *verdict)
{
    if (check->is_open) {
        Workshop workshop = check->workshop;
        workshop.verdict = verdict;
        stage_run(&workshop, stage, check->builds, check->record_in);
    }
    record(check, stage, verdict);
    if (verdict->outcome == OUTCOME_PASSED) {
        check->last_passed = stage;
    }
}

static void add_once(Buffer *text, const Buffer *more)
{
    if (!contains(buffer_text(text), buffer_text(more))) {
        buffer_add(text, buffer_text(more));
    }
}

/* The whole takes the part's tests in the place of its own, from number `first` on. */
static void merge(Verdict *whole, int first, const Step *stage, Verdict *part)
{
    for (int i = 0; i < part->test_count && first + i < whole->test_count; i++) {
        const TestResult unrun = whole->tests[first + i];
        whole->tests[first + i] = part->tests[i];
        part->tests[i] = unrun;
    }
    add_once(&whole->notes, &part->notes);
    add_once(&whole->warnings, &part->warnings);
    if (part->unchecked.length > 0) {
        verdict_leave_unchecked(whole, buffer_text(&part->unchecked));
    }
    whole->was_built |= part->was_built;
    const bool is_worse =
        !verdict_opens_the_way(part) &&
        (verdict_opens_the_way(whole) || !verdict_blames_learner(part));
    const bool could_not_be_built = /* in the page, through no fault of its own */
        part->outcome == OUTCOME_UNCHECKED && !part->was_built;
    if (is_worse || could_not_be_built) {
        whole->outcome = part->outcome;
        whole->stalled = part->stalled;
        whole->has_nothing_to_debug = part->has_nothing_to_debug;
        finding_free(&whole->finding);
        whole->finding = part->finding;
        part->finding = (Finding){0};
    }
    if (is_worse && verdict_blames_learner(part) && stage->is_folded) {
        buffer_printf(&whole->culprit,
                      "Every stage before the last passes, so the last is now "
                      "open.\n" TO_READ_LESSON " %s",
                      stage->id);
    } else if (is_worse && verdict_blames_learner(part)) {
        buffer_printf(&whole->culprit, "The first stage that does not pass is %s.",
                      stage->id);
    }
}

static void check_stages(Check *check, const Step *project, Verdict *whole)
{
    const Course *course = check->workshop.course;
    if (check->is_open) {
        whole->outcome = OUTCOME_PASSED;
    }
    int first = 0;
    const Step *stage = NULL;
    for (int number = 1; (stage = course_stage(course, project, number)) != NULL;
         number++) {
        if (!check->is_open) {
            record(check, stage, whole);
        } else if (verdict_opens_the_way(whole) ||
                   (verdict_blames_learner(whole) &&
                    check->workshop.options->every_test)) {
            Verdict part = {.outcome = OUTCOME_FAILED};
            testing_expect(course, stage, &part);
            check_stage(check, stage, &part);
            merge(whole, first, stage, &part);
            first += part.test_count;
            verdict_free(&part);
        }
    }
}

static void note_what_is_left_out(const Step *step, const char *work, Verdict *verdict)
{
    enum { MOST_NAMED = 4 };
    List names = program_files_left_out(&step->program, work);
    Buffer line = {0};
    for (int i = 0; i < names.count && i < MOST_NAMED; i++) {
        buffer_printf(&line, "%s%s",
                      i > 0 ? ", " : "The check builds afresh, and does not use ",
                      names.items[i]);
    }
    if (names.count > 0) {
        buffer_add(&line, names.count > MOST_NAMED ? " and the like." : ".");
        replace_all(&line, "\n", " ");
        add_lines(&verdict->notes, buffer_text(&line), 1);
    }
    buffer_free(&line);
    list_free(&names);
}

void shared_builds_free(SharedBuilds *shared)
{
    builds_free(&shared->builds);
    workshop_close(&shared->workshop);
    step_files_free(&shared->files);
    *shared = (SharedBuilds){0};
}

static Verdict check_on(SharedBuilds *shared, const Course *course, const Step *step,
                        const CheckOptions *options, const char *record_in)
{
    Verdict verdict = {.outcome = OUTCOME_FAILED};
    testing_expect(course, step, &verdict);
    if (!testing_is_possible(course, &verdict)) {
        return verdict;
    }
    if (!shared->is_open) {
        shared_builds_free(shared);
        shared->is_open = program_workshop_open(&shared->workshop, course, step,
                                                options, &shared->files, &verdict);
    }
    Check check = {shared->workshop, shared->is_open, &shared->builds, record_in, NULL};
    check.workshop.options = options;
    check.workshop.program = &step->program;
    if (step->kind == KIND_PROJECT) {
        check_stages(&check, step, &verdict);
    } else {
        check_stage(&check, step, &verdict);
    }
    if (verdict.was_built) {
        testing_note_what_is_unchecked(course, &verdict);
    }
    if (verdict_blames_learner(&verdict) && step->files.names.count == 0) {
        note_what_is_left_out(step, options->work, &verdict);
    }
    if (check.last_passed != NULL && !options->leaves_no_record &&
        history_covers(course, options->work)) {
        history_keep(course, check.last_passed, &check.workshop.snapshot,
                     &verdict.notes);
    }
    return verdict;
}

Verdict program_check(const Course *course, const Step *step,
                      const CheckOptions *options, const char *record_in)
{
    SharedBuilds own = {0};
    const Verdict verdict = check_on(&own, course, step, options, record_in);
    shared_builds_free(&own);
    return verdict;
}

Verdict program_check_sharing(const Course *course, const Step *step,
                              const CheckOptions *options, SharedBuilds *shared)
{
    return check_on(shared, course, step, options, NULL);
}

Verdict program_run(const Course *course, const Step *step, const CheckOptions *options,
                    const List *prefix, const List *arguments, int *status)
{
    Verdict verdict = {.outcome = OUTCOME_PASSED};
    WholeProgram program = step->program;
    if (step->kind == KIND_PROJECT) {
        /* A project asks for its last stage's build file, which may not be due yet. */
        program.built_by = course_stage(course, step, 1)->program.built_by;
    }
    const char *more = getenv("CPPFLAGS");
    List flags = {0};
    list_add(&flags, more != NULL ? more : "");
    Workshop workshop;
    StepFiles files;
    Builds builds = {0};
    if (program_workshop_open(&workshop, course, step, options, &files, &verdict) &&
        program_build(&workshop, &program, FOR_CHECKING, &flags, &builds)) {
        verdict.outcome = OUTCOME_PASSED; /* even if the page ran no build file */
        buffer_free(&verdict.unchecked);
        try_attached(&workshop, builds.programs.items[0], prefix, arguments, status);
    }
    builds_free(&builds);
    workshop_close(&workshop);
    step_files_free(&files);
    list_free(&flags);
    return verdict;
}
