#include "class/grade/marking.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/program.h"
#include "class/book_work.h"
#include "class/tokens.h"
#include "lib/files/folder.h"
#include "lib/text/strings.h"

bool marker_open(Marker *marker, const Assignment *assignment, CheckOptions options,
                 Problem *problem)
{
    const char *temporary = getenv("TMPDIR");
    char *parent = realpath(temporary != NULL && *temporary ? temporary : "/tmp", NULL);
    *marker = (Marker){.course = &assignment->course, .options = options};
    marker->scratch = parent != NULL ? folder_make_private(parent, NULL) : NULL;
    free(parent);
    marker->options.every_test = true;
    marker->options.sandbox.screening = true;
    marker->options.leaves_no_record = true;
    marker->options.work_name = "work";
    marker->options.scratch = marker->scratch;
    marker->options.seed = assignment->seed;
    /* The sandbox's user must be able to pass through, to the one folder that
       is its. */
    return (marker->scratch != NULL && chmod(marker->scratch, 0711) == 0) ||
           problem_set_errno(problem, "cannot make a temporary folder; see TMPDIR");
}

void marker_close(Marker *marker)
{
    if (marker->scratch != NULL) {
        folder_remove(marker->scratch);
    }
    free(marker->scratch);
    marker->scratch = NULL;
}

static void add_first_sentence(Buffer *out, const Buffer *text)
{
    Buffer line = {0};
    buffer_printf(&line, "%s ", buffer_text(text));
    replace_all(&line, "\n", " ");
    const char *stop = strstr(line.bytes, ". ");
    buffer_add_bytes(out, line.bytes,
                     stop != NULL ? (size_t)(stop - line.bytes) : text->length);
    buffer_free(&line);
}

static void note_tests(Mark *mark, const Verdict *verdict, Tests tests)
{
    for (int i = 0; i < verdict->test_count; i++) {
        const TestResult *test = &verdict->tests[i];
        char *name = mark_test_name(test, tests);
        mark_add_test(mark, name, test->passed, test->leaks);
        free(name);
    }
}

/* One student's answer, or the book's, laid out as a work folder. */
typedef struct {
    const Marker *marker;
    const Task *task;
    const char *work;
    bool is_students;

    /* Apart, or a program could keep a private test's input, and print it in public. */
    SharedBuilds for_public;
    SharedBuilds for_private;
} Sitting;

static Verdict check_once(const Course *course, const Step *step,
                          const CheckOptions *options, SharedBuilds *builds)
{
    return step->program.name != NULL
               ? program_check_sharing(course, step, options, builds)
               : check_step(course, step, options);
}

/* A fault may be a passing one, such as a stall, and so is tried once more. */
static Verdict check(Sitting *sitting, const Step *step, bool is_private)
{
    const Marker *marker = sitting->marker;
    SharedBuilds *builds = is_private ? &sitting->for_private : &sitting->for_public;
    CheckOptions options = marker->options;
    options.work = sitting->work;
    options.is_brief = is_private || !sitting->is_students;
    const mode_t mask = umask(022); /* the sandbox's user must read what we bring it */
    Verdict verdict = check_once(marker->course, step, &options, builds);
    if (verdict.outcome == OUTCOME_FAULT) {
        verdict_free(&verdict);
        shared_builds_free(builds);
        verdict = check_once(marker->course, step, &options, builds);
    }
    umask(mask);
    return verdict;
}

/* Returns whether the tests ran. A student is told nothing of a private run. */
static bool sit(Sitting *sitting, bool is_private, Mark *mark)
{
    Step step = sitting->task->step;
    step.tests = is_private ? sitting->task->private_tests : step.tests;
    Verdict verdict = check(sitting, &step, is_private);
    const Outcome outcome = verdict.outcome;
    const bool ran = outcome == OUTCOME_PASSED || outcome == OUTCOME_FAILED;
    if (outcome == OUTCOME_CANCELLED) {
        mark->kind = MARK_PENDING;
    } else if (outcome == OUTCOME_FAULT || verdict.needs_utf8) {
        mark->kind = MARK_BLANK;
        buffer_add(&mark->cause, outcome == OUTCOME_FAULT ? "the grader failed: " : "");
        add_first_sentence(&mark->cause, &verdict.finding.sentence);
    } else if (!ran && !is_private) {
        mark->kind = MARK_NOT_BUILT;
        add_first_sentence(&mark->cause, &verdict.finding.sentence);
    } else {
        mark->kind = MARK_TESTED;
        note_tests(mark, &verdict, is_private ? TESTS_PRIVATE : TESTS_PUBLIC);
    }
    if (sitting->is_students ? !is_private : outcome != OUTCOME_PASSED) {
        verdict_describe(&verdict, &step, false, &mark->report);
    }
    verdict_free(&verdict);
    return ran;
}

static Mark mark_one_part(Sitting *sitting)
{
    Mark mark = {0};
    if (sit(sitting, false, &mark) && sitting->task->private_tests.count > 0) {
        sit(sitting, true, &mark);
    }
    return mark;
}

/* Every stage is tried, since a later one may pass where an earlier has one fault. */
static Mark mark_every_part(Sitting sitting)
{
    const Task *task = sitting.task;
    Mark mark = task->stage_count == 0 ? mark_one_part(&sitting) : (Mark){0};
    for (int i = 0; i < task->stage_count; i++) {
        sitting.task = &task->stages[i];
        mark_add_stage(&mark,
                       interrupt_pending() ? (Mark){0} : mark_one_part(&sitting));
    }
    shared_builds_free(&sitting.for_public);
    shared_builds_free(&sitting.for_private);
    return mark;
}

static Mark mark_work(const Marker *marker, const Task *task, const Work *work,
                      bool is_students)
{
    Problem problem;
    char *folder = folder_make_private(marker->scratch, &problem);
    bool ok = folder != NULL;
    for (int i = 0; ok && i < work->paths.count; i++) {
        ok = work_write_file(work, i, folder, work->paths.items[i], &problem);
    }
    Mark mark = {.kind = MARK_BLANK};
    if (ok) {
        mark = mark_every_part((Sitting){.marker = marker,
                                         .task = task,
                                         .work = folder,
                                         .is_students = is_students});
    } else {
        buffer_printf(&mark.cause, "the grader failed: %s", problem.cause);
    }
    if (folder != NULL) {
        folder_remove(folder);
    }
    free(folder);
    return mark;
}

/* What a step has to free may come from the book's files. Its answer shows that. */
static bool could_leak(const Marker *marker, const Task *task, const Work *work)
{
    BookWork book = book_work_answer(marker->course, &task->step);
    const Work *const both[] = {work, &book.work};
    bool could = false;
    for (size_t i = 0; i < sizeof both / sizeof both[0]; i++) {
        for (int j = 0; j < both[i]->paths.count; j++) {
            could = could || tokens_use_the_heap(buffer_text(both[i]->files[j]));
        }
    }
    book_work_free(&book);
    return could;
}

Mark marker_mark(const Marker *marker, const Task *task, const Work *work)
{
    if (!marker->course->finds_leaks && could_leak(marker, task, work)) {
        Mark blank = {0};
        mark_leave_blank(
            &blank, "the grading machine cannot find leaks; ./tutor doctor says why");
        return blank;
    }
    return mark_work(marker, task, work, true);
}

/* Frees `book`. */
static Mark mark_books(const Marker *marker, const Task *task, BookWork book)
{
    const Mark mark = mark_work(marker, task, &book.work, false);
    book_work_free(&book);
    return mark;
}

Mark marker_mark_starter(const Marker *marker, const Task *part)
{
    return mark_books(marker, part, book_work_starter(marker->course, &part->step));
}

bool marker_is_sound(const Marker *marker, const Task *task, Problem *problem)
{
    Mark mark = mark_books(marker, task, book_work_answer(marker->course, &task->step));
    bool sound = true;
    for (int i = 0; sound && i < task_part_count(task); i++) {
        const Mark *part = mark_part(&mark, i);
        const Buffer *why = part->report.length > 0 ? &part->report : &part->cause;
        sound = mark_passes(part, TESTS_ALL) ||
                problem_set(problem, "the book's own answer to %s does not pass\n%s",
                            task_part(task, i)->step.id, buffer_text(why));
    }
    mark_free(&mark);
    return sound;
}
