#include "class/sender.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/words.h"
#include "class/entries.h"
#include "common/memory.h"

#define MOODLE_MARK "_assignsubmission_"

/* The length of the "123_" at `text`, or 0. */
static size_t number_length(const char *text)
{
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[digits] == '_' ? digits + 1 : 0;
}

static bool read_moodle(const char *name, Sender *sender)
{
    const char *mark = strstr(name, MOODLE_MARK);
    const char *id = mark;
    while (id != NULL && id > name && id[-1] != '_') {
        id--;
    }
    if (id == NULL || id == name || number_length(id) == 0) {
        return false;
    }
    const char *kind = mark + strlen(MOODLE_MARK);
    const size_t length = (size_t)(kind - name) + strcspn(kind, "_");
    *sender = (Sender){
        .origin = ORIGIN_MOODLE,
        .name = memory_slice(name, (size_t)(id - 1 - name)),
        .id = memory_slice(id, (size_t)(mark - id)),
        .length = length + (name[length] == '_'),
    };
    return true;
}

/* Reads "<id>_<attachment>_" or "<id>_text.html" at `id`. */
static bool read_canvas_ids(const char *name, const char *id, Sender *sender)
{
    const char *rest = id + strcspn(id, "_");
    if (*rest++ != '_' || (number_length(rest) == 0 && strcmp(rest, "text.html") != 0 &&
                           strcmp(rest, "link.html") != 0)) {
        return false;
    }
    sender->origin = ORIGIN_CANVAS;
    sender->id = memory_slice(id, (size_t)(rest - 1 - id));
    sender->length = (size_t)(rest - name) + number_length(rest);
    return true;
}

static bool read_anonymous(const char *name, Sender *sender)
{
    const bool late = starts_with(name, "LATE_");
    const char *start = late ? name + strlen("LATE_") : name;
    if (!starts_with(start, "anon_") ||
        !read_canvas_ids(name, start + strlen("anon_"), sender)) {
        return false;
    }
    sender->late = late;
    sender->name = string_printf("anon_%s", sender->id);
    return true;
}

/* Canvas takes the spaces and punctuation out of a name, and may leave nothing. */
static bool read_canvas(const char *name, Sender *sender)
{
    for (const char *end = strchr(name, '_'); end != NULL; end = strchr(end + 1, '_')) {
        const bool late = strncasecmp(end, "_LATE_", strlen("_LATE_")) == 0;
        const char *id = end + (late ? strlen("_LATE_") : 1);
        if (number_length(id) > 0 && read_canvas_ids(name, id, sender)) {
            sender->late = late;
            sender->name = memory_slice(name, (size_t)(end - name));
            return true;
        }
    }
    return false;
}

Sender sender_of(const char *name, bool is_file)
{
    Sender sender = {0};
    if (read_moodle(name, &sender) ||
        (is_file && (read_anonymous(name, &sender) || read_canvas(name, &sender)))) {
        return sender;
    }
    const size_t ending = is_file ? entry_archive_ending(name) : 0;
    return (Sender){.name = memory_slice(name, strlen(name) - ending),
                    .id = memory_string("")};
}

bool sender_is_same(const Sender *one, const Sender *other)
{
    return one->origin == other->origin && strcmp(one->id, other->id) == 0 &&
           (one->origin != ORIGIN_PLAIN || strcmp(one->name, other->name) == 0);
}

void sender_free(Sender *sender)
{
    free(sender->name);
    free(sender->id);
    *sender = (Sender){0};
}
