/* What run_autograder runs: one student, with the results in Gradescope's form. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "check/sandbox.h"
#include "class/commands.h"
#include "class/grading.h"
#include "class/json_lists.h"
#include "class/reports.h"
#include "tutor/session.h"

#define NOT_A_GRADE "This score is not final. Please show this page to your instructor."

/* Gradescope's containers allow no bubblewrap, but there we are root. */
static Sandbox sandbox_here(void)
{
    return (Sandbox){.bubblewrap = geteuid() != 0, .other_user = geteuid() == 0};
}

static json_t *test_for(const Answer *answer, const Task *task, int number)
{
    const Mark *mark = &answer->mark;
    const bool passed = mark->kind == MARK_TESTED && mark->failed.count == 0;
    char *name = string_printf("%s %s", task->step.id, task->step.title);
    char *numeral = string_printf("%d", number);
    Buffer output = {0};
    report_answer(answer, task, &output);
    json_t *test = json_pack("{s:o, s:s, s:f, s:i, s:s, s:o, s:s, s:s}", "name",
                             json_from_text(name), "number", numeral, "score",
                             mark_hundredths(mark, task) / 100.0, "max_score",
                             task->step.points, "status", passed ? "passed" : "failed",
                             "output", json_from_text(buffer_text(&output)),
                             "output_format", "text", "visibility", "visible");
    buffer_free(&output);
    free(numeral);
    free(name);
    return test;
}

/* A test with no points that students never see. */
static json_t *test_for_flags(const List *flags)
{
    Buffer text = {0};
    for (int i = 0; i < flags->count; i++) {
        buffer_printf(&text, "%s\n", flags->items[i]);
    }
    json_t *test = json_pack("{s:s, s:i, s:i, s:o, s:s, s:s}", "name",
                             "For the instructor", "score", 0, "max_score", 0, "output",
                             json_from_text(buffer_text(&text)), "output_format",
                             "text", "visibility", "hidden");
    buffer_free(&text);
    return test;
}

static bool write_results(const char *path, const Class *class, Problem *problem)
{
    const Assignment *assignment = class->assignment;
    const Student *student = class->students;
    json_t *tests = json_array();
    long long score = 0;
    for (int i = 0; i < assignment->task_count; i++) {
        const Answer *answer = &student->answers[i];
        json_array_append_new(tests, test_for(answer, &assignment->tasks[i], i + 1));
        score += mark_hundredths(&answer->mark, &assignment->tasks[i]);
    }
    if (student->flags.count > 0) {
        json_array_append_new(tests, test_for_flags(&student->flags));
    }
    Buffer output = {0};
    if (student_total(student, assignment) < 0) {
        buffer_add(&output, "A step could not be graded. " NOT_A_GRADE "\n");
    }
    for (int i = 0; i < student->notes.count; i++) {
        buffer_printf(&output, "Note: %s\n", student->notes.items[i]);
    }
    json_t *results =
        json_pack("{s:f, s:o, s:s, s:s, s:o}", "score", (double)score / 100, "output",
                  json_from_text(buffer_text(&output)), "output_format", "text",
                  "stdout_visibility", "hidden", "tests", tests);
    buffer_free(&output);
    return json_output(path, results, problem);
}

static void write_failure(const char *path, const Problem *problem)
{
    char *output =
        string_printf("The autograder failed: %s\n" NOT_A_GRADE, problem->cause);
    Problem unwritten; /* run_autograder's own results then stand */
    json_output(path,
                json_pack("{s:i, s:o, s:s}", "score", 0, "output",
                          json_from_text(output), "output_format", "text"),
                &unwritten);
    free(output);
}

static bool grade_one(const Assignment *assignment, const Marker *marker,
                      const char *submission, const char *results, Problem *problem)
{
    Class class;
    bool ok = class_read_one(&class, assignment, submission, problem) &&
              write_results(results, &class, problem);
    for (int i = 0; ok && i < assignment->task_count && !interrupt_pending(); i++) {
        Answer *answer = &class.students->answers[i];
        if (answer->mark.kind == MARK_PENDING) {
            answer->mark = marker_mark(marker, &assignment->tasks[i], answer->files);
            ok = write_results(results, &class, problem);
        }
    }
    if (ok) {
        grading_flag(&class);
        ok = write_results(results, &class, problem);
    }
    class_free(&class);
    return ok;
}

static bool try_the_book(const Assignment *assignment, const Marker *marker,
                         Problem *problem)
{
    for (int i = 0; i < assignment->task_count; i++) {
        if (!marker_is_sound(marker, &assignment->tasks[i], problem)) {
            return false;
        }
        printf("The book's answer to %s passes.\n", assignment->tasks[i].step.id);
    }
    return true;
}

static bool run(const char *folder, const char *submission, const char *results,
                Problem *problem)
{
    CheckOptions options = check_options(NULL);
    options.sandbox = sandbox_here();
    options.jobs = 1; /* it has half a processor, however many it can see */
    Assignment assignment;
    Marker marker = {0};
    Buffer why = {0};
    const bool ok = assignment_load(&assignment, folder, problem) &&
                    (sandbox_works(options.sandbox, &why) ||
                     problem_set(problem, "students' code cannot be confined: %s",
                                 buffer_text(&why))) &&
                    marker_open(&marker, &assignment.course, options, problem) &&
                    (submission != NULL
                         ? grade_one(&assignment, &marker, submission, results, problem)
                         : try_the_book(&assignment, &marker, problem));
    buffer_free(&why);
    marker_close(&marker);
    assignment_free(&assignment);
    return ok;
}

int command_gradescope(int argc, char **argv)
{
    const char *folder = NULL;
    const char *submission = NULL;
    const char *results = "results.json";
    const Option options[] = {
        {.name = "DIR", .help = "the assignment", .required = true, .text = &folder},
        {.name = "--submission",
         .value = "DIR",
         .help = "one student's files; without it, the book's answers are tried",
         .text = &submission},
        {.name = "--results",
         .value = "FILE",
         .help = "where to write",
         .text = &results},
        {0},
    };
    const Command command = {
        .name = "tutor-class gradescope",
        .summary = "Grade one submission, as Gradescope's autograder.",
        .options = options,
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    interrupt_catch();
    Problem problem;
    const bool ok = run(folder, submission, results, &problem);
    if (!ok && submission != NULL) {
        write_failure(results, &problem);
    }
    interrupt_obey();
    return ok ? 0 : session_fail(&problem);
}
