/* Whole files and folders. On failure these return false and leave errno set. */
#ifndef CHECK_FILES_H
#define CHECK_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include "check/list.h"
#include "common/buffer.h"
#include "common/file_name.h"

/* Adds a regular file to `contents`. One longer than `limit` fails with EFBIG,
   after its first `limit` bytes have been added. */
bool file_read(const char *path, size_t limit, Buffer *contents);

/* The same, but a symbolic link is refused. */
bool file_read_unlinked(const char *path, size_t limit, Buffer *contents);

/* Writes a file whole or not at all, making the folders that lead to it. It replaces
   whatever has that name, so a path that a user typed is for common/output.h. */
bool file_write(const char *path, const char *bytes, size_t length);

bool file_copy(const char *from, const char *to);

bool file_exists(const char *path);

/* Whether the name ends in .c or .h. */
bool file_is_c(const char *path);

/* Makes a folder and those that lead to it. What comes before a ".." must exist. */
bool folder_make(const char *path);

/* Makes the folders that lead to a file. */
bool folder_make_for(const char *path);

/* A new, empty folder inside `parent`, its path for the caller to free; or NULL. */
char *folder_make_private(const char *parent);

/* The names in a folder, sorted, without "." and "..". Empty if it cannot be read. */
List folder_list(const char *path);

/* Adds the files at or below <root>/<path>, in order, as paths from `root`. */
void folder_find_files(const char *root, const char *path, List *paths);

/* Whether a folder holds more than this, however deep. Links are not followed. */
bool folder_exceeds(const char *path, long long bytes, long long files);

/* Removes a folder with all that it holds. Links are not followed. */
void folder_remove(const char *path);

#endif
