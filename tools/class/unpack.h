/* Reading a download, be it a folder or a zip, and the zips inside it. Nothing is
   unpacked to the disk, and no name or link that a student chose is ever followed. */
#ifndef CLASS_UNPACK_H
#define CLASS_UNPACK_H

#include "check/list.h"
#include "common/problem.h"

/* For one student. */
enum { MOST_ENTRIES = 5000, MOST_BYTES = 50 << 20, DEEPEST_ZIP = 2 };

/* A file, or an empty folder. An inner zip counts as a folder: "ann.zip/eval.c". */
typedef struct {
    char *path; /* in UTF-8, with forward slashes */
    bool is_folder;
    bool is_too_large; /* a zip past the limits, of which only a part was read */
    long long size;
    Buffer bytes;  /* only if it was wanted */
    char *trouble; /* why it could not be read, or NULL */
} Entry;

typedef struct {
    Entry *items;
    int count;
} Entries;

/* Which files are worth reading. */
typedef struct {
    bool (*by_name)(const char *name, const void *context);
    const void *context;
} Wanted;

/* Fails only if the download as a whole cannot be read. What macOS and Windows leave
   behind, and git's and CMake's folders, are passed over. */
bool unpack(const char *path, Wanted wanted, Entries *entries, Problem *problem);

/* The length of the ".zip" or the like that ends a name; or 0. */
size_t unpack_archive_ending(const char *name);

void entries_free(Entries *entries);

#endif
