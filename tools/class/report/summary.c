#include "class/report/summary.h"

#include <stdlib.h>
#include <string.h>

#include "class/index.h"
#include "class/intake/scores.h"
#include "common/memory.h"

static int compare_totals(const void *a, const void *b)
{
    const long long one = *(const long long *)a;
    const long long other = *(const long long *)b;
    return (one > other) - (one < other);
}

static void sum_totals(Summary *summary, const Class *class)
{
    const long long possible = 100LL * assignment_points(class->assignment);
    long long *totals = memory_new((size_t) class->count, sizeof(long long));
    long long sum = 0;
    int count = 0;
    for (int i = 0; i < class->count; i++) {
        const long long total = score_total(&class->students[i], class->assignment);
        if (total >= 0) {
            totals[count++] = total;
            sum += total;
            summary->bands[total < possible ? total * SUMMARY_BANDS / possible
                                            : SUMMARY_BANDS - 1]++;
        }
    }
    summary->graded = count;
    if (count > 0) {
        qsort(totals, (size_t)count, sizeof(long long), compare_totals);
        const long long middle_two = totals[(count - 1) / 2] + totals[count / 2];
        summary->median = (double)middle_two / 200;
        summary->mean = (double)sum / 100 / count;
    }
    free(totals);
}

/* `causes` has each student filed under what went wrong for them. */
static void note_failures(Index *causes, const Mark *mark, int student)
{
    for (int i = 0; i < mark->test_count; i++) {
        if (!mark->tests[i].passed) {
            char *words = mark_test_words(mark->tests[i].name);
            index_add(causes, words, student);
            free(words);
        }
    }
    if (mark->kind == MARK_NOT_BUILT) {
        char *words = string_printf("(does not build) %s", buffer_text(&mark->cause));
        index_add(causes, words, student);
        free(words);
    }
}

/* A project that does not build at all is counted at its first stage alone. */
static void count_failures(Summary *summary, const Class *class, int task, int part)
{
    Index causes = {0};
    for (int i = 0; i < class->count; i++) {
        const Mark *mark = &class->students[i].answers[task].mark;
        if (part == 0 || mark->kind != MARK_NOT_BUILT) {
            note_failures(&causes, mark_part(mark, part), i);
        }
    }
    for (size_t i = 0; i < causes.capacity; i++) {
        const Filed *cause = &causes.slots[i];
        if (cause->key != NULL) {
            summary->failures = memory_grow(
                summary->failures, (size_t)summary->failure_count, sizeof(Failure));
            summary->failures[summary->failure_count++] =
                (Failure){task_part(&class->assignment->tasks[task], part),
                          memory_string(cause->key), cause->count};
        }
    }
    index_free(&causes);
}

static void add_step(Summary *summary, const Class *class, int index, int part)
{
    const Task *task = &class->assignment->tasks[index];
    Task alone = *task_part(task, part); /* one with no points can still be hard */
    alone.step.points = 100;
    StepSummary step = {.task = task_part(task, part), .place = summary->step_count};
    double earned = 0;
    for (int i = 0; i < class->count; i++) {
        const Answer *answer = &class->students[i].answers[index];
        const Mark *mark = mark_part(&answer->mark, part);
        step.graded += mark_is_grade(mark);
        step.full += mark_passes(mark, TESTS_ALL);
        step.unwritten += mark->kind == MARK_NOT_SENT || mark->kind == MARK_UNTOUCHED;
        step.like_book += answer->likeness != LIKE_NOTHING;
        earned += mark_hundredths(mark, &alone) / 10000.0;
    }
    step.share = step.graded > 0 ? earned / step.graded : 0;
    summary->steps =
        memory_grow(summary->steps, (size_t)summary->step_count, sizeof step);
    summary->steps[summary->step_count++] = step;
}

static int compare_steps(const void *a, const void *b)
{
    const StepSummary *one = a;
    const StepSummary *other = b;
    if (one->share != other->share) {
        return one->share < other->share ? -1 : 1;
    }
    return one->place - other->place;
}

static int compare_failures(const void *a, const void *b)
{
    const Failure *one = a;
    const Failure *other = b;
    if (one->students != other->students) {
        return other->students - one->students;
    }
    const int order = strcmp(one->task->step.id, other->task->step.id);
    return order != 0 ? order : strcmp(one->what, other->what);
}

Summary summary_of(const Class *class)
{
    Summary summary = {0};
    sum_totals(&summary, class);
    for (int i = 0; i < class->assignment->task_count; i++) {
        for (int j = 0; j < task_part_count(&class->assignment->tasks[i]); j++) {
            add_step(&summary, class, i, j);
            count_failures(&summary, class, i, j);
        }
    }
    if (summary.step_count > 0) {
        qsort(summary.steps, (size_t)summary.step_count, sizeof(StepSummary),
              compare_steps);
    }
    if (summary.failure_count > 0) {
        qsort(summary.failures, (size_t)summary.failure_count, sizeof(Failure),
              compare_failures);
    }
    return summary;
}

void summary_free(Summary *summary)
{
    for (int i = 0; i < summary->failure_count; i++) {
        free(summary->failures[i].what);
    }
    free(summary->failures);
    free(summary->steps);
    *summary = (Summary){0};
}
