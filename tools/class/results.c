#include "class/results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/files.h"
#include "check/source.h"
#include "check/words.h"
#include "class/ledger.h"
#include "class/reports.h"
#include "class/tree.h"
#include "common/memory.h"

#define STORE ".marks"

static const char *const OURS[] = {"grades.csv", "canvas.csv", "moodle.csv",
                                   "flags.csv",  "index.html", "feedback",
                                   "similarity", NULL};

static Ledger ledger_of(const char *out)
{
    return (Ledger){out, STORE "/ledger", OURS};
}

/* The nearest folder at or above `path` that exists, by its real name; or NULL. */
static char *real_start(const char *path)
{
    char *part = memory_string(path);
    char *real = realpath(part, NULL);
    for (char *slash = NULL; real == NULL && (slash = strrchr(part, '/')) != NULL;) {
        *slash = '\0';
        real = realpath(slash == part ? "/" : part, NULL);
    }
    free(part);
    return real != NULL ? real : realpath(".", NULL);
}

/* Whether `path`, which need not exist yet, would be at or below <root>/<name>. */
static bool is_within(const char *path, const char *root, const char *name)
{
    char *whole = string_printf("%s%s", root, name);
    char *outer = realpath(whole, NULL);
    char *inner = real_start(path);
    const bool within = outer != NULL && inner != NULL && starts_with(inner, outer) &&
                        strchr("/", inner[strlen(outer)]) != NULL;
    free(inner);
    free(outer);
    free(whole);
    return within;
}

char *results_prepare(const char *out, const char *download, Problem *problem)
{
    if (is_within(out, download, "") || is_within(download, out, "/feedback") ||
        is_within(download, out, "/similarity")) {
        problem_set(problem, "--out %s would change the submissions; choose another",
                    out);
        return NULL;
    }
    for (const char *const *name = OURS; *name != NULL; name++) {
        if (tree_has(out, *name) && !tree_has(out, STORE)) {
            problem_set(problem,
                        "%s/%s is not from an earlier run; choose another --out", out,
                        *name);
            return NULL;
        }
    }
    const Ledger ledger = ledger_of(out);
    if (!ledger_is_known(&ledger, problem)) {
        return NULL;
    }
    char *store = string_printf("%s/" STORE, out);
    if (!folder_make(store) || access(store, W_OK) != 0) {
        problem_set_errno(problem, "cannot write in %s", out);
        free(store);
        return NULL;
    }
    return store;
}

static bool write_feedback(const char *out, const Class *class, Problem *problem)
{
    tree_remove(out, "feedback");
    bool ok = true;
    for (int i = 0; ok && i < class->count; i++) {
        char *path = string_printf("feedback/%s.txt", class->students[i].label);
        Buffer text = {0};
        report_feedback(&class->students[i], class->assignment, &text);
        ok = tree_write(out, path, &text, problem);
        free(path);
    }
    return ok;
}

/* <folder>/starter is the base code, and the book is one more submission. */
static bool lay_out_file(const char *folder, const Class *class, int task, int file,
                         Problem *problem)
{
    const char *root = class->assignment->course.root;
    const StepFiles *files = &class->assignment->tasks[task].step.files;
    const char *name = file_name(files->names.items[file]);
    List paths = {0};
    list_addf(&paths, "steps/%s", files->paths.items[file]);
    list_addf(&paths, "starter/%s", name);
    list_addf(&paths, "solutions/%s", files->names.items[file]);
    list_addf(&paths, "submissions/the.book/%s", name);
    bool ok = tree_copy(root, paths.items[0], folder, paths.items[1], problem) &&
              tree_copy(root, paths.items[2], folder, paths.items[3], problem);
    list_free(&paths);
    for (int i = 0; ok && i < class->count; i++) {
        const Answer *answer = &class->students[i].answers[task];
        const MarkKind kind = answer->mark.kind;
        if ((kind == MARK_TESTED || kind == MARK_NOT_BUILT) &&
            answer->files[file] != NULL) {
            char *path =
                string_printf("submissions/%s/%s", class->students[i].label, name);
            Buffer text = {0};
            source_decode(answer->files[file], &text);
            ok = tree_write(folder, path, &text, problem);
            free(path);
        }
    }
    return ok;
}

static bool write_similarity(const char *out, const Class *class, Problem *problem)
{
    tree_remove(out, "similarity");
    bool ok = true;
    for (int i = 0; ok && i < class->assignment->task_count; i++) {
        const Step *step = &class->assignment->tasks[i].step;
        char *folder = string_printf("%s/similarity/%s-%s", out, step->chapter,
                                     file_name(step->id));
        for (int j = 0; ok && j < step->files.names.count; j++) {
            ok = lay_out_file(folder, class, i, j, problem);
        }
        free(folder);
    }
    return ok;
}

static bool write_moodle(const char *out, const Class *class,
                         const Worksheet *worksheet, Problem *problem)
{
    bool is_wanted = worksheet->roster.count > 0;
    for (int i = 0; i < class->count; i++) {
        is_wanted = is_wanted || class->students[i].sender.origin == ORIGIN_MOODLE;
    }
    if (!is_wanted) {
        tree_remove(out, "moodle.csv");
        return true;
    }
    Buffer text = {0};
    worksheet_fill(worksheet, class, &text);
    return tree_write(out, "moodle.csv", &text, problem);
}

static bool write_all(const char *out, const Class *class, const Roster *roster,
                      const Worksheet *worksheet, Problem *problem)
{
    static const struct {
        const char *name;
        void (*report)(const Class *class, const Roster *roster, Buffer *out);
    } files[] = {
        {"grades.csv", report_grades},
        {"canvas.csv", report_canvas},
        {"index.html", report_page},
    };
    Buffer text = {0};
    report_flags(class, &text);
    bool ok = tree_write(out, "flags.csv", &text, problem);
    for (size_t i = 0; ok && i < sizeof files / sizeof files[0]; i++) {
        files[i].report(class, roster, &text);
        ok = tree_write(out, files[i].name, &text, problem);
    }
    return ok && write_moodle(out, class, worksheet, problem) &&
           write_feedback(out, class, problem) && write_similarity(out, class, problem);
}

bool results_write(const char *out, const Class *class, const Roster *roster,
                   const Worksheet *worksheet, Problem *problem)
{
    const Ledger ledger = ledger_of(out);
    char *kept = NULL;
    const bool is_clear = ledger_set_aside(&ledger, &kept, problem);
    if (kept != NULL) {
        fprintf(stderr, "Files that you may have changed or added are now in %s/\n",
                kept);
    }
    free(kept);
    return is_clear && write_all(out, class, roster, worksheet, problem) &&
           ledger_write(&ledger, problem);
}
