/* Where a path's folder ends and its file's name begins. */
#ifndef COMMON_FILE_NAME_H
#define COMMON_FILE_NAME_H

/* The part of a path after its last slash; all of it, if it has none. */
const char *file_name(const char *path);

/* The bytes before that. It is an int to suit "%.*s". */
int file_name_offset(const char *path);

#endif
