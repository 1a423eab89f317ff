#include "class/ledger.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "check/files.h"
#include "check/words.h"
#include "class/tree.h"
#include "common/hash.h"

#define FORMAT "data-first-ledger "
#define HEADING FORMAT "1\n"

enum { LARGEST_OF_OURS = 256 << 20 };

/* Adds all but folders. A link is an entry like any other, and is not followed. */
static void find_entries(const char *folder, const char *path, List *paths)
{
    char *whole = string_printf("%s/%s", folder, path);
    struct stat status;
    const bool exists = lstat(whole, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        List names = folder_list(whole);
        for (int i = 0; i < names.count; i++) {
            char *inner = string_printf("%s/%s", path, names.items[i]);
            find_entries(folder, inner, paths);
            free(inner);
        }
        list_free(&names);
    } else if (exists) {
        list_add(paths, path);
    }
    free(whole);
}

static List entries_of(const Ledger *ledger)
{
    List paths = {0};
    for (const char *const *name = ledger->names; *name != NULL; name++) {
        find_entries(ledger->folder, *name, &paths);
    }
    return paths;
}

/* A file's line is a hash of its path and its bytes. NULL for what we never write. */
static char *line_for(const Ledger *ledger, const char *path)
{
    char *whole = string_printf("%s/%s", ledger->folder, path);
    Buffer bytes = {0};
    char *line = NULL;
    if (file_read_unlinked(whole, LARGEST_OF_OURS, &bytes)) {
        const uint64_t hash =
            hash_bytes(hash_text(0, path), buffer_text(&bytes), bytes.length);
        line = string_printf("%016" PRIx64 "\n", hash);
    }
    buffer_free(&bytes);
    free(whole);
    return line;
}

/* With no ledger, nothing is known to be ours. */
static Buffer text_of(const Ledger *ledger)
{
    Buffer text = {0};
    Problem unread;
    tree_read(ledger->folder, ledger->path, &text, &unread);
    return text;
}

bool ledger_is_known(const Ledger *ledger, Problem *problem)
{
    Buffer text = text_of(ledger);
    const bool is_newer = starts_with(buffer_text(&text), FORMAT) &&
                          !starts_with(buffer_text(&text), HEADING);
    buffer_free(&text);
    return !is_newer ||
           problem_set(problem, "%s was written by a newer release", ledger->folder);
}

bool ledger_write(const Ledger *ledger, Problem *problem)
{
    Buffer text = {0};
    buffer_add(&text, HEADING);
    List paths = entries_of(ledger);
    for (int i = 0; i < paths.count; i++) {
        char *line = line_for(ledger, paths.items[i]);
        buffer_add(&text, line != NULL ? line : "");
        free(line);
    }
    list_free(&paths);
    return tree_write(ledger->folder, ledger->path, &text, problem);
}

static char *unused_folder(const Ledger *ledger)
{
    for (int number = 1;; number++) {
        char *path = string_printf("%s/kept-%d", ledger->folder, number);
        if (!file_exists(path)) {
            return path;
        }
        free(path);
    }
}

static bool move(const char *from_root, const char *path, const char *to_root,
                 Problem *problem)
{
    char *from = string_printf("%s/%s", from_root, path);
    char *to = string_printf("%s/%s", to_root, path);
    const bool ok = (folder_make_for(to) && rename(from, to) == 0) ||
                    problem_set_errno(problem, "cannot move %s to %s", from, to);
    free(to);
    free(from);
    return ok;
}

bool ledger_set_aside(const Ledger *ledger, char **kept, Problem *problem)
{
    Buffer text = text_of(ledger);
    List paths = entries_of(ledger);
    *kept = NULL;
    bool ok = true;
    for (int i = 0; ok && i < paths.count; i++) {
        char *line = line_for(ledger, paths.items[i]);
        if (line == NULL || !contains(buffer_text(&text), line)) {
            *kept = *kept != NULL ? *kept : unused_folder(ledger);
            ok = move(ledger->folder, paths.items[i], *kept, problem);
        }
        free(line);
    }
    list_free(&paths);
    buffer_free(&text);
    return ok;
}
