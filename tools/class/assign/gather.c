#include "class/assign/gather.h"

#include <stdlib.h>
#include <string.h>

#include "check/course/includes.h"
#include "check/course/layouts.h"
#include "check/course/printers.h"
#include "check/recipes.h"
#include "check/run/testing.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"
#include "tutor/lesson.h"

static void add_closure(const Course *course, const List *others, List *paths)
{
    Includes includes = {.course = course};
    includes_add_library(&includes, others, paths);
    List all = {0};
    list_add_all(&all, others);
    list_add_all(&all, paths);
    includes_close(&includes, &all);
    for (int i = others->count; i < all.count; i++) {
        list_add_once(paths, all.items[i]);
    }
    list_free(&all);
    includes_free(&includes);
}

/* Whether a string is a path through a folder, spelt in the one way that gather_owner
   knows. By any other spelling, an answer would be copied as if it were nobody's. */
static bool is_plain_path(const char *text)
{
    return text[0] != '/' && strcspn(text, "/") < strcspn(text, "%") &&
           !contains(text, "//") && !contains(text, "./");
}

/* "gunbai/bots/idle.gb" names a file, and "gunbai/bots/%s.gb" all in its folder. */
static void add_data_named(const Course *course, const char *literal, List *paths)
{
    char *start = string_printf("solutions/%.*s", (int)strcspn(literal, "%"), literal);
    char *folder = memory_slice(start, (size_t)(file_name(start) - start) - 1);
    const bool is_pattern = strchr(literal, '%') != NULL || ends_with(literal, "/");
    List found = {0};
    folder_find_files(course->root, folder, &found);
    for (int i = 0; i < found.count; i++) {
        const char *path = found.items[i];
        if (!file_is_c(path) && !starts_with(path, PROJECT_ANSWERS) &&
            (is_pattern ? starts_with(path, start) : strcmp(path, start) == 0)) {
            list_add_once(paths, path);
        }
    }
    list_free(&found);
    free(folder);
    free(start);
}

/* Tests reach bots and strategies through step_file, which takes a name as a string. */
static void add_data(const Course *course, const char *source, List *paths)
{
    Buffer text = {0};
    Problem unread; /* copying the file will say so */
    file_read_in(source[0] == '/' ? NULL : course->root, source, &text, &unread);
    List pieces = list_split(buffer_text(&text), '"');
    for (int i = 0; i < pieces.count; i++) {
        const char *piece = pieces.items[i];
        if (strpbrk(piece, " \n") == NULL && is_plain_path(piece) &&
            !file_is_c(piece)) {
            add_data_named(course, piece, paths);
        }
    }
    list_free(&pieces);
    buffer_free(&text);
}

static void add_own_files(const Step *step, List *paths)
{
    for (int i = 0; i < step->files.names.count; i++) {
        list_addf(paths, "solutions/%s", step->files.names.items[i]);
        list_addf(paths, "steps/%s", step->files.paths.items[i]);
    }
}

static void add_try(const Course *course, const Step *step, List *paths)
{
    if (lesson_has_try(course, step)) {
        list_addf(paths, "chapters/%s/try.c", step->folder);
    }
}

/* The checker builds these into the learner's program or their tests, or beside them.
 */
static void add_for_whole_program(const Course *course, const Step *step, List *paths)
{
    list_add(paths, "tests/support/project/counter.c");
    list_add(paths, SANDBOX_INIT);
    List own_tests = testing_requests(course, step, "OWN_TESTS_IN");
    char *given = testing_given_folder(step);
    if (own_tests.count > 0) {
        folder_find_files(course->root, given, paths);
    }
    free(given);
    list_free(&own_tests);
}

void gather_step(const Course *course, const Step *step, const List *more, List *paths)
{
    List found = testing_sources(course, step);
    if (step->program.name != NULL) {
        add_for_whole_program(course, step, &found);
    } else {
        List printers = printers_for(course, step);
        list_add_all(&found, &printers);
        list_free(&printers);
    }
    add_own_files(step, &found);
    add_try(course, step, &found);
    add_closure(course, more, &found);
    layouts_add_twins(course, &found);
    add_closure(course, more, &found);
    for (int i = 0; i < more->count; i++) {
        add_data(course, more->items[i], paths);
    }
    for (int i = 0; i < found.count; i++) {
        const char *path = found.items[i];
        list_add_once(paths, path);
        if (starts_with(path, "tests/") || starts_with(path, "chapters/")) {
            add_data(course, path, paths);
        }
    }
    list_free(&found);
}

void gather_game(const Course *course, const Chapter *chapter, List *paths)
{
    List generated = {0};
    for (int i = 0; i < chapter->sources.count; i++) {
        const char *source = chapter->sources.items[i];
        list_add(source[0] == '/' ? &generated : paths, source);
    }
    add_closure(course, &generated, paths);
    for (int i = 0; i < generated.count; i++) {
        add_data(course, generated.items[i], paths);
    }
    list_free(&generated);
}

void gather_project_answer(const Course *course, const Step *step, List *paths)
{
    const List *folders = &step->program.answer;
    List found = {0};
    if (step_is_in_project(step)) {
        folder_find_files(course->root, folders->items[folders->count - 1], &found);
    }
    for (int i = 0; i < found.count; i++) {
        list_add_once(paths, found.items[i]);
    }
    list_free(&found);
}

void gather_tools(const Course *course, bool with_class_tools, List *paths)
{
    static const char *const parts[] = {
        "tutor",
        "LICENSE",
        ".clangd",
        ".clang-format",
        ".gitignore",
        ".vscode",
        ".devcontainer",
        "tools/setup",
        "tools/packages.txt",
        "tools/cmake",
        "tools/check",
        "tools/tutor",
        "solutions/common/CMakeLists.txt",
        "solutions/lib/CMakeLists.txt",
    };
    List found = {0};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        folder_find_files(course->root, parts[i], &found);
    }
    if (with_class_tools) {
        folder_find_files(course->root, "tools/class", &found);
    }
    add_closure(course, &(List){0}, &found);
    for (int i = 0; i < found.count; i++) {
        list_add_once(paths, found.items[i]);
    }
    list_free(&found);
}

static bool is_file_of(const Step *step, const char *name)
{
    return list_has(&step->files.names, name);
}

bool gather_reaches(const Course *course, const Step *step, const Step *other)
{
    Includes includes = {.course = course};
    List reached = {0};
    list_add_all(&reached, &step->tests);
    add_own_files(step, &reached);
    add_try(course, step, &reached);
    bool found = false;
    for (int i = 0; i < reached.count && !found; i++) {
        includes_close(&includes, &reached);
        const char *path = reached.items[i];
        if (starts_with(path, "solutions/")) {
            found = is_file_of(other, path + strlen("solutions/"));
            char *source = string_printf("%.*sc", (int)strlen(path) - 1, path);
            list_add_once(&reached, source);
            free(source);
        }
    }
    list_free(&reached);
    includes_free(&includes);
    return found;
}

const Step *gather_owner(const Course *course, const char *path)
{
    const char *name = starts_with(path, "solutions/") ? strchr(path, '/') + 1 : NULL;
    for (int i = 0; i < course->stand_ins.count; i++) {
        const char *folder = course->stand_ins.items[i];
        if (starts_with(path, folder) && path[strlen(folder)] == '/') {
            name = path + strlen(folder) + 1;
        }
    }
    for (int i = 0; name != NULL && i < course->step_count; i++) {
        if (!course->steps[i].is_all && is_file_of(&course->steps[i], name)) {
            return &course->steps[i];
        }
    }
    return NULL;
}
