#include "tutor/session.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/limit_options.h"
#include "common/memory.h"
#include "common/stream.h"
#include "tutor/standing.h"

int session_fail(const Problem *problem)
{
    return problem_report("tutor", problem);
}

bool session_load_course(Course *course, Problem *problem)
{
    return course_load(COURSE_BUILD, course, problem) &&
           (course->step_count > 0 ||
            problem_set(problem, "%s has no steps", course->root));
}

char *session_work_path(const Session *session, const char *path)
{
    return string_printf("%s/%s", session->work, path);
}

char *session_shown_path(const char *path)
{
    char *here = realpath(".", NULL);
    const size_t length = here != NULL ? strlen(here) : 0;
    const bool is_below =
        here != NULL && strncmp(path, here, length) == 0 && path[length] == '/';
    free(here);
    return memory_string(is_below ? path + length + 1 : path);
}

static bool find_work(Session *session, const char *given, Problem *problem)
{
    if (given == NULL) {
        session->work = string_printf("%s/work", session->course.root);
        return true;
    }
    struct stat facts;
    session->work = realpath(given, NULL);
    if (session->work == NULL || stat(session->work, &facts) != 0) {
        return problem_set_errno(problem, "--work: cannot open %s", given);
    }
    return S_ISDIR(facts.st_mode) ||
           problem_set(problem, "--work: %s is a file, and a folder is needed", given);
}

/* Leaves one step: the first that has not passed, or else the last. */
static void narrow(Session *session)
{
    Selection *selection = &session->selection;
    int at = 0;
    while (at + 1 < selection->count &&
           standing_status(session, selection->steps[at]) == STATUS_PASSED) {
        at++;
    }
    selection->steps[0] = selection->steps[at];
    selection->count = 1;
}

static bool select_steps(Session *session, Takes takes, const Words *names,
                         Problem *problem)
{
    session->named = names->count > 0;
    for (size_t i = 0; i < names->count; i++) {
        if (!selection_add_named(&session->selection, &session->course, names->items[i],
                                 problem)) {
            return false;
        }
    }
    if (takes != TAKES_NO_STEP && !session->named) {
        const Step *current = standing_current(session, problem);
        if (current == NULL) {
            return false;
        }
        selection_add(&session->selection, current);
    }
    if (takes == TAKES_A_STEP) {
        narrow(session);
    }
    return true;
}

static bool read_command_line(const Job *job, int argc, char **argv,
                              CheckOptions *options, Words *names, int *status)
{
    const Option none[] = {{0}};
    const Option steps[] = {
        {.name = "STEP",
         .help = "nim/02, nim/2, nim/eval, nim/all, a file or a chapter; the default "
                 "is the current step",
         .words = names,
         .max = job->takes == TAKES_STEPS ? 0 : 1},
        {0},
    };
    const LimitOptions limits = limit_options(options);
    const Option all[] = {
        {.more = job->takes == TAKES_NO_STEP ? none : steps},
        {.more = job->command.options != NULL ? job->command.options : none},
        {.name = "--work",
         .value = "DIR",
         .help = "take your files from DIR instead of work/",
         .text = &options->work},
        {.more = job->checks ? limits.rows : none},
        {0},
    };
    Command command = job->command;
    command.options = all;
    return options_read(&command, argc, argv, status);
}

int session_run(const Job *job, int argc, char **argv)
{
    Session session = {.options = check_options(NULL)};
    Words names = {0};
    int status = 0;
    if (!read_command_line(job, argc, argv, &session.options, &names, &status)) {
        return status;
    }
    Problem problem;
    if (session_load_course(&session.course, &problem) &&
        find_work(&session, session.options.work, &problem) &&
        select_steps(&session, job->takes, &names, &problem)) {
        session.options.work = session.work;
        interrupt_catch();
        status = stream_finish("tutor", job->run(&session, job->settings));
    } else {
        status = session_fail(&problem);
    }
    words_free(&names);
    selection_free(&session.selection);
    free(session.work);
    course_free(&session.course);
    interrupt_obey();
    return status;
}
