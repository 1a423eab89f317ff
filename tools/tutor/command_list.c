/* tutor list */
#include <stdlib.h>
#include <string.h>

#include "common/escape.h"
#include "common/memory.h"
#include "tutor/commands.h"
#include "tutor/look.h"
#include "tutor/standing.h"

/* Prints `before`, and then the JSON string of `text`, which is freed. */
static void print_string(const char *before, char *text)
{
    Buffer string = {0};
    escape_json(&string, text);
    printf("%s%s", before, buffer_text(&string));
    buffer_free(&string);
    free(text);
}

static void print_json_step(const Step *step, Status status)
{
    const StepFiles *files = &step->files;
    print_string("  {\"id\": ", memory_string(step->id));
    print_string(", \"title\": ", memory_string(step->title));
    print_string(", \"lesson\": ",
                 string_printf("chapters/%s/README.md", step->folder));
    printf(", \"files\": [");
    for (int i = 0; i < files->paths.count; i++) {
        printf("%s{", i > 0 ? ", " : "");
        print_string("\"starter\": ", string_printf("steps/%s", files->paths.items[i]));
        print_string(", \"solution\": ",
                     string_printf("solutions/%s", files->names.items[i]));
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
    const Tally tally = standing_tally(course, statuses, chapter->id);
    if (tally.total == 0) {
        return;
    }
    say(stdout, BOLD "%s" PLAIN ": %d of %d\n", chapter->title, tally.passed,
        tally.total);
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        if (strcmp(step->chapter, chapter->id) == 0) {
            char *line = standing_line(step, statuses[i]);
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
    const Step *current = standing_current(session, &problem);
    if (current == NULL) {
        return session_fail(&problem);
    }
    for (int i = 0; i < course->chapter_count; i++) {
        print_chapter(course, &course->chapters[i], statuses, current);
    }
    const Tally tally = standing_tally(course, statuses, NULL);
    say(stdout, "%d of %d steps passed. You are at %s.\n", tally.passed, tally.total,
        current->id);
    return 0;
}

static int list_steps(const Session *session, const void *settings)
{
    const bool *json = settings;
    Status *statuses = standing_statuses(session);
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
