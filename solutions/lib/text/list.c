#include "lib/text/list.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

static void adopt(List *list, char *text)
{
    list->items = memory_resize(list->items, (size_t)list->count + 2, sizeof(char *));
    list->items[list->count++] = text;
    list->items[list->count] = NULL;
}

void list_add(List *list, const char *text)
{
    adopt(list, memory_string(text));
}

void list_addf(List *list, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    adopt(list, buffer_release(&text));
}

void list_add_all(List *list, const List *more)
{
    for (int i = 0; i < more->count; i++) {
        list_add(list, more->items[i]);
    }
}

void list_add_once(List *list, const char *text)
{
    if (!list_has(list, text)) {
        list_add(list, text);
    }
}

int list_find(const List *list, const char *text)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0) {
            return i;
        }
    }
    return -1;
}

bool list_has(const List *list, const char *text)
{
    return list_find(list, text) >= 0;
}

static int compare_items(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

void list_sort(List *list)
{
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof(char *), compare_items);
    }
}

List list_split(const char *text, char separator)
{
    List pieces = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, (const char[]){separator, '\0'});
        adopt(&pieces, memory_slice(text, length));
        text += text[length] == '\0' ? length : length + 1;
    }
    return pieces;
}

void list_free(List *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (List){0};
}
