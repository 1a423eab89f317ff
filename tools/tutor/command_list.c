/* tutor list */
#include <stdlib.h>
#include <string.h>

#include "tutor/commands.h"
#include "tutor/look.h"
#include "tutor/progress.h"

/* Prints `"key": "<start><text><end>"`. Only `text` may need escapes. */
static void print_member(const char *key, const char *start, const char *text,
                         const char *end)
{
    printf("\"%s\": \"%s", key, start);
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at == '"' || *at == '\\') {
            printf("\\%c", *at);
        } else if (*at < ' ') {
            printf("\\u%04x", *at);
        } else {
            putchar(*at);
        }
    }
    printf("%s\"", end);
}

static void print_json_step(const Step *step, Status status)
{
    printf("  {");
    print_member("id", "", step->id, "");
    printf(", ");
    print_member("title", "", step->title, "");
    printf(", ");
    print_member("lesson", "chapters/", step->folder, "/README.md");
    printf(", \"files\": [");
    for (int i = 0; i < step->files.paths.count; i++) {
        printf("%s{", i > 0 ? ", " : "");
        print_member("starter", "steps/", step->files.paths.items[i], "");
        printf(", ");
        print_member("solution", "solutions/", step->files.names.items[i], "");
        printf("}");
    }
    printf("], \"points\": %d, \"status\": \"%s\"}", step->points, status_name(status));
}

/* A chapter's "all" has no lesson, file or points of its own, and is left out. */
static void print_json(const Course *course, const Status *statuses)
{
    const char *separator = "\n";
    printf("[");
    for (int i = 0; i < course->step_count; i++) {
        if (!course->steps[i].is_all) {
            printf("%s", separator);
            print_json_step(&course->steps[i], statuses[i]);
            separator = ",\n";
        }
    }
    printf("\n]\n");
}

static void print_chapter(const Course *course, const Chapter *chapter,
                          const Status *statuses, const Step *current)
{
    const Tally tally = progress_tally(course, statuses, chapter->id);
    if (tally.total == 0) {
        return;
    }
    say(stdout, BOLD "%s" PLAIN ": %d of %d\n", chapter->title, tally.passed,
        tally.total);
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        if (strcmp(step->chapter, chapter->id) == 0) {
            char *line = progress_line(step, statuses[i]);
            say(stdout, "%s %s\n", step == current ? "▶" : " ", line);
            free(line);
        }
    }
    say(stdout, "\n");
}

static int print_text(const Session *session, const Status *statuses)
{
    const Course *course = &session->course;
    Problem problem;
    const Step *current = progress_current(session, &problem);
    if (current == NULL) {
        return session_fail(&problem);
    }
    for (int i = 0; i < course->chapter_count; i++) {
        print_chapter(course, &course->chapters[i], statuses, current);
    }
    const Tally tally = progress_tally(course, statuses, NULL);
    say(stdout, "%d of %d steps passed. You are at %s.\n", tally.passed, tally.total,
        current->id);
    return 0;
}

static int list_steps(const Session *session, const void *settings)
{
    const bool *json = settings;
    Status *statuses = progress_statuses(session);
    int status = 0;
    if (*json) {
        print_json(&session->course, statuses);
    } else {
        status = print_text(session, statuses);
    }
    free(statuses);
    return status;
}

int command_list(int argc, char **argv)
{
    bool json = false;
    const Option options[] = {
        {.name = "--json", .help = "for programs to read", .flag = &json},
        {0},
    };
    const Job job = {
        .command = {.name = "tutor list",
                    .summary = "Show every step and where it stands. Compiles nothing.",
                    .options = options,
                    .examples = "tutor list\ntutor list --json\n"},
        .run = list_steps,
        .settings = &json,
    };
    return session_run(&job, argc, argv);
}
