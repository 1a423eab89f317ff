/* Files that are written whole or not at all.

   What is printed goes to a hidden file in the same folder, which takes the real name
   only when all of it is safely on the disk. A full disk or Ctrl-C leaves the old file
   as it was, and nothing else behind. Not for WebAssembly.

       Output output;
       if (!output_open(&output, path, problem)) {
           return false;
       }
       fprintf(output.stream, ...);
       return output_commit(&output, problem);

   Open it before a long run, and a bad path is found before the work is done. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "common/problem.h"

typedef struct {
    FILE *stream;
    char *name;    /* as the user wrote it */
    char *target;  /* the file to replace, with links followed */
    char *partial; /* the hidden file; NULL when writing straight to a pipe or device */
} Output;

/* "-" and "/dev/stdout" are standard output. On failure there is nothing to abandon. */
bool output_open(Output *output, const char *path, Problem *problem);

/* Closes `output`, and puts the file in its place unless any write failed. */
bool output_commit(Output *output, Problem *problem);

/* Closes `output` and keeps the old file. Harmless if it is closed already, or {0}. */
void output_abandon(Output *output);

/* Opens, writes and commits. */
bool output_write(const char *path, const char *bytes, size_t length, Problem *problem);

/* Where to print for people when a file has gone to standard output: standard error.
   But if the pipe's reader has left, that too goes down the pipe, and we end quietly.
 */
FILE *output_aside(void);

/* Fails if the two paths name one file, so that writing to one would lose what the
   other is for. Either may be NULL. Pipes and devices can be shared. */
bool output_is_apart(const char *path, const char *other, Problem *problem);

/* The same for a file that was read. It need not exist, since a name may be that of
   something built in. */
bool output_spares(const char *path, const char *input, Problem *problem);

#endif
