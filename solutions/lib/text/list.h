/* A list of strings that owns them. `List list = {0};` is an empty one. */
#ifndef LIB_TEXT_LIST_H
#define LIB_TEXT_LIST_H

#include <stdbool.h>

#include "common/buffer.h"

typedef struct {
    char **items; /* a NULL follows the last, so that a list can be a command's argv */
    int count;
} List;

void list_add(List *list, const char *text);
void list_addf(List *list, const char *format, ...) PRINTF_LIKE(2, 3);
void list_add_all(List *list, const List *more);
void list_add_once(List *list, const char *text);
bool list_has(const List *list, const char *text);

/* Where `text` is in the list, or -1. */
int list_find(const List *list, const char *text);

/* In the order of strcmp. */
void list_sort(List *list);

/* The pieces of `text` between separators. A last, empty piece is left out. */
List list_split(const char *text, char separator);

void list_free(List *list);

#endif
