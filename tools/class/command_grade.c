/* tutor grade */
#include <stdio.h>
#include <stdlib.h>

#include "check/limit_options.h"
#include "check/sandbox.h"
#include "class/commands.h"
#include "class/grading.h"
#include "class/results.h"
#include "class/summary.h"
#include "class/tree.h"
#include "common/batch_options.h"
#include "common/utf8.h"
#include "tutor/session.h"

typedef struct {
    const char *assignment;
    const char *download;
    const char *out;
    const char *roster;
    const char *worksheet;
    bool no_sandbox;
    int threads;
    CheckOptions options;
} Settings;

static bool choose_sandbox(Settings *settings, const char *compiler, Problem *problem)
{
    if (settings->no_sandbox) {
        fprintf(stderr, "With --no-sandbox, students' code can do whatever you can.\n");
        return true;
    }
    if (!sandbox_sees(compiler)) {
        return problem_set(
            problem,
            "the sandbox cannot see the compiler %s, which is not the system's own\n"
            "Remove the folder build, and put CC=/usr/bin/gcc before this command.",
            compiler);
    }
    settings->options.sandbox = sandbox_usual();
    Buffer why = {0};
    const bool ok =
        sandbox_works(settings->options.sandbox, &why) ||
        problem_set(
            problem,
            "the sandbox cannot start, so nobody's code was run\n%s"
            "Bubblewrap needs user namespaces. Docker forbids them by default, "
            "and Ubuntu 24.04\nwants an AppArmor profile with `userns,` for "
            "/usr/bin/bwrap: see book/manual/grading.md.\nOn a machine that you "
            "can throw away, --no-sandbox does without.",
            buffer_text(&why));
    buffer_free(&why);
    return ok;
}

/* The first blank of each student who has one. */
static void print_blanks(const Class *class)
{
    const Assignment *assignment = class->assignment;
    for (int i = 0; i < class->count; i++) {
        const Student *student = &class->students[i];
        int at = 0;
        while (at < assignment->task_count && answer_is_graded(&student->answers[at])) {
            at++;
        }
        if (at < assignment->task_count) {
            const Buffer *cause = &student->answers[at].mark.cause;
            Buffer line = {0};
            utf8_add_visible(&line, buffer_text(cause), cause->length);
            printf("  %s, %s: %s\n", student->label, assignment->tasks[at].step.id,
                   buffer_text(&line));
            buffer_free(&line);
        }
    }
}

static void summarise(const Class *class, const Roster *roster, const char *out,
                      int made)
{
    Summary summary = summary_of(class);
    int flagged = 0;
    int late = 0;
    int absent = 0;
    for (int i = 0; i < class->count; i++) {
        flagged += class->students[i].flags.count > 0;
        late += class->students[i].sender.late;
    }
    for (int i = 0; i < roster->count; i++) {
        absent += roster->people[i].student == NULL;
    }
    printf("%s: graded %d of %d; the mean is %.1f of %d points.\n",
           class->assignment->title, summary.graded, class->count, summary.mean,
           assignment_points(class->assignment));
    printf("Answers checked in this run: %d. Flagged: %d. Late: %d.", made, flagged,
           late);
    printf(roster->count > 0 ? " Sent nothing: %d.\n" : "\n", absent);
    if (summary.graded < class->count) {
        printf("\nLeft blank, for you to decide:\n");
        print_blanks(class);
    }
    printf("\n  Start here  %s/index.html\n  Grades      %s/grades.csv\n"
           "  To import   %s/%s\n  To return   %s/feedback/\n",
           out, out, out, tree_has(out, "moodle.csv") ? "moodle.csv" : "canvas.csv",
           out);
    summary_free(&summary);
}

static bool mark_and_report(const Settings *settings, Class *class, Roster *roster,
                            Worksheet *worksheet, Problem *problem)
{
    Marker marker = {0};
    char *store = results_prepare(settings->out, settings->download, problem);
    bool ok = store != NULL && marker_open(&marker, &class->assignment->course,
                                           settings->options, problem);
    const int made = ok ? grading_run(class, &marker, store, settings->threads) : 0;
    marker_close(&marker);
    free(store);
    if (!ok || interrupt_pending()) {
        return false;
    }
    grading_flag(class);
    roster_match(roster, class);
    worksheet_match(worksheet, class);
    const Roster *everyone = roster->count > 0 ? roster : &worksheet->roster;
    ok = results_write(settings->out, class, everyone, worksheet, problem);
    if (ok) {
        summarise(class, everyone, settings->out, made);
    }
    return ok;
}

/* All that can be refused is read before the long part begins. Reading makes nothing,
   so until it is done Ctrl-C may end the program on the spot. */
static bool grade(Settings *settings, Problem *problem)
{
    Assignment assignment = {0};
    Class class = {0};
    Roster roster = {0};
    Worksheet worksheet = {0};
    bool ok =
        assignment_load(&assignment, settings->assignment, problem) &&
        (settings->roster == NULL || roster_read(&roster, settings->roster, problem)) &&
        (settings->worksheet == NULL ||
         worksheet_read(&worksheet, settings->worksheet, problem)) &&
        class_read(&class, &assignment, settings->download, problem);
    interrupt_catch();
    ok = ok && choose_sandbox(settings, assignment.course.compiler, problem) &&
         mark_and_report(settings, &class, &roster, &worksheet, problem);
    roster_free(&worksheet.roster);
    roster_free(&roster);
    class_free(&class);
    assignment_free(&assignment);
    return ok;
}

int command_grade(int argc, char **argv)
{
    Settings settings = {.options = check_options(NULL)};
    /* The cores go to students, not to one student's tests. */
    settings.options.jobs = 1;
    const LimitOptions limits = limit_options(&settings.options);
    const Option options[] = {
        {.name = "DIR",
         .help = "what tutor assign made",
         .required = true,
         .text = &settings.assignment},
        {.name = "SUBMISSIONS",
         .help = "Canvas's or Moodle's download, or a folder or zip with one for each "
                 "student",
         .required = true,
         .text = &settings.download},
        {.name = "--out",
         .value = "OUT",
         .help = "the folder for the results",
         .required = true,
         .text = &settings.out},
        {.name = "--roster",
         .value = "FILE",
         .help = "a CSV file of the class, to see who sent nothing",
         .text = &settings.roster},
        {.name = "--worksheet",
         .value = "FILE",
         .help = "Moodle's grading worksheet, to be filled in",
         .text = &settings.worksheet},
        {.name = "--no-sandbox",
         .help = "run students' code with all your rights",
         .flag = &settings.no_sandbox},
        option_threads(&settings.threads),
        {.more = limits.rows},
        {0},
    };
    const Command command = {
        .name = "tutor grade",
        .summary = "Grade a class.",
        .options = options,
        .notes =
            "The exit status is 0 whatever the marks. Run it again with the same OUT, "
            "and it checks only what is new.",
        .examples = "tutor grade ../week2 submissions.zip --out ../week2-grades\n",
    };
    int status = 0;
    if (!options_read(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    const bool ok = grade(&settings, &problem);
    if (interrupt_pending() && !ok) {
        fprintf(stderr, "Stopped. The same command goes on from here.\n");
    }
    interrupt_obey();
    return ok ? 0 : session_fail(&problem);
}
