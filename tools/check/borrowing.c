#include "check/borrowing.h"

#include "check/record.h"

StepFiles borrowing_files(const Step *step)
{
    StepFiles files = {0};
    list_add_all(&files.names, &step->files.names);
    list_add_all(&files.paths, &step->files.paths);
    list_add_all(&files.names, &step->borrowed.names);
    list_add_all(&files.paths, &step->borrowed.paths);
    return files;
}

/* Only earlier steps are checked from here, so this comes to an end. Of two steps that
   need each other, each waits only for the other to be begun. */
static bool is_unfinished(const Course *course, const Step *needed, const Step *step,
                          const CheckOptions *options)
{
    const Status status = record_status(course, needed, options->work);
    if (list_has(&needed->needs, step->id)) {
        return status == STATUS_NOT_STARTED;
    }
    if (status != STATUS_UNCHECKED || needed > step) {
        return status == STATUS_NOT_STARTED || status == STATUS_FAILED;
    }
    Verdict verdict = check_step(course, needed, options);
    const bool unfinished = verdict_exit_status(&verdict) == 1;
    verdict_free(&verdict);
    return unfinished;
}

void borrowing_explain(const Course *course, const Step *step,
                       const CheckOptions *options, Verdict *verdict)
{
    const bool failed =
        verdict->outcome == OUTCOME_FAILED || verdict->outcome == OUTCOME_NOT_BUILT;
    for (int i = 0; failed && i < step->needs.count; i++) {
        const Step *needed = course_step(course, step->needs.items[i]);
        if (needed != NULL && is_unfinished(course, needed, step, options)) {
            verdict_free(verdict);
            verdict_stop(
                verdict, OUTCOME_WAITING,
                "%s needs %s first.\nIt builds on that step, and in this handout "
                "the only version is yours.",
                step->id, needed->id);
            return;
        }
    }
}
