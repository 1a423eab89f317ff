#include "check/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check/words.h"
#include "common/memory.h"

static bool read_all(int file, size_t limit, Buffer *contents)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    char chunk[BUFSIZ];
    ssize_t got = 0;
    while ((got = read(file, chunk, sizeof chunk)) > 0) {
        if ((size_t)got > limit) {
            buffer_add_bytes(contents, chunk, limit);
            errno = EFBIG;
            return false;
        }
        buffer_add_bytes(contents, chunk, (size_t)got);
        limit -= (size_t)got;
    }
    return got == 0;
}

static bool read_with(int flags, const char *path, size_t limit, Buffer *contents)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | flags);
    if (file < 0) {
        return false;
    }
    const bool whole = read_all(file, limit, contents);
    const int cause = errno;
    close(file);
    errno = cause;
    return whole;
}

bool file_read(const char *path, size_t limit, Buffer *contents)
{
    return read_with(0, path, limit, contents);
}

bool file_read_unlinked(const char *path, size_t limit, Buffer *contents)
{
    return read_with(O_NOFOLLOW, path, limit, contents);
}

bool folder_make_for(const char *path)
{
    const size_t length = (size_t)file_name_offset(path);
    char *folder = memory_slice(path, length);
    const bool made = length == 0 || folder_make(folder);
    free(folder);
    return made;
}

static bool write_all(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool written = length == 0 || fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

bool file_write(const char *path, const char *bytes, size_t length)
{
    char *draft = string_printf("%s.%ld.part", path, (long)getpid());
    const bool written = folder_make_for(path) && write_all(draft, bytes, length) &&
                         rename(draft, path) == 0;
    const int cause = errno;
    if (!written) {
        remove(draft);
    }
    free(draft);
    errno = cause;
    return written;
}

bool file_copy(const char *from, const char *to)
{
    Buffer bytes = {0};
    const bool copied =
        file_read(from, SIZE_MAX, &bytes) && file_write(to, bytes.bytes, bytes.length);
    buffer_free(&bytes);
    return copied;
}

bool file_is_c(const char *path)
{
    return ends_with(path, ".c") || ends_with(path, ".h");
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* "new/../old" is nowhere until `new` is made, and is then a folder that the caller has
   had no chance to look into. */
static bool climbs_out_of_nothing(const char *path)
{
    char *part = string_printf("%s/", path);
    bool found = false;
    for (char *at = strstr(part, "/../"); at != NULL && !found;
         at = strstr(at + 1, "/../")) {
        *at = '\0';
        found = at != part && !file_exists(part);
        *at = '/';
    }
    free(part);
    return found;
}

bool folder_make(const char *path)
{
    if (climbs_out_of_nothing(path)) {
        errno = ENOENT;
        return false;
    }
    char *part = string_printf("%s/", path);
    bool made = true;
    for (char *slash = strchr(part + 1, '/'); made && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = file_exists(part) || mkdir(part, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(part);
    return made;
}

char *folder_make_private(const char *parent)
{
    char *path = string_printf("%s/XXXXXX", parent);
    if (!folder_make(parent) || mkdtemp(path) == NULL) {
        free(path);
        return NULL;
    }
    return path;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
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
    if (names.count > 0) {
        qsort(names.items, (size_t)names.count, sizeof(char *), compare_names);
    }
    return names;
}

void folder_find_files(const char *root, const char *path, List *paths)
{
    char *whole = string_printf("%s/%s", root, path);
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
    if (access(path, R_OK | W_OK | X_OK) != 0) {
        fchmodat(AT_FDCWD, path, 0700, AT_SYMLINK_NOFOLLOW);
    }
    return folder_list(path);
}

static bool spend(const char *path, long long *bytes, long long *files)
{
    struct stat status = {0};
    List names = open_up(path, &status);
    *bytes -= status.st_size;
    *files -= 1;
    bool within = *bytes >= 0 && *files >= 0;
    for (int i = 0; within && i < names.count; i++) {
        char *inner = string_printf("%s/%s", path, names.items[i]);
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
        char *inner = string_printf("%s/%s", path, names.items[i]);
        folder_remove(inner);
        free(inner);
    }
    list_free(&names);
    remove(path);
}
