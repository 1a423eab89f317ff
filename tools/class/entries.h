/* What a download holds, and what can be told from a name in it. */
#ifndef CLASS_ENTRIES_H
#define CLASS_ENTRIES_H

#include <stdbool.h>

#include "common/buffer.h"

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

bool entry_is_wanted(Wanted wanted, const char *path);

/* The path of what `folder` ("" for the top) holds under the name `raw`. Japanese
   Windows writes names in Shift_JIS, and may use backslashes. */
char *entry_path(const char *folder, const char *raw);

/* What macOS and Windows leave behind, and git's and CMake's folders. */
bool entry_is_litter(const char *path);

/* Whether a part of the path is "..". */
bool entry_leads_up(const char *path);

/* The length of the ".zip" or the like that ends a name; or 0. */
size_t entry_archive_ending(const char *name);

/* The new entry, on loan until another is added. `trouble` may be NULL. */
Entry *entries_add(Entries *entries, const char *path, const char *trouble);

void entries_free(Entries *entries);

#endif
