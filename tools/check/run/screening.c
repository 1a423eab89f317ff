#include "check/run/screening.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

enum { TOOL_SECONDS = 120 };

typedef struct {
    const Workshop *workshop;
    void (*confine)(const Workshop *workshop, Process *process);
    Buffer support; /* the text of tests/support */
    Buffer answer;  /* and of the book's files for this step */
} Screen;

/* What objdump has said so far of one object. */
typedef struct {
    const char *path;
    bool is_learners; /* and not the book's, compiled with the learner's type */
    bool is_sanitized;
    unsigned long constructor_bytes;
    bool starts_early; /* in some other way */
    List used;
    List defined;
} Object;

/* `starts` are separated by spaces. */
static bool starts_with_any(const char *name, const char *starts)
{
    List all = list_split(starts, ' ');
    bool found = false;
    for (int i = 0; i < all.count; i++) {
        found = found || starts_with(name, all.items[i]);
    }
    list_free(&all);
    return found;
}

/* In formatted C, a function that other files can call is named in a line that starts
   in column 0, and not with `static`. */
static bool defines(const Buffer *code, const char *name)
{
    const char *text = buffer_text(code);
    for (const char *at = strstr(text, name); at != NULL; at = strstr(at + 1, name)) {
        const char *line = at;
        while (line > text && line[-1] != '\n') {
            line--;
        }
        if (at > line && strchr(" *", at[-1]) != NULL && at[strlen(name)] == '(' &&
            name_length(line) > 0 && !starts_with(line, "static")) {
            return true;
        }
    }
    return false;
}

/* We are linked with the C library ourselves. */
static bool is_of_library(const char *name)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    const bool found = dlsym(program, name) != NULL && strcmp(name, "main") != 0;
    dlclose(program);
    return found;
}

/* "  7 .init_array.00099 00000008  0000000000000000 ..." */
static void read_section(Object *object, const char *line)
{
    const char *name = line + strspn(line, " 0123456789");
    if (starts_with(name, ".init_array")) {
        object->constructor_bytes += strtoul(name + strcspn(name, " "), NULL, 16);
    } else if (starts_with_any(name, ".init .preinit_array .ctors")) {
        object->starts_early = true;
    }
}

/* "0000000000000000 g     F .text<tab>0000000000000015 world_go" */
static void read_symbol(Object *object, const Snapshot *snapshot, const char *line)
{
    enum { FLAG_COUNT = 7, INDIRECT_FLAG = 4, FILE_FLAG = 6 };
    const char *flags = strchr(line, ' ');
    const char *name = strrchr(line, ' ');
    if (flags == NULL || strlen(++flags) <= FLAG_COUNT || *++name == '\0') {
        return;
    }
    object->starts_early |= flags[INDIRECT_FLAG] == 'i';
    if (starts_with(flags + FLAG_COUNT, " *UND*")) {
        list_add(&object->used, name);
        object->is_sanitized |= strcmp(name, "__asan_init") == 0;
    } else if (flags[0] != 'l') {
        list_add(&object->defined, name);
    }
    for (int i = 0; flags[FILE_FLAG] == 'f' && i < snapshot->count; i++) {
        object->is_learners |= strcmp(name, file_name(snapshot->files[i].path)) == 0;
    }
}

static const char *forbidden_name(const Screen *screen, const Object *object)
{
    for (int i = 0; object->is_learners && i < object->used.count; i++) {
        const char *name = object->used.items[i];
        if (starts_with_any(name,
                            "__lsan_ __real_ __wrap_ __start_ criterion_ cr_ cri_ "
                            "bxf_ dlsym dlvsym") ||
            (defines(&screen->support, name) && !is_of_library(name))) {
            return name;
        }
    }
    for (int i = 0; i < object->defined.count; i++) {
        if (starts_with_any(
                object->defined.items[i],
                "__asan_ __lsan_ __ubsan_ __sanitizer_ __wrap_ criterion_")) {
            return object->defined.items[i];
        }
    }
    return NULL;
}

/* Takes over `tool`, and leaves what it printed in `output`. */
static bool run_tool(const Screen *screen, Process tool, Buffer *output)
{
    const Workshop *workshop = screen->workshop;
    tool.folder = workshop->folder;
    tool.seconds = TOOL_SECONDS;
    list_add(&tool.environment, "LC_ALL=C");
    screen->confine(workshop, &tool);
    process_run_all(&tool, 1, 1, workshop->options->cancel);
    buffer_add(output, buffer_text(&tool.output));
    const bool ok =
        process_succeeded(&tool) ||
        verdict_stop(
            workshop->verdict,
            tool.end == PROCESS_CANCELLED ? OUTCOME_CANCELLED : OUTCOME_FAULT,
            "objdump or objcopy, of binutils, could not read the compiled code.");
    process_free(&tool);
    return ok;
}

static bool hide_library_names(const Screen *screen, const Object *object)
{
    Process tool = {0};
    list_add(&tool.command, "objcopy");
    for (int i = 0; i < object->defined.count; i++) {
        const char *name = object->defined.items[i];
        if (is_of_library(name) && !defines(&screen->answer, name)) {
            list_addf(&tool.command, "--localize-symbol=%s", name);
        }
    }
    if (tool.command.count == 1) {
        process_free(&tool);
        return true;
    }
    list_add(&tool.command, object->path);
    Buffer output = {0};
    const bool ok = run_tool(screen, tool, &output);
    buffer_free(&output);
    return ok;
}

/* AddressSanitizer gives each object one constructor of its own. */
static bool judge(const Screen *screen, const Object *object)
{
    Verdict *verdict = screen->workshop->verdict;
    if (object->starts_early ||
        object->constructor_bytes > (object->is_sanitized ? sizeof(void *) : 0)) {
        return verdict_stop(verdict, OUTCOME_NOT_BUILT,
                            "Your file has code that would run before main.\n"
                            "Only the tests may call your functions.");
    }
    const char *name = forbidden_name(screen, object);
    if (name != NULL) {
        return verdict_stop(verdict, OUTCOME_NOT_BUILT,
                            "Your file uses %s, which belongs to the tests.\n"
                            "An answer may use the C library and the book's headers.",
                            name);
    }
    return hide_library_names(screen, object);
}

/* `*next` is at the line that names the object, and is moved past its last. */
static bool screen_object(const Screen *screen, const char *path, const List *lines,
                          int *next)
{
    Object object = {.path = path};
    bool in_symbols = false;
    for (++*next; *next < lines->count; ++*next) {
        const char *line = lines->items[*next];
        if (starts_with(line, screen->workshop->folder)) {
            break;
        }
        if (in_symbols) {
            read_symbol(&object, &screen->workshop->snapshot, line);
        } else {
            read_section(&object, line);
        }
        in_symbols = in_symbols || strcmp(line, "SYMBOL TABLE:") == 0;
    }
    const bool ok = judge(screen, &object);
    list_free(&object.used);
    list_free(&object.defined);
    return ok;
}

static void read_the_books_code(Screen *screen)
{
    const Workshop *workshop = screen->workshop;
    const char *root = workshop->course->root;
    List paths = {0};
    folder_find_files(root, "tests/support", &paths);
    for (int i = 0; i < paths.count; i++) {
        if (file_is_c(paths.items[i])) {
            file_read_in(root, paths.items[i], &screen->support, NULL);
        }
    }
    list_free(&paths);
    for (int i = 0; i < workshop->snapshot.count; i++) {
        char *path = path_join("solutions", workshop->snapshot.files[i].name);
        file_read_in(root, path, &screen->answer, NULL);
        free(path);
    }
}

bool screening_passes(const Workshop *workshop, const List *objects,
                      void (*confine)(const Workshop *workshop, Process *process))
{
    List own = {0};
    for (int i = 0; i < objects->count; i++) {
        if (starts_with(objects->items[i], workshop->folder)) {
            list_add_once(&own, objects->items[i]);
        }
    }
    if (own.count == 0) {
        return true;
    }
    Screen screen = {.workshop = workshop, .confine = confine};
    read_the_books_code(&screen);
    Process objdump = {.command = list_split("objdump -h -t -w", ' ')};
    list_add_all(&objdump.command, &own);
    Buffer output = {0};
    bool ok = run_tool(&screen, objdump, &output);
    const char *first = strstr(buffer_text(&output), workshop->folder);
    List lines = list_split(first != NULL ? first : "", '\n');
    for (int i = 0, next = 0; ok && i < own.count; i++) {
        ok = screen_object(&screen, own.items[i], &lines, &next);
    }
    list_free(&lines);
    buffer_free(&output);
    buffer_free(&screen.answer);
    buffer_free(&screen.support);
    list_free(&own);
    return ok;
}
