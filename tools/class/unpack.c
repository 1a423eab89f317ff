#include "class/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check/files.h"
#include "check/process.h"
#include "check/snapshot.h"
#include "check/source.h"
#include "check/words.h"
#include "common/memory.h"

enum { BLOCK_SIZE = 1 << 16 };

typedef struct {
    Wanted wanted;
    Entries *entries;
    long long bytes_left; /* in the student's zip that is being read */
    int entries_left;
} Unpacker;

/* A zip on the disk, or one that was inside another. */
typedef struct {
    const char *file;
    const Buffer *bytes;
    const char *path; /* in the download; "" for the download itself */
    int depth;        /* 0 for the download itself */
} Zip;

size_t unpack_archive_ending(const char *name)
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

/* Japanese Windows writes names in Shift_JIS, and may use backslashes. */
static char *join_name(const char *folder, const char *raw)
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

static bool is_litter(const char *path)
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

/* On loan until another is added. */
static Entry *add_entry(Unpacker *unpacker, const char *path, const char *trouble)
{
    Entries *entries = unpacker->entries;
    if ((entries->count & (entries->count + 1)) == 0) { /* at 0, 1, 3, 7... */
        const size_t room = 2 * (size_t)entries->count + 1;
        entries->items = memory_resize(entries->items, room, sizeof(Entry));
    }
    Entry *entry = &entries->items[entries->count++];
    *entry = (Entry){.path = memory_string(path),
                     .trouble = trouble != NULL ? memory_string(trouble) : NULL};
    return entry;
}

static bool is_wanted(const Unpacker *unpacker, const char *path)
{
    return unpacker->wanted.by_name(file_name(path), unpacker->wanted.context);
}

static struct archive *open_zip(Zip zip)
{
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    const int status = zip.file != NULL
                           ? archive_read_open_filename(archive, zip.file, BLOCK_SIZE)
                           : archive_read_open_memory(archive, buffer_text(zip.bytes),
                                                      zip.bytes->length);
    if (status != ARCHIVE_OK) {
        archive_read_free(archive);
        return NULL;
    }
    return archive;
}

/* Reads up to a little past `limit`, whatever size the entry claims. */
static bool read_data(struct archive *archive, size_t limit, Buffer *bytes)
{
    char block[BUFSIZ];
    la_ssize_t got = 0;
    while (bytes->length <= limit &&
           (got = archive_read_data(archive, block, sizeof block)) > 0) {
        buffer_add_bytes(bytes, block, (size_t)got);
    }
    return got >= 0;
}

static void read_inner_zip(Unpacker *unpacker, Zip zip);

static const char *refusal_of(struct archive_entry *header, const char *path)
{
    const mode_t kind = archive_entry_filetype(header);
    if (has_part(path, "/../")) {
        return "has .. in its name, and was not read";
    }
    if ((kind != AE_IFREG && kind != AE_IFDIR) ||
        archive_entry_hardlink(header) != NULL) {
        return "is a link or a device, and was not read";
    }
    return archive_entry_is_encrypted(header) ? "is locked with a password" : NULL;
}

/* Returns false if the entry's data was damaged, which may have spoilt the reader. */
static bool take_entry(Unpacker *unpacker, Zip zip, struct archive *archive,
                       struct archive_entry *header, const char *path)
{
    const char *refusal = refusal_of(header, path);
    const bool is_folder = archive_entry_filetype(header) == AE_IFDIR;
    const bool is_zip =
        refusal == NULL && !is_folder && unpack_archive_ending(path) > 0;
    Buffer bytes = {0};
    if (refusal == NULL && !is_folder && (is_zip || is_wanted(unpacker, path)) &&
        !read_data(archive, is_zip ? MOST_BYTES : SOURCE_LIMIT, &bytes)) {
        add_entry(unpacker, path, "is damaged");
        buffer_free(&bytes);
        return false;
    }
    const long long claimed = archive_entry_size(header);
    const long long size =
        claimed > (long long)bytes.length ? claimed : (long long)bytes.length;
    unpacker->bytes_left -= size <= MOST_BYTES ? size : MOST_BYTES + 1;
    unpacker->entries_left--;
    if (is_zip) {
        read_inner_zip(unpacker, (Zip){NULL, &bytes, path, zip.depth + 1});
        buffer_free(&bytes);
    } else {
        Entry *entry = add_entry(unpacker, path, refusal);
        entry->is_folder = is_folder;
        entry->size = size;
        entry->bytes = bytes;
    }
    return true;
}

static bool is_overspent(const Unpacker *unpacker, Zip zip)
{
    return zip.depth > 0 && (unpacker->bytes_left < 0 || unpacker->entries_left < 0);
}

/* Takes the entries after the first `*done`. Returns ARCHIVE_EOF at the end, or
   ARCHIVE_RETRY if the rest needs a fresh reader. */
static int read_entries(Unpacker *unpacker, Zip zip, struct archive *archive, int *done)
{
    struct archive_entry *header = NULL;
    for (int index = 0; !is_overspent(unpacker, zip) && !interrupt_pending(); index++) {
        const int status = archive_read_next_header(archive, &header);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            return status == ARCHIVE_EOF ? ARCHIVE_EOF : ARCHIVE_FATAL;
        }
        if (index < *done) {
            continue;
        }
        *done = index + 1;
        const char *name = archive_entry_pathname(header);
        char *path = join_name(zip.path, name != NULL ? name : "(an unreadable name)");
        const bool is_sound =
            is_litter(path) || take_entry(unpacker, zip, archive, header, path);
        free(path);
        if (!is_sound) {
            return ARCHIVE_RETRY;
        }
    }
    return ARCHIVE_EOF;
}

static bool read_zip(Unpacker *unpacker, Zip zip)
{
    int status = ARCHIVE_RETRY;
    for (int done = 0; status == ARCHIVE_RETRY;) {
        struct archive *archive = open_zip(zip);
        status = archive != NULL ? read_entries(unpacker, zip, archive, &done)
                                 : ARCHIVE_FATAL;
        archive_read_free(archive);
    }
    return status == ARCHIVE_EOF;
}

static void read_inner_zip(Unpacker *unpacker, Zip zip)
{
    if (zip.depth == 1) {
        unpacker->bytes_left = MOST_BYTES;
        unpacker->entries_left = MOST_ENTRIES;
    }
    const bool is_cut = zip.bytes != NULL && zip.bytes->length > MOST_BYTES;
    const char *trouble = NULL;
    if (zip.depth > DEEPEST_ZIP) {
        trouble = "is a zip more than two deep, and was not opened";
    } else if (!is_cut && !read_zip(unpacker, zip)) {
        trouble = "is damaged, or is not a zip or tar file";
    }
    Entry *entry = add_entry(unpacker, zip.path, trouble);
    entry->is_folder = trouble == NULL;
    entry->is_too_large = is_cut || is_overspent(unpacker, zip);
}

static void read_file(Unpacker *unpacker, const char *file, const char *path,
                      long long size)
{
    Buffer bytes = {0};
    const bool is_read = !is_wanted(unpacker, path) ||
                         file_read_unlinked(file, SOURCE_LIMIT + 1, &bytes) ||
                         errno == EFBIG; /* which the checker will explain */
    char *trouble =
        is_read ? NULL : string_printf("cannot be read: %s", strerror(errno));
    Entry *entry = add_entry(unpacker, path, trouble);
    entry->size = size;
    entry->bytes = bytes;
    free(trouble);
}

static void read_folder(Unpacker *unpacker, const char *folder, const char *path);

static void read_item(Unpacker *unpacker, const char *file, const char *path)
{
    struct stat facts;
    if (lstat(file, &facts) != 0 ||
        (S_ISDIR(facts.st_mode) && access(file, R_OK) != 0)) {
        add_entry(unpacker, path, "cannot be opened");
    } else if (S_ISDIR(facts.st_mode)) {
        add_entry(unpacker, path, NULL)->is_folder = true;
        read_folder(unpacker, file, path);
    } else if (!S_ISREG(facts.st_mode)) {
        add_entry(unpacker, path, "is a link or a device, and was not read");
    } else if (unpack_archive_ending(path) > 0) {
        read_inner_zip(unpacker, (Zip){file, NULL, path, 1});
    } else {
        read_file(unpacker, file, path, facts.st_size);
    }
}

static void read_folder(Unpacker *unpacker, const char *folder, const char *path)
{
    List names = folder_list(folder);
    for (int i = 0; i < names.count && !interrupt_pending(); i++) {
        char *file = string_printf("%s/%s", folder, names.items[i]);
        char *inner = join_name(path, names.items[i]);
        if (!is_litter(inner)) {
            read_item(unpacker, file, inner);
        }
        free(inner);
        free(file);
    }
    list_free(&names);
}

bool unpack(const char *path, Wanted wanted, Entries *entries, Problem *problem)
{
    Unpacker unpacker = {.wanted = wanted, .entries = entries};
    struct stat facts;
    if (stat(path, &facts) != 0 || access(path, R_OK) != 0) {
        return problem_set_errno(problem, "cannot open %s", path);
    }
    if (S_ISDIR(facts.st_mode)) {
        read_folder(&unpacker, path, "");
        return true;
    }
    return (S_ISREG(facts.st_mode) && read_zip(&unpacker, (Zip){path, NULL, "", 0})) ||
           problem_set(
               problem,
               "%s is not a folder or a whole zip file; if the download was cut "
               "short, fetch it again",
               path);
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
