#include "class/entries.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/files.h"
#include "check/source.h"
#include "check/words.h"
#include "common/memory.h"

size_t entry_archive_ending(const char *name)
{
    static const char *const endings[] = {".zip", ".tar.gz", ".tgz",
                                          ".tar", ".7z",     ".rar"};
    const size_t length = strlen(name);
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++) {
        const size_t ending = strlen(endings[i]);
        if (length > ending && strcasecmp(name + length - ending, endings[i]) == 0) {
            return ending;
        }
    }
    return 0;
}

char *entry_path(const char *folder, const char *raw)
{
    Buffer bytes = {0};
    Buffer path = {0};
    buffer_add(&bytes, raw);
    buffer_printf(&path, "%s%s", folder, *folder != '\0' ? "/" : "");
    source_decode(&bytes, &path);
    replace_all(&path, "\\", "/");
    buffer_free(&bytes);
    List parts = list_split(buffer_text(&path), '/');
    buffer_free(&path);
    for (int i = 0; i < parts.count; i++) {
        if (*parts.items[i] != '\0' && strcmp(parts.items[i], ".") != 0) {
            buffer_printf(&path, "%s%s", path.length > 0 ? "/" : "", parts.items[i]);
        }
    }
    list_free(&parts);
    return buffer_release(&path);
}

static bool has_part(const char *path, const char *part)
{
    char *enclosed = string_printf("/%s/", path);
    const bool found = contains(enclosed, part);
    free(enclosed);
    return found;
}

bool entry_is_litter(const char *path)
{
    static const char *const parts[] = {
        "/__MACOSX/",    "/._",    "/.DS_Store/", "/Thumbs.db/",
        "/desktop.ini/", "/.git/", "/.cache/",    "/build/",
    };
    bool found = *path == '\0';
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        found = found || has_part(path, parts[i]);
    }
    return found;
}

bool entry_leads_up(const char *path)
{
    return has_part(path, "/../");
}

bool entry_is_wanted(Wanted wanted, const char *path)
{
    return wanted.by_name(file_name(path), wanted.context);
}

Entry *entries_add(Entries *entries, const char *path, const char *trouble)
{
    entries->items = memory_grow(entries->items, (size_t)entries->count, sizeof(Entry));
    Entry *entry = &entries->items[entries->count++];
    *entry = (Entry){.path = memory_string(path),
                     .trouble = trouble != NULL ? memory_string(trouble) : NULL};
    return entry;
}

void entries_free(Entries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        free(entries->items[i].path);
        free(entries->items[i].trouble);
        buffer_free(&entries->items[i].bytes);
    }
    free(entries->items);
    *entries = (Entries){0};
}
