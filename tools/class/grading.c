#include "class/grading.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check/words.h"
#include "common/memory.h"
#include "common/progress.h"

typedef struct {
    const Task *task;
    Answer *answer;
    pid_t worker; /* while one is at it */
} Job;

typedef struct {
    const Marker *marker;
    const char *store;
    uint64_t fingerprint;
    Job *jobs;
    List paths; /* of the jobs' marks, in step with them */
    int running;
    ProgressBar progress;
} Grading;

static uint64_t fingerprint_of(const Assignment *assignment,
                               const CheckOptions *options)
{
    const int settings[] = {options->test_seconds, options->compile_seconds,
                            options->step_seconds, options->sandbox.bubblewrap};
    return hash_bytes(assignment_fingerprint(assignment), settings, sizeof settings);
}

static char *mark_path(const Grading *grading, const Task *task, const Answer *answer)
{
    uint64_t hash = hash_text(grading->fingerprint, task->step.id);
    for (int i = 0; i < task->step.files.paths.count; i++) {
        const Buffer *file = answer->files[i];
        const size_t length = file != NULL ? file->length : SIZE_MAX;
        hash = hash_bytes(hash, &length, sizeof length);
        hash = file != NULL ? hash_bytes(hash, file->bytes, file->length) : hash;
    }
    return string_printf("%s/%016" PRIx64 ".json", grading->store, hash);
}

static void leave_blank(Answer *answer, const char *cause)
{
    mark_free(&answer->mark);
    answer->mark.kind = MARK_BLANK;
    buffer_printf(&answer->mark.cause, "the grader failed: %.*s",
                  (int)strcspn(cause, "\n"), cause);
}

/* Takes the mark from the store, or makes a job of it. A blank gets another try. */
static void plan_answer(Grading *grading, const Task *task, Answer *answer)
{
    char *path = mark_path(grading, task, answer);
    answer->mark = mark_load(path);
    if (!answer_is_graded(answer)) {
        mark_free(&answer->mark);
        if (!list_has(&grading->paths, path)) {
            remove(path);
            const size_t count = (size_t)grading->paths.count;
            grading->jobs = memory_resize(grading->jobs, count + 1, sizeof(Job));
            grading->jobs[count] = (Job){.task = task, .answer = answer};
            list_add(&grading->paths, path);
        }
    }
    free(path);
}

/* In the worker. With no answer, it tries the book's. */
static _Noreturn void work(const Grading *grading, const Job *job, const char *path)
{
    Problem problem;
    Mark mark = {0};
    if (job->answer != NULL) {
        mark = marker_mark(grading->marker, job->task, job->answer->files);
    } else if (marker_is_sound(grading->marker, job->task, &problem)) {
        mark.kind = MARK_TESTED;
    } else {
        mark.kind = MARK_BLANK;
        buffer_add(&mark.cause, problem.cause);
    }
    const bool ok = mark.kind == MARK_PENDING || interrupt_pending() ||
                    mark_save(&mark, path, &problem);
    if (!ok) {
        problem_report("tutor", &problem);
    }
    _exit(ok ? 0 : 2);
}

static void wait_for_one(Grading *grading)
{
    const pid_t ended = wait(NULL);
    for (int i = 0; i < grading->paths.count; i++) {
        Job *job = &grading->jobs[i];
        if (job->worker > 0 && job->worker == ended) {
            job->worker = 0;
            grading->running--;
            progress_add(&grading->progress, 1);
        } else if (job->worker > 0 && interrupt_pending()) {
            kill(job->worker, SIGTERM);
        }
    }
}

static void run_jobs(Grading *grading, const char *unit, int processes)
{
    progress_start(&grading->progress, stderr, unit, grading->paths.count);
    fflush(NULL);
    for (int next = 0; next < grading->paths.count && !interrupt_pending();) {
        if (grading->running == processes) {
            wait_for_one(grading);
            continue;
        }
        Job *job = &grading->jobs[next];
        job->worker = fork();
        if (job->worker == 0) {
            work(grading, job, grading->paths.items[next]);
        }
        grading->running += job->worker > 0;
        next++;
    }
    while (grading->running > 0) {
        wait_for_one(grading);
    }
    progress_finish(&grading->progress);
}

static bool has_work(const Grading *grading, const Task *task)
{
    for (int i = 0; i < grading->paths.count; i++) {
        if (grading->jobs[i].task == task) {
            return true;
        }
    }
    return false;
}

/* Drops the jobs of a step whose book answer does not pass here, and blanks
   its marks. */
static void give_up(Grading *grading, Class *class, const Task *task, const char *cause)
{
    fprintf(stderr, "tutor: %s\n", cause);
    for (int i = 0; i < class->count; i++) {
        Answer *answer = &class->students[i].answers[task - class->assignment->tasks];
        if (answer->mark.kind == MARK_PENDING) {
            leave_blank(answer, cause);
        }
    }
    List kept = {0};
    for (int i = 0; i < grading->paths.count; i++) {
        if (grading->jobs[i].task != task) {
            grading->jobs[kept.count] = grading->jobs[i];
            list_add(&kept, grading->paths.items[i]);
        }
    }
    list_free(&grading->paths);
    grading->paths = kept;
}

/* No student is marked on a machine, or by tests, that would fail the book. */
static void try_the_book(Grading *grading, Class *class, int processes)
{
    const Assignment *assignment = class->assignment;
    Grading trials = {.marker = grading->marker};
    trials.jobs = memory_new((size_t)assignment->task_count, sizeof(Job));
    for (int i = 0; i < assignment->task_count; i++) {
        if (has_work(grading, &assignment->tasks[i])) {
            trials.jobs[trials.paths.count].task = &assignment->tasks[i];
            list_addf(&trials.paths, "%s/trial-%d.json", grading->marker->scratch, i);
        }
    }
    run_jobs(&trials, "steps tried", processes);
    for (int i = 0; i < trials.paths.count && !interrupt_pending(); i++) {
        Mark mark = mark_load(trials.paths.items[i]);
        if (mark.kind != MARK_TESTED) {
            give_up(grading, class, trials.jobs[i].task,
                    mark.kind == MARK_BLANK
                        ? buffer_text(&mark.cause)
                        : "the book's own answer could not be tried");
        }
        mark_free(&mark);
    }
    list_free(&trials.paths);
    free(trials.jobs);
}

static void collect_answer(Grading *grading, const Task *task, Answer *answer)
{
    char *path = mark_path(grading, task, answer);
    answer->mark = mark_load(path);
    if (answer->mark.kind == MARK_PENDING) {
        leave_blank(answer, "its process ended without leaving a mark");
    }
    free(path);
}

static void each_pending(Grading *grading, Class *class,
                         void (*visit)(Grading *, const Task *, Answer *))
{
    for (int i = 0; i < class->count; i++) {
        for (int j = 0; j < class->assignment->task_count; j++) {
            Answer *answer = &class->students[i].answers[j];
            if (answer->mark.kind == MARK_PENDING) {
                visit(grading, &class->assignment->tasks[j], answer);
            }
        }
    }
}

int grading_run(Class *class, const Marker *marker, const char *store, int processes)
{
    Grading grading = {
        .marker = marker,
        .store = store,
        .fingerprint = fingerprint_of(class->assignment, &marker->options),
    };
    each_pending(&grading, class, plan_answer);
    try_the_book(&grading, class, processes);
    run_jobs(&grading, "answers", processes);
    each_pending(&grading, class, collect_answer);
    const int made = grading.paths.count;
    list_free(&grading.paths);
    free(grading.jobs);
    return made;
}

void grading_flag(Class *class)
{
    for (Student *student = class->students; student < class->students + class->count;
         student++) {
        for (int i = 0; i < class->assignment->task_count; i++) {
            const Answer *answer = &student->answers[i];
            const char *id = class->assignment->tasks[i].step.id;
            if (answer->mark.kind == MARK_BLANK) {
                list_addf(&student->flags, "%s: no grade, because %s", id,
                          buffer_text(&answer->mark.cause));
            }
            if (answer->mark.stopped_tests) {
                list_addf(&student->flags,
                          "%s: the code stopped the test program, twice; read it", id);
            }
            if (answer->is_like_book) {
                list_addf(&student->flags,
                          "%s: the book's answer, but for names, comments and spacing",
                          id);
            }
        }
    }
}
