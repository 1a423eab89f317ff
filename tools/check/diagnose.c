#include "check/diagnose.h"

#include <stdlib.h>
#include <string.h>

#include "check/advice.h"
#include "check/files.h"
#include "check/words.h"
#include "common/memory.h"
#include "common/suggest.h"

enum { EVIDENCE_LINES = 10 };

bool diagnose_start(const Process *process, Verdict *verdict)
{
    if (process->end == PROCESS_CANCELLED) {
        verdict->outcome = OUTCOME_CANCELLED;
        return false;
    }
    return process->end != PROCESS_NOT_STARTED ||
           verdict_stop(verdict, OUTCOME_FAULT,
                        "Cannot run %s: %s.\n./tutor doctor says what is missing.",
                        process->command.items[0], strerror(process->status));
}

static bool starts_diagnostic(const char *line)
{
    return line[0] != ' ' &&
           (contains(line, " error: ") || contains(line, " warning: ") ||
            contains(line, ": In function") || contains(line, ": At top") ||
            starts_with(line, "In file included") || starts_with(line, "cc1:") ||
            ends_with(line, " generated.") ||
            starts_with(line, "compilation terminated"));
}

/* Adds the first diagnostic that has `label`, with its caret and notes. */
static bool add_first(const char *output, const char *label, Buffer *out)
{
    List lines = list_split(output, '\n');
    int first = 0;
    while (first < lines.count && !(starts_diagnostic(lines.items[first]) &&
                                    contains(lines.items[first], label))) {
        first++;
    }
    Buffer block = {0};
    for (int i = first; i < lines.count; i++) {
        if (i > first && starts_diagnostic(lines.items[i])) {
            break;
        }
        buffer_printf(&block, "%s\n", lines.items[i]);
    }
    add_lines(out, buffer_text(&block), EVIDENCE_LINES);
    const bool found = block.length > 0;
    buffer_free(&block);
    list_free(&lines);
    return found;
}

/* Whether these are the compiler's own words. The indented lines only quote the source,
   which may well have messages of its own. */
static bool compiler_says(const char *output, const char *words)
{
    List lines = list_split(output, '\n');
    bool found = false;
    for (int i = 0; i < lines.count && !found; i++) {
        found = lines.items[i][0] != ' ' && contains(lines.items[i], words);
    }
    list_free(&lines);
    return found;
}

static bool machine_failed(const char *output)
{
    return compiler_says(output, "No space left on device") ||
           compiler_says(output, "Read-only file system") ||
           compiler_says(output, "Disk quota exceeded") ||
           compiler_says(output, "fatal error: cannot execute");
}

static bool blame_machine(Verdict *verdict, const char *sentence, const char *output)
{
    add_lines(&verdict->finding.evidence, output, EVIDENCE_LINES);
    return verdict_stop(verdict, OUTCOME_FAULT, "%s", sentence);
}

static bool reaches_inside(const Workshop *workshop, const char *diagnostic)
{
    Finding *finding = &workshop->verdict->finding;
    workshop_find_place(workshop, diagnostic, finding);
    return verdict_stop(
        workshop->verdict, OUTCOME_NOT_BUILT,
        "This line reaches inside a type that another step designed.\n"
        "Its members may have any names, so use the functions in its header:\n"
        "the constructor to make one, and the accessors to read it.");
}

/* With another layout, a brace list of members draws only a warning. */
static bool diagnose_stand_in(const Workshop *workshop, const char *output)
{
    Buffer diagnostic = {0};
    const bool sound = !(add_first(output, " error: ", &diagnostic) ||
                         add_first(output, "excess elements in", &diagnostic)) ||
                       reaches_inside(workshop, buffer_text(&diagnostic));
    buffer_free(&diagnostic);
    return sound;
}

static const char *learners_header(const Workshop *workshop)
{
    for (int i = 0; i < workshop->snapshot.count; i++) {
        if (ends_with(workshop->snapshot.files[i].path, ".h")) {
            return workshop->snapshot.files[i].path;
        }
    }
    return NULL;
}

static bool blame_learner(const Workshop *workshop, Role role, const Process *compiler)
{
    Verdict *verdict = workshop->verdict;
    Finding *finding = &verdict->finding;
    const char *output = buffer_text(&compiler->output);
    buffer_free(&verdict->warnings); /* one thing at a time */
    if (compiler->end == PROCESS_TOO_SLOW || compiler_says(output, "out of memory") ||
        compiler_says(output, "memory exhausted")) {
        return verdict_stop(verdict, OUTCOME_NOT_BUILT,
                            "The compiler reached its limit of %d second%s or %d MB.\n"
                            "Look for a huge array, or a strange #include or macro.",
                            compiler->seconds, plural(compiler->seconds),
                            compiler->megabytes);
    }
    if (!add_first(output, " error: ", &finding->evidence)) {
        return blame_machine(verdict, "The compiler stopped without naming an error.",
                             output);
    }
    const char *evidence = buffer_text(&finding->evidence);
    workshop_find_place(workshop, evidence, finding);
    const char *type = learners_header(workshop);
    if (type != NULL && (role == ROLE_USES_TYPE || finding->place.length == 0)) {
        return verdict_stop(verdict, OUTCOME_NOT_BUILT,
                            "A header of yours, such as %s, upsets a file that "
                            "includes it.\nDoes it define the "
                            "type by the right name, and end it with a semicolon?",
                            file_name(type));
    }
    verdict_stop(verdict, OUTCOME_NOT_BUILT, "%s",
                 advice_for_compiler(evidence, buffer_text(&finding->code)));
    buffer_free(&finding->code); /* the compiler shows the line itself */
    return false;
}

bool diagnose_compile(const Workshop *workshop, Role role, Process *compiler)
{
    Verdict *verdict = workshop->verdict;
    if (!diagnose_start(compiler, verdict)) {
        return false;
    }
    workshop_translate(workshop, &compiler->output);
    const char *output = buffer_text(&compiler->output);
    if (role == ROLE_STAND_IN) {
        return diagnose_stand_in(workshop, output);
    }
    if (process_succeeded(compiler)) {
        if (role == ROLE_LEARNER && verdict->warnings.length == 0) {
            add_first(output, " warning: ", &verdict->warnings);
        }
        return true;
    }
    if (machine_failed(output)) {
        return blame_machine(verdict, "The compiler could not do its work.", output);
    }
    if (role == ROLE_BOOK) {
        return blame_machine(verdict,
                             "One of the book's own files does not compile.\n"
                             "git status shows whether it has been changed.",
                             output);
    }
    return blame_learner(workshop, role, compiler);
}

/* The name that follows `words` in the linker's output, or NULL. */
static char *name_after(const char *output, const char *words)
{
    const char *found = strstr(output, words);
    if (found == NULL) {
        return NULL;
    }
    found += strlen(words);
    return memory_slice(found, name_length(found));
}

/* The names of the functions that the learner defines or calls, but for `missing`. */
static List function_names(const Workshop *workshop, const char *missing)
{
    List names = {0};
    for (int i = 0; i < workshop->snapshot.count; i++) {
        const char *at = buffer_text(&workshop->texts[i]);
        while (*at != '\0') {
            const size_t length = name_length(at);
            char *name = memory_slice(at, length);
            at += length > 0 ? length : 1;
            if (length > 0 && at[strspn(at, " ")] == '(' &&
                strcmp(name, missing) != 0) {
                list_add_once(&names, name);
            }
            free(name);
        }
    }
    return names;
}

static void explain_missing(const Workshop *workshop, const char *name)
{
    Verdict *verdict = workshop->verdict;
    verdict_stop(verdict, OUTCOME_NOT_BUILT,
                 "The function %s is called, but your file does not define it.", name);
    List names = function_names(workshop, name);
    const char *near =
        names.count == 0 ? NULL : suggest_among(name, (const char *const *)names.items);
    if (near != NULL) {
        buffer_printf(&verdict->finding.sentence,
                      "\nYou have %s. Should that be spelt %s?", near, name);
    }
    list_free(&names);
}

static void explain_twice(const Workshop *workshop, const char *name,
                          const char *output)
{
    workshop_find_place(workshop, output, &workshop->verdict->finding);
    if (strcmp(name, "main") == 0) {
        verdict_stop(workshop->verdict, OUTCOME_NOT_BUILT,
                     "Your file has a main function. A program can have only one, and\n"
                     "the tests bring theirs. Take yours out; to experiment, edit the\n"
                     "step's try.c and use ./tutor run.");
    } else {
        verdict_stop(workshop->verdict, OUTCOME_NOT_BUILT,
                     "Your file defines %s, and so does another file.\n"
                     "If it is a helper of yours, put static before it or rename it.",
                     name);
    }
}

bool diagnose_link(const Workshop *workshop, Process *linker)
{
    if (!diagnose_start(linker, workshop->verdict)) {
        return false;
    }
    if (process_succeeded(linker)) {
        return true;
    }
    workshop_translate(workshop, &linker->output);
    /* Apple's linker has other words for the same two faults. */
    replace_all(&linker->output, "duplicate symbol '_", "multiple definition of `");
    replace_all(&linker->output, "\n  \"_", "\nundefined reference to `");
    const char *output = buffer_text(&linker->output);
    char *twice = name_after(output, "multiple definition of `");
    char *missing = name_after(output, "undefined reference to `");
    if (twice != NULL) {
        explain_twice(workshop, twice, output);
    } else if (missing != NULL && !starts_with(missing, "__")) {
        explain_missing(workshop, missing);
    } else if (contains(output, "relocation truncated")) {
        verdict_stop(workshop->verdict, OUTCOME_NOT_BUILT,
                     "Your file has an array that is too large for any program.");
    } else {
        blame_machine(workshop->verdict, "The linker failed.", output);
    }
    free(missing);
    free(twice);
    return false;
}
