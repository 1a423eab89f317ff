/* Writing zip files. */
#ifndef CLASS_PACK_H
#define CLASS_PACK_H

#include "check/list.h"
#include "common/problem.h"

/* Writes <root>/<zip>, holding the files at `paths` below `root` under those names. */
bool pack_zip(const char *root, const List *paths, const char *zip, Problem *problem);

#endif
