#include "class/grade/grading.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "class/index.h"
#include "class/intake/scores.h"
#include "common/memory.h"
#include "lib/cli/progress.h"
#include "lib/text/strings.h"

/* Part of every mark's hash. A release that would judge the same files otherwise
   changes it, and so takes no mark on trust from the releases before. */
enum { RULES_VERSION = 3 };

typedef struct {
    const Task *task;
    Answer *answer; /* NULL to try the book's */
    char *path;     /* of its mark */
} Job;

typedef struct {
    Job *items;
    int count;
} Jobs;

typedef struct {
    const Assignment *assignment;
    const Marker *marker;
    const char *store;
    bool retries_blanks;
    uint64_t fingerprint;
    Jobs jobs;
    Index planned; /* the jobs' paths */
} Grading;

/* Takes over the job's path. */
static void jobs_add(Jobs *jobs, Job job)
{
    jobs->items = memory_grow(jobs->items, (size_t)jobs->count, sizeof(Job));
    jobs->items[jobs->count++] = job;
}

static void jobs_free(Jobs *jobs)
{
    for (int i = 0; i < jobs->count; i++) {
        free(jobs->items[i].path);
    }
    free(jobs->items);
}

static uint64_t fingerprint_of(const Assignment *assignment,
                               const CheckOptions *options)
{
    const int settings[] = {RULES_VERSION, options->test_seconds,
                            options->compile_seconds, options->step_seconds,
                            options->sandbox.bubblewrap};
    return hash_bytes(assignment_fingerprint(assignment), settings, sizeof settings);
}

static char *mark_path(const Grading *grading, const Task *task, const Answer *answer)
{
    const uint64_t files = work_hash(&answer->work);
    const uint64_t hash = hash_bytes(hash_text(grading->fingerprint, task->step.id),
                                     &files, sizeof files);
    return string_printf("%s/%016" PRIx64 ".json", grading->store, hash);
}

static void leave_blank(Answer *answer, const char *cause)
{
    mark_free(&answer->mark);
    answer->mark.kind = MARK_BLANK;
    buffer_printf(&answer->mark.cause, "the grader failed: %.*s",
                  (int)strcspn(cause, "\n"), cause);
}

/* Takes the mark from the store, or makes a job of it. */
static void plan_answer(Grading *grading, Student *student, int index)
{
    const Task *task = &grading->assignment->tasks[index];
    Answer *answer = &student->answers[index];
    char *path = mark_path(grading, task, answer);
    answer->mark = mark_load(path);
    if (answer->mark.kind == MARK_PENDING ||
        (answer->mark.kind == MARK_BLANK && grading->retries_blanks &&
         score_is_awaited(student, grading->assignment, index))) {
        mark_free(&answer->mark);
        if (!index_has(&grading->planned, path)) {
            remove(path);
            index_add(&grading->planned, path, grading->jobs.count);
            jobs_add(&grading->jobs, (Job){task, answer, memory_string(path)});
        }
    }
    free(path);
}

/* In the worker. */
static _Noreturn void work(const Marker *marker, const Job *job)
{
    Problem problem;
    Mark mark = {0};
    if (job->answer != NULL) {
        mark = marker_mark(marker, job->task, &job->answer->work);
    } else if (marker_is_sound(marker, job->task, &problem)) {
        mark.kind = MARK_TESTED;
    } else {
        mark.kind = MARK_BLANK;
        buffer_add(&mark.cause, problem.cause);
    }
    const bool ok = mark.kind == MARK_PENDING || interrupt_pending() ||
                    mark_save(&mark, job->path, &problem);
    if (!ok) {
        problem_report("tutor", &problem);
    }
    _exit(ok ? 0 : 2);
}

/* The processes that are at work, in no order. */
typedef struct {
    pid_t *ids;
    int count;
    ProgressBar progress;
} Workers;

static void wait_for_one(Workers *workers)
{
    const pid_t ended = wait(NULL);
    for (int i = workers->count - 1; i >= 0; i--) {
        if (workers->ids[i] == ended) {
            workers->ids[i] = workers->ids[--workers->count];
            progress_add(&workers->progress, 1);
        } else if (interrupt_pending()) {
            kill(workers->ids[i], SIGTERM);
        }
    }
}

static void run_jobs(const Marker *marker, const Jobs *jobs, const char *unit,
                     int processes)
{
    Workers workers = {.ids = memory_new((size_t)processes, sizeof(pid_t))};
    progress_start(&workers.progress, stderr, unit, jobs->count);
    fflush(NULL);
    for (int next = 0; next < jobs->count && !interrupt_pending();) {
        if (workers.count == processes) {
            wait_for_one(&workers);
            continue;
        }
        const pid_t id = fork();
        if (id == 0) {
            work(marker, &jobs->items[next]);
        }
        workers.ids[workers.count] = id;
        workers.count += id > 0;
        next++;
    }
    while (workers.count > 0) {
        wait_for_one(&workers);
    }
    progress_finish(&workers.progress);
    free(workers.ids);
}

static bool has_work(const Jobs *jobs, const Task *task)
{
    for (int i = 0; i < jobs->count; i++) {
        if (jobs->items[i].task == task) {
            return true;
        }
    }
    return false;
}

/* Drops the jobs of a step whose book answer does not pass here, and blanks
   its marks. */
static void give_up(Jobs *jobs, Class *class, const Task *task, const char *cause)
{
    fprintf(stderr, "tutor: %s\n", cause);
    for (int i = 0; i < class->count; i++) {
        Answer *answer = &class->students[i].answers[task - class->assignment->tasks];
        if (answer->mark.kind == MARK_PENDING) {
            leave_blank(answer, cause);
        }
    }
    int kept = 0;
    for (int i = 0; i < jobs->count; i++) {
        if (jobs->items[i].task != task) {
            jobs->items[kept++] = jobs->items[i];
        } else {
            free(jobs->items[i].path);
        }
    }
    jobs->count = kept;
}

/* No student is marked on a machine, or by tests, that would fail the book. */
static void try_the_book(Grading *grading, Class *class, int processes)
{
    const Assignment *assignment = class->assignment;
    const char *scratch = grading->marker->scratch;
    Jobs trials = {0};
    for (int i = 0; i < assignment->task_count; i++) {
        const Task *task = &assignment->tasks[i];
        if (has_work(&grading->jobs, task)) {
            jobs_add(&trials,
                     (Job){task, NULL, string_printf("%s/%d.json", scratch, i)});
        }
    }
    Marker marker = *grading->marker;
    if (trials.count > 0 && trials.count < processes) {
        marker.options.jobs = processes / trials.count; /* or some cores would idle */
    }
    run_jobs(&marker, &trials, "steps tried", processes);
    for (int i = 0; i < trials.count && !interrupt_pending(); i++) {
        Mark mark = mark_load(trials.items[i].path);
        if (mark.kind != MARK_TESTED) {
            give_up(&grading->jobs, class, trials.items[i].task,
                    mark.kind == MARK_BLANK
                        ? buffer_text(&mark.cause)
                        : "the book's own answer could not be tried");
        }
        mark_free(&mark);
    }
    jobs_free(&trials);
}

static void collect_answer(Grading *grading, Student *student, int index)
{
    Answer *answer = &student->answers[index];
    char *path = mark_path(grading, &grading->assignment->tasks[index], answer);
    answer->mark = mark_load(path);
    if (answer->mark.kind == MARK_PENDING) {
        leave_blank(answer, "its process ended without leaving a mark");
    }
    free(path);
}

static void each_pending(Grading *grading, Class *class,
                         void (*visit)(Grading *, Student *, int task))
{
    for (int i = 0; i < class->count; i++) {
        for (int j = 0; j < class->assignment->task_count; j++) {
            if (class->students[i].answers[j].mark.kind == MARK_PENDING) {
                visit(grading, &class->students[i], j);
            }
        }
    }
}

int grading_run(Class *class, const Marker *marker, const char *store,
                bool retries_blanks, int processes)
{
    Grading grading = {
        .assignment = class->assignment,
        .marker = marker,
        .store = store,
        .retries_blanks = retries_blanks,
        .fingerprint = fingerprint_of(class->assignment, &marker->options),
    };
    each_pending(&grading, class, plan_answer);
    try_the_book(&grading, class, processes);
    run_jobs(marker, &grading.jobs, "answers", processes);
    each_pending(&grading, class, collect_answer);
    const int made = grading.jobs.count;
    index_free(&grading.planned);
    jobs_free(&grading.jobs);
    return made;
}

void grading_flag(Class *class)
{
    for (Student *student = class->students; student < class->students + class->count;
         student++) {
        for (int i = 0; i < class->assignment->task_count; i++) {
            Answer *answer = &student->answers[i];
            const char *id = class->assignment->tasks[i].step.id;
            if (answer->mark.kind == MARK_NOT_BUILT &&
                answer->doubt_if_unbuilt.length > 0) {
                mark_leave_blank(&answer->mark, answer->doubt_if_unbuilt.bytes);
            }
            if (answer->mark.kind == MARK_BLANK &&
                score_is_awaited(student, class->assignment, i)) {
                list_addf(&student->flags, "%s: no grade, because %s", id,
                          buffer_text(&answer->mark.cause));
            }
            if (answer->likeness != LIKE_NOTHING) {
                list_addf(&student->flags,
                          "%s: %s answer, but for names, comments and spacing", id,
                          answer->likeness == LIKE_BOOK ? "the book's"
                                                        : "this variant's hidden");
            }
        }
    }
}
