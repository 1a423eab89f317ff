/* Text for people. The tutor always writes it with colours and symbols, and a Look
   takes out whatever the reader's terminal, file or pipe would not want. */
#ifndef TUTOR_LOOK_H
#define TUTOR_LOOK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "common/buffer.h"

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define DIM "\033[2m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define CYAN "\033[36m"

typedef struct {
    bool colour;
    bool symbols; /* if not, each has a stand-in from ASCII */
} Look;

/* What suits `stream`, going by NO_COLOR, TERM and the locale. */
Look look_of(FILE *stream);

/* The bytes of the colour code with which `text` begins, or 0. */
size_t look_code_length(const char *text);

void look_add(Buffer *out, Look look, const char *text);

/* Like fprintf, in the look of the stream. */
void say(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
