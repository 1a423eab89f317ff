/* A script's lines by number, and its instructions beside them. */
#ifndef GUNBAI_LISTING_H
#define GUNBAI_LISTING_H

#include <stdio.h>

#include "common/text_file.h"
#include "gunbai/data/program.h"

typedef struct {
    Slice *lines; /* from lines[1]; they borrow the file's text */
    int count;
} Listing;

Listing listing_new(const TextFile *file);
void listing_free(Listing *listing);

/* The text of a line, without its newline; empty if there is no such line. */
Slice listing_line(const Listing *listing, int line);

/* Prints every instruction, under the line that it came from, and what its
   slots are. */
void listing_print_code(FILE *out, const Listing *listing, const Program *program);

#endif
