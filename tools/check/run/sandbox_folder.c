#include "check/run/sandbox_folder.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check/run/sandbox.h"
#include "check/run/screening.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

char *sandbox_root(const Workshop *workshop)
{
    return sandbox_is_on(workshop) ? string_printf("%s/book", workshop->folder)
                                   : memory_string(workshop->course->root);
}

static bool succeeded(const Workshop *workshop, bool success, const Problem *problem)
{
    return success ||
           verdict_stop(workshop->verdict, OUTCOME_FAULT,
                        "Cannot make the sandbox ready: %s.", problem->cause);
}

/* Gives a folder to the sandbox's user, or takes it back. */
static bool hand_over(const Workshop *workshop, const char *folder, bool is_theirs)
{
    if (!workshop->options->sandbox.other_user) {
        return true;
    }
    const uid_t owner = is_theirs ? sandbox_user(workshop) : geteuid();
    Problem problem;
    const bool ok =
        (chown(folder, owner, (gid_t)-1) == 0 && chmod(folder, 0755) == 0) ||
        problem_set_errno(&problem, "cannot hand over %s", folder);
    return succeeded(workshop, ok, &problem);
}

static void empty_book(const Workshop *workshop)
{
    char *book = sandbox_root(workshop);
    folder_remove(book);
    free(book);
}

/* In solutions/, or as a second layout in tests/. */
static bool is_answer(const Workshop *workshop, const char *path)
{
    bool found = false;
    for (int i = 0; i < workshop->snapshot.count; i++) {
        char *ending = string_printf("/%s", workshop->snapshot.files[i].name);
        found = found || ends_with(path, ending);
        free(ending);
    }
    return found;
}

static bool is_header(const char *path)
{
    return ends_with(path, ".h");
}

static bool is_data(const char *path)
{
    return !file_is_c(path);
}

static bool bring(const Workshop *workshop, const char *part,
                  bool (*is_wanted)(const char *path))
{
    const char *root = workshop->course->root;
    List paths = {0};
    folder_find_files(root, part, &paths);
    bool ok = true;
    for (int i = 0; ok && i < paths.count; i++) {
        if (is_wanted(paths.items[i]) && !is_answer(workshop, paths.items[i])) {
            char *from = string_printf("%s/%s", root, paths.items[i]);
            char *to = string_printf("%s/book/%s", workshop->folder, paths.items[i]);
            Problem problem;
            ok = succeeded(workshop, file_copy(from, to, &problem), &problem);
            free(to);
            free(from);
        }
    }
    list_free(&paths);
    return ok;
}

bool sandbox_before_compiling(const Workshop *workshop)
{
    return !sandbox_is_on(workshop) || (bring(workshop, "solutions", is_header) &&
                                        bring(workshop, "tests", is_header) &&
                                        hand_over(workshop, workshop->folder, true));
}

/* Nothing of the learner's has run in it yet, so it holds no link. */
static bool hand_over_all(const Workshop *workshop, const char *path)
{
    List names = folder_list(path);
    bool ok = hand_over(workshop, path, true);
    for (int i = 0; ok && i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        ok = hand_over_all(workshop, inner);
        free(inner);
    }
    list_free(&names);
    return ok;
}

bool sandbox_before_building(const Workshop *workshop, const char *folder)
{
    return !workshop->options->sandbox.other_user ||
           (hand_over(workshop, workshop->folder, false) &&
            hand_over_all(workshop, folder));
}

/* Most of the book's objects are in both lists. */
static bool bring_objects(const Workshop *workshop, List *objects, List *brought)
{
    bool ok = true;
    for (int i = 0; ok && i < objects->count; i++) {
        char *object = objects->items[i];
        if (!starts_with(object, workshop->folder)) {
            char *inside =
                string_printf("%s/book/%s", workshop->folder, file_name(object));
            Problem problem;
            ok = list_has(brought, object) ||
                 succeeded(workshop, file_copy(object, inside, &problem), &problem);
            list_add(brought, object);
            objects->items[i] = inside;
            free(object);
        }
    }
    return ok;
}

bool sandbox_before_linking(const Workshop *workshop, List *objects,
                            List *second_objects)
{
    List all = {0};
    list_add_all(&all, objects);
    list_add_all(&all, second_objects);
    List brought = {0};
    const bool ok = (!workshop->options->sandbox.screening ||
                     screening_passes(workshop, &all, sandbox_confine)) &&
                    (!sandbox_is_on(workshop) ||
                     (bring_objects(workshop, objects, &brought) &&
                      bring_objects(workshop, second_objects, &brought)));
    list_free(&brought);
    list_free(&all);
    return ok;
}

bool sandbox_before_running(const Workshop *workshop, const char *records)
{
    if (!sandbox_is_on(workshop)) {
        return true;
    }
    empty_book(workshop);
    char *temporary = path_join(records, SANDBOX_TEMPORARY);
    Problem problem;
    const bool ok = bring(workshop, "solutions", is_data) &&
                    succeeded(workshop, folder_make(temporary, &problem), &problem) &&
                    hand_over(workshop, workshop->folder, false) &&
                    hand_over(workshop, records, true) &&
                    hand_over(workshop, temporary, true);
    free(temporary);
    return ok;
}
