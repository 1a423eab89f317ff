#include "prove/version.h"

#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/snapshot.h"
#include "check/words.h"

/* Every type must have a second layout, so a missing header is not passed over. */
static char *origin(const Course *course, const Step *step, Base base, int file)
{
    const char *name = step->files.names.items[file];
    if (base == BASE_STARTER) {
        return string_printf("%s/steps/%s", course->root,
                             step->files.paths.items[file]);
    }
    if (base == BASE_LAYOUT) {
        char *path = string_printf("%s/tests/%s/layout/%s", course->root,
                                   course_chapter(course, step->chapter)->folder, name);
        if (ends_with(name, "_type.h") || file_exists(path)) {
            return path;
        }
        free(path);
    }
    return string_printf("%s/solutions/%s", course->root, name);
}

static int mistaken_file(const Step *step, const Mistake *mistake)
{
    for (int i = 0; i < step->files.names.count; i++) {
        const char *name = file_name(step->files.names.items[i]);
        if (mistake->file != NULL ? strcmp(name, mistake->file) == 0
                                  : !ends_with(name, ".h")) {
            return i;
        }
    }
    return -1;
}

static bool lay_out_file(const Course *course, const Step *step, Version version,
                         int file, const char *folder, Problem *problem)
{
    char *from = origin(course, step, version.base, file);
    char *to = string_printf("%s/%s", folder, step->files.paths.items[file]);
    const bool is_edited =
        version.mistake != NULL && mistaken_file(step, version.mistake) == file;
    Buffer text = {0};
    const bool laid = (file_read(from, SOURCE_LIMIT, &text) ||
                       problem_set_errno(problem, "cannot read %s", from)) &&
                      (!is_edited || mistake_apply(version.mistake, &text, problem)) &&
                      (file_write(to, text.bytes, text.length) ||
                       problem_set_errno(problem, "cannot write %s", to));
    buffer_free(&text);
    free(to);
    free(from);
    return laid;
}

char *version_lay_out(const Course *course, const Step *step, Version version,
                      Problem *problem)
{
    if (version.mistake != NULL && mistaken_file(step, version.mistake) < 0) {
        problem_set(problem, "mistake %s is in no file of the step",
                    version.mistake->name);
        return NULL;
    }
    char *parent = string_printf("%s/private", course->build);
    char *folder = folder_make_private(parent);
    if (folder == NULL) {
        problem_set_errno(problem, "cannot make a folder in %s", parent);
    }
    free(parent);
    for (int i = 0; folder != NULL && i < step->files.names.count; i++) {
        if (!lay_out_file(course, step, version, i, folder, problem)) {
            version_remove(folder);
            return NULL;
        }
    }
    return folder;
}

void version_remove(char *folder)
{
    folder_remove(folder);
    free(folder);
}

void version_describe(const char *folder, const Course *course, const Step *step,
                      const Verdict *verdict, Buffer *text)
{
    verdict_describe(verdict, step, false, text);
    replace_all(text, folder, "work");
    if (starts_with(folder, course->root)) {
        replace_all(text, folder + strlen(course->root) + 1, "work");
    }
}
