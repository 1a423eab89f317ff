/* tutor lesson */
#include <stdlib.h>

#include "check/files.h"
#include "tutor/actions.h"
#include "tutor/commands.h"
#include "tutor/helpers.h"
#include "tutor/lesson.h"
#include "tutor/look.h"

enum { PAGE_LIMIT = 1 << 22 };

/* Where pandoc cannot be had, the Markdown is still worth reading. */
static bool add_unwoven(const Course *course, const Step *step, Buffer *text,
                        Problem *problem)
{
    Buffer markdown = {0};
    const bool ok = lesson_read(course, step, &markdown, problem);
    char *safe = lesson_without_answers(buffer_text(&markdown), false);
    buffer_printf(
        text,
        "(This is the lesson's Markdown, where links stand for the listings.\n"
        " The listings need pandoc (tools/setup book) and a writable build/.)\n\n%s",
        safe);
    free(safe);
    buffer_free(&markdown);
    return ok;
}

/* A handout comes with its lessons woven. */
static char *handout_page(const Course *course, const Step *step, const char *ending)
{
    char *page = lesson_handout_page(step, ending);
    char *path = string_printf("%s/%s", course->root, page);
    free(page);
    return path;
}

static bool add_woven(const Course *course, const Step *step, Buffer *text)
{
    const bool is_handout = course->assignment != NULL;
    char *path =
        is_handout ? handout_page(course, step, "txt") : lesson_path(course, step);
    const bool ok =
        is_handout
            ? file_read(path, PAGE_LIMIT, text)
            : (helper_exists("pandoc") || helper_install(course, "book")) &&
                  helper_book(course, (const char *[]){"text", path, NULL}, text);
    free(path);
    return ok;
}

int action_lesson(const Session *session, const Step *step)
{
    const Course *course = &session->course;
    Buffer text = {0};
    Problem problem;
    const bool ok =
        add_woven(course, step, &text) || add_unwoven(course, step, &text, &problem);
    if (step->is_all) {
        buffer_printf(
            &text,
            "\nEach step is checked among the book's files for the others.\n"
            "    ./tutor check %s    all of yours in one program, under every test\n",
            step->id);
    }
    int status = 1;
    if (!interrupt_pending()) {
        status = ok ? helper_page(course, buffer_text(&text)) : session_fail(&problem);
    }
    buffer_free(&text);
    return status;
}

/* A whole chapter stands for its opening, which is the lesson of its "all". */
static const Step *step_to_read(const Session *session)
{
    const Step *step = session->selection.steps[0];
    char *id = string_printf("%s/all", step->chapter);
    const Step *all = course_step(&session->course, id);
    free(id);
    return session->selection.count > 1 && all != NULL ? all : step;
}

static int show_lesson(const Session *session, const void *settings)
{
    const bool *in_browser = settings;
    const Step *step = step_to_read(session);
    if (!*in_browser) {
        return action_lesson(session, step);
    }
    if (session->course.assignment != NULL) {
        char *page = handout_page(&session->course, step, "html");
        say(stdout, "%s\n", page);
        helper_browse(page);
        free(page);
        return 0;
    }
    if (!helper_install(&session->course, "book")) {
        return 2;
    }
    char *path = lesson_path(&session->course, step);
    const int status = helper_show_book(&session->course, "page", path, true);
    free(path);
    return status;
}

int command_lesson(int argc, char **argv)
{
    bool in_browser = false;
    const Option options[] = {
        {.name = "--browser", .help = "open it as a web page", .flag = &in_browser},
        {0},
    };
    const Job job = {
        .command = {.name = "tutor lesson",
                    .summary = "Read a step's lesson, or a chapter's opening.",
                    .options = options,
                    .examples = "tutor lesson\ntutor lesson nim\n"
                                "tutor lesson nim/02 --browser\n"},
        .takes = TAKES_A_NAME,
        .run = show_lesson,
        .settings = &in_browser,
    };
    return session_run(&job, argc, argv);
}
