#include "tutor/reset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "check/files.h"
#include "check/snapshot.h"

/* Unlike file_exists, this sees a link that leads nowhere. */
static bool name_is_taken(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0;
}

static bool holds(const char *path, const Buffer *expected)
{
    Buffer found = {0};
    const bool same =
        file_read(path, SOURCE_LIMIT, &found) && found.length == expected->length &&
        memcmp(buffer_text(&found), buffer_text(expected), found.length) == 0;
    buffer_free(&found);
    return same;
}

static char *unused_name(const char *path)
{
    for (int number = 1;; number++) {
        char *name = string_printf("%s.saved-%d", path, number);
        if (!name_is_taken(name)) {
            return name;
        }
        free(name);
    }
}

/* The old file is renamed, not copied: that works at any size, and on a full disk. */
static bool replace(const char *path, const Buffer *starter, Buffer *report,
                    Problem *problem)
{
    char *shown = session_shown_path(path);
    char *kept = name_is_taken(path) ? unused_name(path) : NULL;
    bool ok = kept == NULL || rename(path, kept) == 0 ||
              problem_set_errno(problem, "cannot keep a copy of %s", shown);
    if (ok && !file_write(path, buffer_text(starter), starter->length)) {
        ok = problem_set_errno(problem, "cannot write %s", shown);
        if (kept != NULL && rename(kept, path) != 0) {
            buffer_printf(report, "Your version is in %s\n", kept);
        }
    }
    if (ok) {
        buffer_printf(report, "%s is the starter again.\n", shown);
    }
    if (ok && kept != NULL) {
        char *shown_kept = session_shown_path(kept);
        buffer_printf(report, "Your version is in %s\n", shown_kept);
        free(shown_kept);
    }
    free(kept);
    free(shown);
    return ok;
}

static bool reset_file(const Session *session, const char *file, Buffer *report,
                       Problem *problem)
{
    char *source = string_printf("%s/steps/%s", session->course.root, file);
    char *path = session_work_path(session, file);
    Buffer starter = {0};
    bool ok = file_read(source, SOURCE_LIMIT, &starter) ||
              problem_set_errno(problem, "cannot read %s", source);
    if (ok && holds(path, &starter)) {
        char *shown = session_shown_path(path);
        buffer_printf(report, "%s is already the starter.\n", shown);
        free(shown);
    } else if (ok) {
        ok = replace(path, &starter, report, problem);
    }
    buffer_free(&starter);
    free(path);
    free(source);
    return ok;
}

bool reset_step(const Session *session, const Step *step, Buffer *report,
                Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < step->files.paths.count; i++) {
        ok = reset_file(session, step->files.paths.items[i], report, problem);
    }
    return ok;
}
