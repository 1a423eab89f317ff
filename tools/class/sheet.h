/* A CSV file as a spreadsheet saved it: with commas, semicolons or tabs; in UTF-8,
   UTF-16, Shift_JIS or Latin-1; with any line ending. */
#ifndef CLASS_SHEET_H
#define CLASS_SHEET_H

#include "check/list.h"
#include "common/problem.h"

/* Empty rows are left out, and so are the spaces round a cell. */
typedef struct {
    List *rows;
    int count;
} Sheet;

/* Free the sheet even if these fail. */
bool sheet_read(Sheet *sheet, const char *path, Problem *problem);
bool sheet_parse(Sheet *sheet, const char *name, const char *text, Problem *problem);

/* "" for a cell that is not there. */
const char *sheet_cell(const Sheet *sheet, int row, int column);

/* The column whose cell in `row` is `heading`, in any letter case; or -1. */
int sheet_column(const Sheet *sheet, int row, const char *heading);

void sheet_free(Sheet *sheet);

#endif
