#include "class/tree.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "check/files.h"
#include "common/memory.h"

static char *join(const char *root, const char *path)
{
    return root == NULL ? memory_string(path) : string_printf("%s/%s", root, path);
}

bool tree_read(const char *root, const char *path, Buffer *text, Problem *problem)
{
    char *whole = join(root, path);
    const bool ok = file_read(whole, SIZE_MAX, text) ||
                    problem_set_errno(problem, "cannot read %s", whole);
    free(whole);
    return ok;
}

bool tree_write(const char *root, const char *path, Buffer *text, Problem *problem)
{
    char *whole = join(root, path);
    const bool ok = file_write(whole, text->bytes, text->length) ||
                    problem_set_errno(problem, "cannot write %s", whole);
    free(whole);
    buffer_free(text);
    return ok;
}

bool tree_copy(const char *from_root, const char *from, const char *to_root,
               const char *to, Problem *problem)
{
    Buffer bytes = {0};
    char *source = join(from_root, from);
    char *copy = join(to_root, to);
    struct stat facts;
    bool ok = tree_read(NULL, source, &bytes, problem) &&
              tree_write(NULL, copy, &bytes, problem);
    if (ok && stat(source, &facts) == 0 && (facts.st_mode & S_IXUSR) != 0) {
        ok = chmod(copy, 0755) == 0 ||
             problem_set_errno(problem, "cannot make %s executable", copy);
    }
    free(copy);
    free(source);
    buffer_free(&bytes);
    return ok;
}

bool tree_copy_all(const char *from_root, const List *paths, const char *to_root,
                   Problem *problem)
{
    bool ok = true;
    for (int i = 0; ok && i < paths->count; i++) {
        ok = tree_copy(from_root, paths->items[i], to_root, paths->items[i], problem);
    }
    return ok;
}

bool tree_has(const char *root, const char *path)
{
    char *whole = join(root, path);
    const bool found = file_exists(whole);
    free(whole);
    return found;
}

void tree_remove(const char *root, const char *path)
{
    char *whole = join(root, path);
    folder_remove(whole);
    free(whole);
}
