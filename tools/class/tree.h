/* Reading, writing and copying files below a folder, with failures put into words. */
#ifndef CLASS_TREE_H
#define CLASS_TREE_H

#include "check/list.h"
#include "common/problem.h"

/* In these two, a NULL `root` means that `path` stands alone. */
bool tree_read(const char *root, const char *path, Buffer *text, Problem *problem);

/* Frees `text`, whether or not it could be written. */
bool tree_write(const char *root, const char *path, Buffer *text, Problem *problem);

/* Copies a file. One that could be run still can. */
bool tree_copy(const char *from_root, const char *from, const char *to_root,
               const char *to, Problem *problem);

/* Copies each path from one root to the other. */
bool tree_copy_all(const char *from_root, const List *paths, const char *to_root,
                   Problem *problem);

bool tree_has(const char *root, const char *path);
void tree_remove(const char *root, const char *path);

#endif
