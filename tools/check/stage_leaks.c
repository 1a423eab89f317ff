#include "check/stage_leaks.h"

#include "check/run/test_run.h"
#include "check/run/testing.h"

static bool any_has_leaked(const Verdict *verdict)
{
    for (int i = 0; i < verdict->test_count; i++) {
        if (verdict->tests[i].leaks_seen > 0) {
            return true;
        }
    }
    return false;
}

void stage_leaks_settle(const Workshop *workshop, const Step *stage,
                        const char *program, const List *lenient_settings)
{
    Verdict *verdict = workshop->verdict;
    if (verdict->outcome != OUTCOME_FAILED || !any_has_leaked(verdict)) {
        return;
    }
    Verdict second = {.outcome = OUTCOME_FAILED};
    testing_expect(workshop->course, stage, &second);
    Workshop lenient = *workshop;
    lenient.verdict = &second;
    lenient.settings = *lenient_settings;
    test_run(&lenient, program);
    if (second.outcome == OUTCOME_FAULT || second.outcome == OUTCOME_CANCELLED) {
        verdict_stop(verdict, second.outcome, "%s",
                     buffer_text(&second.finding.sentence));
    }
    for (int i = 0; i < verdict->test_count; i++) {
        TestResult *test = &verdict->tests[i];
        test->leaks = second.tests[i].passed ? test->leaks_seen : 0;
    }
    verdict_free(&second);
}
