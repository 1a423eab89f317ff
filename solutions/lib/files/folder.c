#include "lib/files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "lib/files/path.h"

/* "new/../old" is nowhere until `new` is made, and is then a folder that the caller has
   had no chance to look into. */
static bool climbs_out_of_nothing(const char *path)
{
    char *part = string_printf("%s/", path);
    bool found = false;
    for (char *at = strstr(part, "/../"); at != NULL && !found;
         at = strstr(at + 1, "/../")) {
        *at = '\0';
        found = at != part && access(part, F_OK) != 0;
        *at = '/';
    }
    free(part);
    return found;
}

bool folder_make(const char *path, Problem *problem)
{
    if (climbs_out_of_nothing(path)) {
        errno = ENOENT;
        return problem_set_errno(problem, "cannot make the folder %s", path);
    }
    char *part = string_printf("%s/", path);
    bool made = true;
    for (char *slash = strchr(part + 1, '/'); made && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = access(part, F_OK) == 0 || mkdir(part, 0777) == 0 || errno == EEXIST ||
               problem_set_errno(problem, "cannot make the folder %s", path);
        *slash = '/';
    }
    free(part);
    return made;
}

bool folder_make_for(const char *path, Problem *problem)
{
    const int length = file_name_offset(path);
    char *folder = memory_slice(path, length > 1 ? (size_t)length - 1 : 0);
    const bool made = folder[0] == '\0' || folder_make(folder, problem);
    free(folder);
    return made;
}

char *folder_make_private(const char *parent, Problem *problem)
{
    if (!folder_make(parent, problem)) {
        return NULL;
    }
    char *path = path_join(parent, "XXXXXX");
    if (mkdtemp(path) == NULL) {
        problem_set_errno(problem, "cannot write in %s", parent);
        free(path);
        return NULL;
    }
    return path;
}

List folder_list(const char *path)
{
    List names = {0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return names;
    }
    for (struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            list_add(&names, entry->d_name);
        }
    }
    closedir(folder);
    list_sort(&names);
    return names;
}

void folder_find_files(const char *root, const char *path, List *paths)
{
    char *whole = path_join(root, path);
    struct stat status;
    if (stat(whole, &status) == 0 && S_ISREG(status.st_mode)) {
        list_add(paths, path);
    }
    List names = folder_list(whole);
    for (int i = 0; i < names.count; i++) {
        char *inner =
            string_printf("%s%s%s", path, *path != '\0' ? "/" : "", names.items[i]);
        folder_find_files(root, inner, paths);
        free(inner);
    }
    list_free(&names);
    free(whole);
}

/* The names in `path` if it is a folder, and not a link to one. Tested code may have
   left it locked, so it is opened up first. */
static List open_up(const char *path, struct stat *status)
{
    if (lstat(path, status) != 0 || !S_ISDIR(status->st_mode)) {
        return (List){0};
    }
    const bool is_open = access(path, R_OK | W_OK | X_OK) == 0 ||
                         fchmodat(AT_FDCWD, path, 0700, AT_SYMLINK_NOFOLLOW) == 0;
    return is_open ? folder_list(path) : (List){0};
}

static bool spend(const char *path, long long *bytes, long long *files)
{
    struct stat status = {0};
    List names = open_up(path, &status);
    *bytes -= status.st_size;
    *files -= 1;
    bool within = *bytes >= 0 && *files >= 0;
    for (int i = 0; within && i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        within = spend(inner, bytes, files);
        free(inner);
    }
    list_free(&names);
    return within;
}

bool folder_exceeds(const char *path, long long bytes, long long files)
{
    return !spend(path, &bytes, &files);
}

void folder_remove(const char *path)
{
    struct stat status;
    List names = open_up(path, &status);
    for (int i = 0; i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        folder_remove(inner);
        free(inner);
    }
    list_free(&names);
    remove(path);
}

void folder_remove_in(const char *root, const char *path)
{
    char *whole = path_join(root, path);
    folder_remove(whole);
    free(whole);
}
