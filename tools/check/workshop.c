#include "check/workshop.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/files.h"
#include "check/source.h"
#include "check/stray.h"
#include "check/words.h"
#include "common/memory.h"

static int folder_length(const char *path)
{
    return (int)(file_name(path) - path);
}

/* The missing file may be there in disguise: Eval.c, eval (1).c, eval.txt. */
static void add_near_miss(const Workshop *workshop, const WorkFile *file, Buffer *out)
{
    char *folder = string_printf("%s/%.*s", workshop->options->work,
                                 folder_length(file->path), file->path);
    const char *wanted = file_name(file->path);
    List names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        char *path = string_printf("%.*s%s", folder_length(file->path), file->path,
                                   names.items[i]);
        bool belongs = false;
        for (int j = 0; j < workshop->snapshot.count; j++) {
            belongs = belongs || strcmp(workshop->snapshot.files[j].path, path) == 0;
        }
        free(path);
        const size_t stem = strcspn(wanted, ".");
        if (!belongs && (strncasecmp(names.items[i], wanted, stem) == 0 ||
                         ends_with(names.items[i], wanted + stem))) {
            buffer_printf(out, "\nThe folder has %s. If that is it, rename it to %s.",
                          names.items[i], wanted);
            break;
        }
    }
    list_free(&names);
    free(folder);
}

static bool refuse_unread(const Workshop *workshop, const WorkFile *file)
{
    Verdict *verdict = workshop->verdict;
    verdict_stop(verdict, OUTCOME_NOT_BUILT, "%s/%s ", workshop->shown_work,
                 file->path);
    Buffer *sentence = &verdict->finding.sentence;
    if (file->error == ENOENT) {
        buffer_add(sentence, "is missing.");
        add_near_miss(workshop, file, sentence);
        buffer_printf(sentence, "\nTo begin again, copy steps/%s there.", file->path);
    } else if (file->error == EFBIG) {
        buffer_add(sentence, "is larger than the limit of 1 MiB.");
    } else {
        buffer_printf(sentence, "cannot be read: %s.", strerror(file->error));
    }
    return false;
}

static bool refuse_stray(const Workshop *workshop, const WorkFile *file,
                         const Stray *stray)
{
    Verdict *verdict = workshop->verdict;
    verdict_stop(verdict, OUTCOME_NOT_BUILT,
                 "Line %d, column %d holds %s (U+%04X), which is not C.\n", stray->line,
                 stray->column, stray->name, stray->code);
    if (stray->meant == '\0') {
        buffer_add(&verdict->finding.sentence, "Delete it.");
    } else if (stray->meant == ' ') {
        buffer_add(&verdict->finding.sentence, "Replace it with an ordinary space.");
    } else {
        buffer_printf(&verdict->finding.sentence, "Replace it with %c", stray->meant);
    }
    char *place =
        string_printf("%s/%s:%d", workshop->shown_work, file->path, stray->line);
    workshop_find_place(workshop, place, &verdict->finding);
    buffer_printf(&verdict->finding.place, ":%d", stray->column);
    free(place);
    return false;
}

static bool put(const Workshop *workshop, const char *folder, const char *path,
                const Buffer *contents)
{
    char *whole = string_printf("%s/%s/%s", workshop->folder, folder, path);
    const bool written = file_write(whole, contents->bytes, contents->length) ||
                         verdict_stop(workshop->verdict, OUTCOME_FAULT,
                                      "Cannot write %s: %s.", whole, strerror(errno));
    free(whole);
    return written;
}

static bool put_forwarding_header(const Workshop *workshop, const WorkFile *file)
{
    char *path =
        string_printf("%.*s%s", folder_length(file->path), file->path, file->name);
    Buffer line = {0};
    buffer_printf(&line, "#include \"%s/work/%s\"\n", workshop->folder, file->path);
    const bool written = put(workshop, "include", path, &line);
    buffer_free(&line);
    free(path);
    return written;
}

static bool copy_in(const Workshop *workshop, const WorkFile *file, Buffer *text)
{
    if (file->error != 0) {
        return refuse_unread(workshop, file);
    }
    if (!file_is_c(file->name)) {
        return put(workshop, "files", file->name, &file->bytes);
    }
    const char *encoding = source_decode(&file->bytes, text);
    if (strlen(buffer_text(text)) != text->length) {
        return verdict_stop(workshop->verdict, OUTCOME_NOT_BUILT,
                            "%s/%s is not plain text.\nSave it from a programmer's "
                            "editor, not a word processor, as UTF-8.",
                            workshop->shown_work, file->path);
    }
    if (encoding != NULL) {
        buffer_printf(&workshop->verdict->notes,
                      "%s is saved as %s, so a UTF-8 copy was compiled.\n",
                      file_name(file->path), encoding);
    }
    Stray stray;
    if (stray_find(buffer_text(text), &stray)) {
        return refuse_stray(workshop, file, &stray);
    }
    return put(workshop, "work", file->path, text) &&
           (!ends_with(file->name, ".h") || put_forwarding_header(workshop, file));
}

static char *shorten(const char *work, const char *root)
{
    const size_t length = strlen(root);
    const bool inside = starts_with(work, root) && work[length] == '/';
    const char *shown = inside ? work + length + 1 : work;
    return memory_slice(shown, strlen(shown) - (ends_with(shown, "/") ? 1 : 0));
}

bool workshop_open(Workshop *workshop, const Course *course, const StepFiles *files,
                   const CheckOptions *options, Verdict *verdict)
{
    *workshop = (Workshop){
        .course = course,
        .options = options,
        .verdict = verdict,
        .snapshot = snapshot_take(files, options->work),
        .shown_work = options->work_name != NULL ? memory_string(options->work_name)
                                                 : shorten(options->work, course->root),
        .texts = memory_new((size_t)files->names.count, sizeof(Buffer)),
    };
    char *parent = options->scratch != NULL
                       ? memory_string(options->scratch)
                       : string_printf("%s/private", course->build);
    workshop->folder = folder_make_private(parent);
    bool ready = workshop->folder != NULL ||
                 verdict_stop(verdict, OUTCOME_FAULT, "Cannot make a folder in %s: %s.",
                              parent, strerror(errno));
    free(parent);
    for (int i = 0; ready && i < workshop->snapshot.count; i++) {
        ready = copy_in(workshop, &workshop->snapshot.files[i], &workshop->texts[i]);
    }
    return ready;
}

void workshop_close(Workshop *workshop)
{
    if (workshop->folder != NULL) {
        folder_remove(workshop->folder);
    }
    for (int i = 0; i < workshop->snapshot.count; i++) {
        buffer_free(&workshop->texts[i]);
    }
    free(workshop->texts);
    free(workshop->shown_work);
    free(workshop->folder);
    snapshot_free(&workshop->snapshot);
}

static void remove_folder(Buffer *output, const char *folder)
{
    char *prefix = string_printf("%s/", folder);
    replace_all(output, prefix, "");
    free(prefix);
}

void workshop_translate(const Workshop *workshop, Buffer *output)
{
    char *book = string_printf("%s/book", workshop->folder);
    remove_folder(output, book);
    free(book);
    remove_folder(output, workshop->folder);
    remove_folder(output, workshop->course->root);
    for (int i = 0; i < workshop->snapshot.count; i++) {
        const char *path = workshop->snapshot.files[i].path;
        char *ours = string_printf("work/%s", path);
        char *theirs = string_printf("%s/%s", workshop->shown_work, path);
        replace_all(output, ours, theirs);
        free(theirs);
        free(ours);
    }
}

static void set_code(const Buffer *text, long line, Buffer *code)
{
    List lines = list_split(buffer_text(text), '\n');
    if (line <= lines.count) {
        const char *found = lines.items[line - 1];
        add_lines(code, found + strspn(found, " \t"), 1);
    }
    list_free(&lines);
}

void workshop_find_place(const Workshop *workshop, const char *output, Finding *finding)
{
    const char *first = NULL;
    for (int i = 0; i < workshop->snapshot.count; i++) {
        char *file = string_printf("%s/%s:", workshop->shown_work,
                                   workshop->snapshot.files[i].path);
        const char *found = strstr(output, file);
        const long line = found == NULL ? 0 : strtol(found + strlen(file), NULL, 10);
        if (line > 0 && (first == NULL || found < first)) {
            first = found;
            buffer_free(&finding->place);
            buffer_free(&finding->code);
            buffer_printf(&finding->place, "%s%ld", file, line);
            set_code(&workshop->texts[i], line, &finding->code);
        }
        free(file);
    }
}
