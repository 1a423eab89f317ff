/* Whose a file is, from the name that it has at the top of a download:

       Canvas   doejane[_LATE]_<user id>_<attachment id>_eval.c
                [LATE_]anon_<code>_<attachment id>_eval.c      ..._<user id>_text.html
       Moodle   Jane Doe_<participant>_assignsubmission_file[_]/   ..._file_eval.c
       others   jane/   jane.zip */
#ifndef CLASS_SENDER_H
#define CLASS_SENDER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { ORIGIN_PLAIN, ORIGIN_CANVAS, ORIGIN_MOODLE } Origin;

typedef struct {
    Origin origin;
    char *name;
    char *id; /* "" if the download has none */
    bool late;
    size_t length; /* of the part of the name that the course system added */
} Sender;

/* `is_file` is true of a zip. */
Sender sender_of(const char *name, bool is_file);

bool sender_is_same(const Sender *one, const Sender *other);

void sender_free(Sender *sender);

#endif
