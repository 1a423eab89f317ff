/* tutor submit */
#include <stdint.h>
#include <stdlib.h>

#include "check/files.h"
#include "common/memory.h"
#include "common/output.h"
#include "tutor/commands.h"
#include "tutor/look.h"
#include "tutor/session.h"
#include "tutor/standing.h"

/* Copies the step's files to <folder>/work. One that is missing is only warned of. */
static bool collect(const Session *session, const Step *step, const char *folder,
                    const char *out, List *collected, Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < step->files.paths.count; i++) {
        const char *path = step->files.paths.items[i];
        char *from = session_work_path(session, path);
        char *to = string_printf("%s/work/%s", folder, path);
        if (!file_exists(from)) {
            say(stderr, YELLOW "Warning:" PLAIN " %s is missing.\n", from);
        } else {
            ok = output_is_apart(out, from, problem) &&
                 (file_copy(from, to) ||
                  problem_set_errno(problem, "cannot copy %s", from));
            list_addf(collected, "work/%s", path);
        }
        free(to);
        free(from);
    }
    return ok;
}

/* It is the copies that are checked, so the verdicts are on just what is handed in. */
static int count_unpassed(FILE *screen, const Session *session, const char *folder)
{
    const Course *course = &session->course;
    char *work = string_printf("%s/work", folder);
    CheckOptions options = session->options;
    options.work = work;
    int unpassed = 0;
    for (int i = 0; i < course->step_count && !interrupt_pending(); i++) {
        const Step *step = &course->steps[i];
        Verdict verdict = check_step(course, step, &options);
        char *line = standing_line(step, record_status(course, step, work));
        say(screen, "%s\n", line);
        unpassed += verdict.outcome != OUTCOME_PASSED;
        free(line);
        verdict_free(&verdict);
    }
    free(work);
    return unpassed;
}

/* CMake makes the zip, so that a student has nothing more to install. */
static bool write_zip(const char *folder, const List *paths, Output *output,
                      Problem *problem)
{
    Process cmake = {.folder = folder};
    cmake.command = list_split("cmake -E tar cf made.zip --format=zip", ' ');
    list_add_all(&cmake.command, paths);
    process_run_all(&cmake, 1, 1, (Cancel){0});
    char *made = string_printf("%s/made.zip", folder);
    Buffer zip = {0};
    const bool is_made =
        (process_succeeded(&cmake) ||
         problem_set(problem, "cannot make the zip: %s", buffer_text(&cmake.output))) &&
        (file_read(made, SIZE_MAX, &zip) ||
         problem_set_errno(problem, "cannot read %s", made));
    if (is_made) {
        fwrite(zip.bytes, 1, zip.length, output->stream);
    }
    buffer_free(&zip);
    free(made);
    process_free(&cmake);
    return is_made && output_commit(output, problem);
}

static void sum_up(FILE *screen, int unpassed, const char *out)
{
    if (unpassed > 0) {
        say(stderr,
            YELLOW "Warning:" PLAIN " %d step%s not passed, and may earn part of the "
                   "points. ./tutor check says why.\n",
            unpassed, unpassed == 1 ? " has" : "s have");
    }
    if (screen == stdout) {
        char *shown = session_shown_path(out);
        say(screen, "\nHand in " BOLD "%s" PLAIN ". Nothing has been sent yet.\n",
            shown);
        free(shown);
    }
}

static bool submit_by_way_of(const Session *session, const char *folder,
                             const char *out, Problem *problem)
{
    List paths = {0};
    Output output = {0};
    bool ok = true;
    for (int i = 0; ok && i < session->course.step_count; i++) {
        ok = collect(session, &session->course.steps[i], folder, out, &paths, problem);
    }
    ok = ok &&
         (paths.count > 0 ||
          problem_set(problem, "%s has none of the files", session->work)) &&
         (folder_make_for(out) || problem_set_errno(problem, "cannot write %s", out)) &&
         output_open(&output, out, problem);
    FILE *screen = output.stream == stdout ? stderr : stdout;
    const int unpassed = ok ? count_unpassed(screen, session, folder) : 0;
    ok = ok && write_zip(folder, &paths, &output, problem);
    if (ok) {
        sum_up(screen, unpassed, out);
    }
    output_abandon(&output);
    list_free(&paths);
    return ok;
}

static int submit(const Session *session, const void *settings)
{
    const char *const *given = settings;
    const Course *course = &session->course;
    Problem problem;
    if (course->assignment == NULL) {
        problem_set(&problem, "submit is for a handout, which an instructor makes with "
                              "tutor assign; this is the whole course");
        return session_fail(&problem);
    }
    char *folder = folder_make_private(course->build);
    if (folder == NULL) {
        problem_set_errno(&problem, "cannot write in %s", course->build);
        return session_fail(&problem);
    }
    char *out = *given != NULL ? memory_string(*given)
                               : string_printf("%s/submission.zip", course->root);
    const bool ok = submit_by_way_of(session, folder, out, &problem);
    folder_remove(folder);
    free(folder);
    free(out);
    return ok || interrupt_pending() ? 0 : session_fail(&problem);
}

int command_submit(int argc, char **argv)
{
    const char *out = NULL;
    const Option options[] = {
        {.name = "--out",
         .value = "FILE",
         .help = "where to write it; the default is submission.zip in the handout",
         .text = &out},
        {0},
    };
    const Job job = {
        .command = {.name = "tutor submit",
                    .summary = "Check a handout's steps, then zip your files.",
                    .options = options,
                    .notes = "Steps that do not pass are zipped too, with a warning.",
                    .examples = "tutor submit\n"},
        .checks = true,
        .run = submit,
        .settings = &out,
    };
    return session_run(&job, argc, argv);
}
