#include "class/marking.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/files.h"
#include "check/words.h"
#include "class/tree.h"
#include "common/memory.h"

bool marker_open(Marker *marker, const Course *course, CheckOptions options,
                 Problem *problem)
{
    const char *temporary = getenv("TMPDIR");
    char *parent = realpath(temporary != NULL && *temporary ? temporary : "/tmp", NULL);
    *marker = (Marker){.course = course, .options = options};
    marker->scratch = parent != NULL ? folder_make_private(parent) : NULL;
    free(parent);
    marker->options.every_test = true;
    marker->options.leaves_no_record = true;
    marker->options.work_name = "work";
    marker->options.scratch = marker->scratch;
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

static void note_tests(Mark *mark, const Verdict *verdict, const char *prefix)
{
    for (int i = 0; i < verdict->test_count; i++) {
        const TestResult *test = &verdict->tests[i];
        list_addf(test->passed ? &mark->passed : &mark->failed, "%s%s.%s", prefix,
                  test->suite, test->name);
    }
}

/* One student's answer, or the book's, laid out as a work folder. */
typedef struct {
    const Marker *marker;
    const Task *task;
    const char *work;
    bool is_students;
} Sitting;

/* Code can stop the test program in ways that look like the machine's fault. It is to
   blame if the book's answer runs well at the same moment, and it then does
   so again. */
static Verdict check_fairly(const Sitting *sitting, const Step *step, Mark *mark)
{
    const Marker *marker = sitting->marker;
    CheckOptions options = marker->options;
    options.work = sitting->work;
    Verdict verdict = check_step(marker->course, step, &options);
    if (verdict.outcome != OUTCOME_FAULT || !sitting->is_students) {
        return verdict;
    }
    Problem unsound;
    const bool is_sound = marker_is_sound(marker, sitting->task, &unsound);
    verdict_free(&verdict);
    verdict = check_step(marker->course, step, &options);
    if (verdict.outcome == OUTCOME_FAULT && verdict.was_built && is_sound) {
        mark->stopped_tests = true;
        buffer_free(&verdict.finding.sentence);
        verdict_stop(
            &verdict, OUTCOME_NOT_BUILT,
            "Your code stopped the test program before it could test anything.");
    }
    return verdict;
}

/* Returns whether the tests ran. A student is told nothing of a private run. */
static bool sit(const Sitting *sitting, bool is_private, Mark *mark)
{
    Step step = sitting->task->step;
    step.tests = is_private ? sitting->task->private_tests : step.tests;
    const mode_t mask = umask(022); /* the sandbox's user must read what we bring it */
    Verdict verdict = check_fairly(sitting, &step, mark);
    umask(mask);
    const Outcome outcome = verdict.outcome;
    const bool ran = outcome == OUTCOME_PASSED || outcome == OUTCOME_FAILED;
    if (outcome == OUTCOME_CANCELLED) {
        mark->kind = MARK_PENDING;
    } else if (outcome == OUTCOME_FAULT) {
        mark->kind = MARK_BLANK;
        buffer_add(&mark->cause, "the grader failed: ");
        add_first_sentence(&mark->cause, &verdict.finding.sentence);
    } else if (!ran && !is_private) {
        mark->kind = MARK_NOT_BUILT;
        add_first_sentence(&mark->cause, &verdict.finding.sentence);
    } else {
        mark->kind = MARK_TESTED;
        note_tests(mark, &verdict, is_private ? "private." : "");
    }
    if (outcome != OUTCOME_PASSED && !(is_private && sitting->is_students)) {
        verdict_describe(&verdict, &step, false, &mark->report);
    }
    verdict_free(&verdict);
    return ran;
}

static Mark mark_files(const Marker *marker, const Task *task,
                       const Buffer *const *files, bool is_students)
{
    Mark mark = {0};
    const List *paths = &task->step.files.paths;
    Problem problem;
    char *work = folder_make_private(marker->scratch);
    bool ok = work != NULL ||
              problem_set_errno(&problem, "cannot write in %s", marker->scratch);
    for (int i = 0; ok && i < paths->count; i++) {
        if (files[i] != NULL) {
            Buffer copy = {0};
            buffer_add_bytes(&copy, buffer_text(files[i]), files[i]->length);
            ok = tree_write(work, paths->items[i], &copy, &problem);
        }
    }
    const Sitting sitting = {marker, task, work, is_students};
    if (!ok) {
        mark.kind = MARK_BLANK;
        buffer_printf(&mark.cause, "the grader failed: %s", problem.cause);
    } else if (sit(&sitting, false, &mark) && task->private_tests.count > 0) {
        sit(&sitting, true, &mark);
    }
    if (work != NULL) {
        folder_remove(work);
    }
    free(work);
    return mark;
}

Mark marker_mark(const Marker *marker, const Task *task, const Buffer *const *files)
{
    return mark_files(marker, task, files, true);
}

static Mark mark_own(const Marker *marker, const Task *task, const char *folder,
                     const List *paths)
{
    char *root = string_printf("%s/%s", marker->course->root, folder);
    Buffer *texts = memory_new((size_t)paths->count, sizeof(Buffer));
    const Buffer **files = memory_new((size_t)paths->count, sizeof(Buffer *));
    for (int i = 0; i < paths->count; i++) {
        Problem unread; /* the checker will say that it is missing */
        files[i] =
            tree_read(root, paths->items[i], &texts[i], &unread) ? &texts[i] : NULL;
    }
    const Mark mark = mark_files(marker, task, files, false);
    for (int i = 0; i < paths->count; i++) {
        buffer_free(&texts[i]);
    }
    free(files);
    free(texts);
    free(root);
    return mark;
}

static Mark mark_book(const Marker *marker, const Task *task)
{
    return mark_own(marker, task, "solutions", &task->step.files.names);
}

Mark marker_mark_starter(const Marker *marker, const Task *task)
{
    return mark_own(marker, task, "steps", &task->step.files.paths);
}

bool marker_is_sound(const Marker *marker, const Task *task, Problem *problem)
{
    Mark mark = mark_book(marker, task);
    const Buffer *why = mark.report.length > 0 ? &mark.report : &mark.cause;
    const bool sound =
        (mark.kind == MARK_TESTED && mark.failed.count == 0) ||
        problem_set(problem, "the book's own answer to %s does not pass\n%s",
                    task->step.id, buffer_text(why));
    mark_free(&mark);
    return sound;
}
