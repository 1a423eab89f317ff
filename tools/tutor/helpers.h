/* Other programs that the tutor calls on: the course's scripts, a pager, a browser. */
#ifndef TUTOR_HELPERS_H
#define TUTOR_HELPERS_H

#include "check/course.h"
#include "common/buffer.h"

/* Runs a program on our terminal, and returns its status as a shell would. */
int helper_run(const List *command);

/* The same for a line of shell. `words` end with NULL, and are its $1, $2 and so on,
   so that no path is ever read as shell. */
int helper_shell(const char *script, const char *const *words);

/* Whether a program of this name is on PATH. */
bool helper_exists(const char *name);

/* Has tools/setup install a group of packages, and says whether they are there now.
   It asks first on a terminal, and says what to type if it may not install. */
bool helper_install(const Course *course, const char *group);

/* Runs book/build with `words`, which end with NULL, and keeps what it prints. */
bool helper_book(const Course *course, const char *const *words, Buffer *output);

/* Builds a form of the book, or with "page" one `file` of it, and says where it is.
   Returns an exit status. */
int helper_show_book(const Course *course, const char *form, const char *file,
                     bool open);

/* Opens a file in the web browser, and does not wait. */
void helper_browse(const char *path);

/* Whether there is a terminal, and a pager to use on it. */
bool helper_has_pager(void);

/* Shows text in the pager if there is one, and otherwise prints it. */
int helper_page(const Course *course, const char *text);

#endif
