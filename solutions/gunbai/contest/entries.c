#include "gunbai/contest/entries.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/hash.h"
#include "common/memory.h"
#include "common/output.h"
#include "gunbai/data/grow.h"

static bool is_entry(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending != NULL && strcasecmp(ending, ".gb") == 0;
}

/* It takes the name and the program, but not the text: a game does not need that, and
   a contest may have thousands of large scripts. */
static void add_script(Entries *entries, char *name, Program *program,
                       const TextFile *file)
{
    entries->fingerprint = hash_bytes(entries->fingerprint, file->bytes, file->length);
    program_set_apart(program);
    entries->scripts = grow_by_one(entries->scripts, entries->count, sizeof(Script));
    entries->scripts[entries->count++] = (Script){.name = name, .program = program};
}

static void add_forfeit(Entries *entries, const char *path, const Problem *problem)
{
    Buffer message = {0};
    problem_format(&message, NULL, problem);
    const int index = entries->forfeit_count++;
    entries->forfeits = grow_by_one(entries->forfeits, index, sizeof(Forfeit));
    entries->forfeits[index] = (Forfeit){
        .name = script_name(path),
        .reason = problem->line == 0
                      ? memory_string(problem->cause)
                      : string_printf("line %zu: %s", problem->line, problem->cause),
        .message = buffer_release(&message),
    };
}

/* Reading a pipe could wait for ever, and a link could lead to a rival's script. */
static bool is_plain_file(const char *path, Problem *problem)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return problem_set_errno(problem, "cannot read %s", path);
    }
    return S_ISREG(status.st_mode) ||
           problem_set(problem, "%s is %s, and an entry must be a plain file", path,
                       S_ISLNK(status.st_mode)   ? "a link"
                       : S_ISDIR(status.st_mode) ? "a folder"
                                                 : "a pipe or a device");
}

static void load_entry(Entries *entries, const char *folder, const char *name,
                       Dialect dialect)
{
    const bool has_slash = folder[0] != '\0' && folder[strlen(folder) - 1] == '/';
    char *path = string_printf("%s%s%s", folder, has_slash ? "" : "/", name);
    Script script = {0};
    Problem problem;
    if (is_plain_file(path, &problem) &&
        script_load(&script, path, dialect, &problem)) {
        add_script(entries, script.name, script.program, &script.file);
        text_file_free(&script.file);
    } else {
        add_forfeit(entries, path, &problem);
        script_free(&script);
    }
    free(path);
}

bool entries_load(Entries *entries, const char *folder, Dialect dialect,
                  Problem *problem)
{
    Names names = {0};
    bool ok =
        contest_list(folder, &names, problem) &&
        (names.count <= MOST_ENTRIES ||
         problem_set(problem, "%s holds more than %d files", folder, MOST_ENTRIES));
    for (int i = 0; ok && i < names.count; i++) {
        Names *ignored = &entries->ignored;
        if (is_entry(names.items[i])) {
            load_entry(entries, folder, names.items[i], dialect);
        } else {
            ignored->items =
                grow_by_one(ignored->items, ignored->count, sizeof(char *));
            ignored->items[ignored->count++] = script_name(names.items[i]);
        }
    }
    names_free(&names);
    entries->entrant_count = entries->count;
    if (ok && entries->count + entries->forfeit_count == 0) {
        ok = problem_set(
            problem, "%s has no entries: an entry is a file called NAME.gb", folder);
    }
    return ok;
}

bool entries_are_spared(const char *folder, const char *path, Problem *problem)
{
    Names names = {0};
    bool ok = path == NULL || contest_list(folder, &names, problem);
    for (int i = 0; ok && i < names.count; i++) {
        char *entry = string_printf("%s/%s", folder, names.items[i]);
        ok = !is_entry(names.items[i]) || output_spares(path, entry, problem);
        free(entry);
    }
    names_free(&names);
    return ok;
}

bool entries_fill(Entries *entries, int count, const char *house, Dialect dialect,
                  Problem *problem)
{
    /* Loaded even if none is needed, so that a wrong name never goes unnoticed; and
       only once, since it may come through a pipe. */
    Script model;
    bool ok = script_load(&model, house, dialect, problem);
    while (ok && entries->count < count) {
        const int number = entries->count - entries->entrant_count + 1;
        Program *program = compile_script(&model.file, dialect, problem);
        ok = program != NULL;
        if (ok) {
            add_script(entries, string_printf("%s (house %d)", model.name, number),
                       program, &model.file);
        }
    }
    script_free(&model);
    return ok;
}

void entries_free(Entries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        script_free(&entries->scripts[i]);
    }
    for (int i = 0; i < entries->forfeit_count; i++) {
        free(entries->forfeits[i].name);
        free(entries->forfeits[i].reason);
        free(entries->forfeits[i].message);
    }
    free(entries->scripts);
    free(entries->forfeits);
    names_free(&entries->ignored);
}
