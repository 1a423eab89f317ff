#include "check/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool file_read(const char *path, size_t limit, Buffer *contents)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const bool whole = read_all(file, limit, contents);
    const int cause = errno;
    close(file);
    errno = cause;
    return whole;
}

static bool make_folder_of(const char *path)
{
    const size_t length = (size_t)(file_name(path) - path);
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
    const bool written = make_folder_of(path) && write_all(draft, bytes, length) &&
                         rename(draft, path) == 0;
    const int cause = errno;
    if (!written) {
        remove(draft);
    }
    free(draft);
    errno = cause;
    return written;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

bool folder_make(const char *path)
{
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

static int remove_entry(const char *path, const struct stat *status, int kind,
                        struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
