/* Reading a download, be it a folder or a zip, and the zips inside it. Nothing is
   unpacked to the disk, and no name or link that a student chose is ever followed. */
#ifndef CLASS_UNPACK_H
#define CLASS_UNPACK_H

#include "class/entries.h"
#include "common/problem.h"

/* Fails only if the download as a whole cannot be read. */
bool unpack(const char *path, Wanted wanted, Entries *entries, Problem *problem);

#endif
