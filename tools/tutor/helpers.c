#include "tutor/helpers.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/files.h"
#include "check/process.h"
#include "tutor/display.h"
#include "tutor/look.h"

enum { SIGNAL_STATUS = 128 };

int helper_run(const List *command)
{
    Process process = {0};
    list_add_all(&process.command, command);
    fflush(stdout);
    process_run_attached(&process);
    int status = process.status;
    if (process.end == PROCESS_NOT_STARTED) {
        fprintf(stderr, "tutor: cannot run %s: %s\n", command->items[0],
                strerror(process.status));
        status = 2;
    } else if (process.end != PROCESS_EXITED) {
        status += SIGNAL_STATUS;
    }
    process_free(&process);
    return status;
}

static List shell_command(const char *script)
{
    List command = list_split("sh -c", ' ');
    list_add(&command, script);
    list_add(&command, "tutor");
    return command;
}

/* Adds `words` to the command, runs it and frees it. */
static int finish(List *command, const char *const *words)
{
    for (; *words != NULL; words++) {
        list_add(command, *words);
    }
    const int status = helper_run(command);
    list_free(command);
    return status;
}

int helper_shell(const char *script, const char *const *words)
{
    List command = shell_command(script);
    return finish(&command, words);
}

/* Its progress and its errors go to our own standard error, as they come. */
bool helper_book(const Course *course, const char *const *words, Buffer *output)
{
    char *folder = folder_make_private(course->build);
    if (folder == NULL) {
        fprintf(stderr, "tutor: cannot write in %s\n", course->build);
        return false;
    }
    char *path = string_printf("%s/output", folder);
    List command = shell_command("exec >\"$1\" && shift && exec \"$@\"");
    list_add(&command, path);
    list_addf(&command, "%s/book/build", course->root);
    list_addf(&command, "--build=%s", course->build);
    const bool ok = finish(&command, words) == 0 && file_read(path, SIZE_MAX, output);
    folder_remove(folder);
    free(path);
    free(folder);
    return ok;
}

void helper_browse(const char *path)
{
    const char *const openers[] = {"wslview", "xdg-open", "open"};
    for (size_t i = 0; i < sizeof openers / sizeof openers[0]; i++) {
        if (helper_exists(openers[i])) {
            helper_shell("\"$1\" \"$2\" </dev/null >/dev/null 2>&1 &",
                         (const char *[]){openers[i], path, NULL});
            return;
        }
    }
    say(stderr, "No way to start a browser was found. Open that file in yours.\n");
}

int helper_show_book(const Course *course, const char *form, const char *file,
                     bool open)
{
    Buffer path = {0};
    const bool ok = helper_book(course, (const char *[]){form, file, NULL}, &path);
    if (ok && path.length > 0) {
        path.bytes[strcspn(path.bytes, "\n")] = '\0';
        say(stdout, "%s\n", path.bytes);
        if (open) {
            helper_browse(path.bytes);
        }
    }
    buffer_free(&path);
    return ok ? 0 : 2;
}

bool helper_exists(const char *name)
{
    const char *variable = getenv("PATH");
    List folders = list_split(variable != NULL ? variable : "", ':');
    bool found = false;
    for (int i = 0; i < folders.count && !found; i++) {
        char *path = string_printf("%s/%s", folders.items[i], name);
        found = access(path, X_OK) == 0;
        free(path);
    }
    list_free(&folders);
    return found;
}

bool helper_install(const Course *course, const char *group)
{
    return helper_shell("\"$1/tools/setup\" \"$2\" >&2",
                        (const char *[]){course->root, group, NULL}) == 0;
}

bool helper_has_pager(void)
{
    const char *chosen = getenv("PAGER");
    return display_is_present() && ((chosen != NULL && chosen[0] != '\0') ||
                                    helper_exists("less") || helper_exists("more"));
}

static int page(const Course *course, const char *text)
{
    char *folder = helper_has_pager() ? folder_make_private(course->build) : NULL;
    if (folder == NULL) {
        fputs(text, stdout);
        return 0;
    }
    char *path = string_printf("%s/page", folder);
    int status = 0;
    if (file_write(path, text, strlen(text))) {
        /* $PAGER is a line of shell, as it is for git and man. */
        status = helper_shell(
            "export LESS=\"-R ${LESS:--Ps Space for more, q to leave}\"; "
            "eval \"${PAGER:-$2}\" <\"$1\"",
            (const char *[]){path, helper_exists("less") ? "less" : "more", NULL});
    } else {
        fputs(text, stdout);
    }
    folder_remove(folder);
    free(path);
    free(folder);
    return status;
}

/* The symbols stay: they may be in a listing, which must be shown as it is. */
int helper_page(const Course *course, const char *text)
{
    Buffer shown = {0};
    look_add(&shown, (Look){.colour = look_of(stdout).colour, .symbols = true}, text);
    const int status = page(course, buffer_text(&shown));
    buffer_free(&shown);
    return status;
}
