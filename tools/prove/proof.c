#include "prove/proof.h"

#include <stdio.h>

#include "check/words.h"
#include "prove/version.h"

static bool claim(bool holds, const char *what, const char *name, const char *evidence)
{
    printf("%s %s%s\n%s", holds ? "ok    " : "FAILED", what, name,
           holds ? "" : evidence);
    fflush(stdout);
    return holds;
}

static bool unprovable(const Problem *problem)
{
    problem_report("prove", problem);
    return false;
}

/* An endless loop is as endless after one second as after five. */
static CheckOptions options_for(const char *folder, const Mistake *mistake)
{
    CheckOptions options = check_options(folder);
    for (int i = 0; mistake != NULL && i < mistake->says.count; i++) {
        if (contains(mistake->says.items[i], "still running")) {
            options.test_seconds = 1;
        }
    }
    return options;
}

/* A mistake that does not compile counts only if its entry says what the report holds.
 */
static bool is_caught(const Mistake *mistake, const Verdict *verdict,
                      const char *report)
{
    bool caught = verdict->outcome == OUTCOME_FAILED ||
                  (verdict->outcome == OUTCOME_NOT_BUILT && mistake->says.count > 0);
    for (int i = 0; i < mistake->says.count; i++) {
        caught = caught && contains(report, mistake->says.items[i]);
    }
    return caught;
}

static bool prove_version(const Course *course, const Step *step, Version version,
                          const char *what)
{
    Problem problem;
    char *folder = version_lay_out(course, step, version, &problem);
    if (folder == NULL) {
        return unprovable(&problem);
    }
    const Mistake *mistake = version.mistake;
    const CheckOptions options = options_for(folder, mistake);
    Verdict verdict = check_step(course, step, &options);
    Buffer report = {0};
    version_describe(folder, course, step, &verdict, &report);

    const Outcome due = version.base == BASE_STARTER ? OUTCOME_FAILED : OUTCOME_PASSED;
    const bool holds = mistake != NULL
                           ? is_caught(mistake, &verdict, buffer_text(&report))
                           : verdict.outcome == due && verdict.warnings.length == 0;
    claim(holds, what, mistake != NULL ? mistake->name : "", buffer_text(&report));
    buffer_free(&report);
    verdict_free(&verdict);
    version_remove(folder);
    return holds;
}

static bool prove_try(const Course *course, const Step *step)
{
    Problem problem;
    char *folder =
        version_lay_out(course, step, (Version){.base = BASE_SOLUTION}, &problem);
    if (folder == NULL) {
        return unprovable(&problem);
    }
    const CheckOptions options = check_options(folder);
    int status = 0;
    Verdict verdict = check_try(course, step, &options, NULL, NULL, &status);
    Buffer report = {0};
    finding_describe(&verdict.finding, false, &report);
    const bool holds = claim(verdict.outcome == OUTCOME_PASSED && status == 0,
                             "try.c exits 0, given no input", "", buffer_text(&report));
    buffer_free(&report);
    verdict_free(&verdict);
    version_remove(folder);
    return holds;
}

static bool prove_mistakes(const Course *course, const Step *step)
{
    Problem problem;
    Mistakes mistakes;
    bool holds =
        mistakes_read(course, step, &mistakes, &problem) || unprovable(&problem);
    holds &= claim(mistakes.count >= 2, "two or more mistakes are listed", "", "");
    for (int i = 0; i < mistakes.count; i++) {
        const Version version = {BASE_SOLUTION, &mistakes.items[i]};
        holds &= prove_version(course, step, version, "the tests catch ");
    }
    mistakes_free(&mistakes);
    return holds;
}

bool proof_run(const Course *course, const Step *step)
{
    bool holds = prove_version(course, step, (Version){.base = BASE_SOLUTION},
                               "the solution passes without a warning");
    if (step->is_all) {
        holds &= prove_version(course, step, (Version){.base = BASE_LAYOUT},
                               "the second layout passes without a warning");
        return holds;
    }
    holds &= prove_version(course, step, (Version){.base = BASE_STARTER},
                           "the starter compiles without a warning, and fails");
    holds &= prove_mistakes(course, step);
    holds &= prove_try(course, step);
    return holds;
}
