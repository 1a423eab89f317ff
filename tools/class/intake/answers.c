#include "class/intake/answers.h"

#include <stdlib.h>
#include <string.h>

#include "class/intake/location.h"
#include "class/intake/near_miss.h"
#include "class/intake/project_folder.h"
#include "class/intake/spelling.h"
#include "class/tokens.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

enum { MOST_TROUBLES = 5 }; /* that are listed for one student */

/* How well a sent file fits an assigned one. The best is taken. */
typedef enum {
    FIT_NONE,
    FIT_STARTER, /* any other is more likely to be what the student meant */
    FIT_NAME,
    FIT_PLACE, /* just where tutor submit puts it */
} Fit;

/* One file of one step, as it is looked for. */
typedef struct {
    const Assignment *assignment;
    const Step *step;
    const char *path;
    char *starter;
} Search;

static char *book_text(const char *root, const char *part, const char *name)
{
    char *path = string_printf("%s/%s", part, name);
    Buffer text = {0};
    /* If this fails, the check of the book's own answer will say so. */
    file_read_in(root, path, &text, NULL);
    free(path);
    return buffer_release(&text);
}

static bool has_text(const Entry *entry, const char *text)
{
    char *own = entry_text(entry);
    const bool same = strcmp(own, text) == 0;
    free(own);
    return same;
}

/* Whether a folder on the path is named for the step, or for its chapter. */
static bool points_to(const char *path, const Step *step)
{
    char *chapter = string_printf("%s/", step->chapter);
    const bool found =
        contains(path, chapter) || contains(path, file_name(step->folder));
    free(chapter);
    return found;
}

/* Another assigned step with a file of this name that the path fits at least
   as well. */
static const Step *rival_for(const Search *search, const char *path)
{
    const Step *rival = NULL;
    for (int i = 0; i < search->assignment->task_count; i++) {
        const Step *other = &search->assignment->tasks[i].step;
        for (int j = 0; other != search->step && j < other->files.paths.count; j++) {
            if (spelling_fits(file_name(path),
                              file_name(other->files.paths.items[j])) &&
                !location_is_elsewhere(path, other) &&
                points_to(path, other) >= points_to(path, search->step)) {
                rival = other;
            }
        }
    }
    return rival;
}

static Fit fit_of(const Search *search, const Sent *sent)
{
    if (sent->entry->is_folder || sent->entry->trouble != NULL ||
        !spelling_fits(file_name(sent->path), file_name(search->path)) ||
        location_is_elsewhere(sent->path, search->step)) {
        return FIT_NONE;
    }
    const Step *rival = rival_for(search, sent->path);
    if (rival != NULL &&
        points_to(sent->path, rival) > points_to(sent->path, search->step)) {
        return FIT_NONE;
    }
    if (has_text(sent->entry, search->starter)) {
        return FIT_STARTER;
    }
    return ends_with(sent->path, search->path) ? FIT_PLACE : FIT_NAME;
}

/* The best fit, or NULL. Says in `doubt` if another fits as well and differs. */
static const Sent *find_file(const Search *search, const Student *student,
                             Fit *best_fit, Buffer *doubt)
{
    const Sent *best = NULL;
    const Sent *equal = NULL;
    *best_fit = FIT_NONE;
    for (const Sent *sent = student->sent; sent < student->sent + student->sent_count;
         sent++) {
        const Fit fit = fit_of(search, sent);
        if (fit > *best_fit) {
            *best_fit = fit;
            best = sent;
            equal = NULL;
        } else if (fit == *best_fit && best != NULL) {
            char *text = entry_text(best->entry);
            equal = has_text(sent->entry, text) ? equal : sent;
            free(text);
        }
    }
    const Step *rival = best != NULL ? rival_for(search, best->path) : NULL;
    if (doubt->length == 0 && equal != NULL) {
        buffer_printf(doubt, "%s and %s differ, and either could be %s", best->path,
                      equal->path, file_name(search->path));
    } else if (doubt->length == 0 && rival != NULL && *best_fit == FIT_NAME) {
        buffer_printf(doubt, "%s could as well be for %s", best->path, rival->id);
    }
    return best;
}

/* Whether the file could be inside something that was not read. */
static bool may_be_lost(const Student *student, const char *name)
{
    for (int i = 0; i < student->sent_count; i++) {
        const Sent *sent = &student->sent[i];
        if (sent->entry->trouble != NULL &&
            (spelling_fits(file_name(sent->path), name) ||
             entry_archive_ending(sent->path) > 0 ||
             strchr(file_name(sent->path), '.') == NULL)) {
            return true;
        }
    }
    return false;
}

/* A variant has an answer of its own, but students can copy only the published one. */
static bool is_like_published(const Assignment *assignment, const char *name,
                              const char *text)
{
    if (assignment->variant == NULL) {
        return false;
    }
    char *published = book_text(assignment->todays_root, "solutions", name);
    const bool alike = *published != '\0' && tokens_are_alike(text, published);
    free(published);
    return alike;
}

/* Compares a file with the book's, and flags what is worth a look. */
static Likeness likeness_of(Student *student, const Search *search, const char *name,
                            const Entry *entry)
{
    char *book = book_text(search->assignment->course.root, "solutions", name);
    char *text = entry_text(entry);
    const Likeness own = search->assignment->variant != NULL ? LIKE_VARIANT : LIKE_BOOK;
    const Likeness likeness = is_like_published(search->assignment, name, text)
                                  ? LIKE_BOOK
                              : tokens_are_alike(text, book) ? own
                                                             : LIKE_NOTHING;
    const bool is_beside_tests = file_is_c(name) && search->step->program.name == NULL;
    char *meddling = is_beside_tests ? tokens_find_meddling(text, book) : NULL;
    if (meddling != NULL) {
        list_addf(&student->flags,
                  "%s: %s uses \"%s\", which could meddle with the tests; read it",
                  search->step->id, file_name(name), meddling);
    }
    free(meddling);
    free(text);
    free(book);
    return likeness;
}

/* Looks for one file of the step. Returns how well what it found fits. */
static Fit take_file(Student *student, const Assignment *assignment, const Step *step,
                     int index, Answer *answer)
{
    const char *path = step->files.paths.items[index];
    const Search search = {assignment, step, path,
                           book_text(assignment->course.root, "steps", path)};
    Buffer *doubt = &answer->mark.cause;
    Fit fit = FIT_NONE;
    const Sent *sent = find_file(&search, student, &fit, doubt);
    if (fit <= FIT_STARTER && doubt->length == 0 &&
        may_be_lost(student, file_name(path))) {
        buffer_printf(doubt, "%s may be in what could not be read", file_name(path));
    }
    if (fit <= FIT_STARTER && doubt->length == 0) {
        const Missing missing = {assignment, step, index, search.starter,
                                 fit == FIT_NONE};
        near_miss_find(student, &missing, doubt);
    }
    if (sent != NULL && doubt->length == 0 &&
        strcmp(file_name(sent->path), file_name(path)) != 0) {
        list_addf(&student->notes, "%s was taken as %s", sent->path, file_name(path));
    }
    if (sent != NULL && sent->entry->is_earlier &&
        !student->sent[0].entry->is_earlier) {
        list_addf(&student->notes, "%s is from an earlier submission", sent->path);
    }
    if (sent != NULL) {
        work_add(&answer->work, path, &sent->entry->bytes);
    }
    const char *name = step->files.names.items[index];
    const Likeness likeness = fit > FIT_STARTER
                                  ? likeness_of(student, &search, name, sent->entry)
                                  : LIKE_NOTHING;
    answer->likeness = likeness < answer->likeness ? likeness : answer->likeness;
    free(search.starter);
    return fit;
}

static Answer find_answer(Student *student, const Assignment *assignment,
                          const Step *step)
{
    Answer answer = {.likeness = LIKE_BOOK};
    Fit best = FIT_NONE;
    for (int i = 0; i < step->files.paths.count; i++) {
        const Fit fit = take_file(student, assignment, step, i, &answer);
        best = fit > best ? fit : best;
    }
    if (answer.mark.cause.length > 0) {
        answer.mark.kind = MARK_BLANK;
    } else if (best <= FIT_STARTER) {
        answer.mark.kind = best == FIT_NONE ? MARK_NOT_SENT : MARK_UNTOUCHED;
    }
    return answer;
}

/* Flags what could not be read. Returns whether the whole is within the limits. */
static bool survey(Student *student)
{
    long long bytes = 0;
    int troubles = 0;
    bool within = student->sent_count <= MOST_ENTRIES;
    for (int i = 0; i < student->sent_count; i++) {
        const Sent *sent = &student->sent[i];
        const char *trouble = sent->entry->trouble;
        bytes += sent->entry->size < MOST_BYTES ? sent->entry->size : MOST_BYTES + 1;
        within = within && bytes <= MOST_BYTES && !sent->entry->is_too_large;
        if (trouble != NULL && ++troubles <= MOST_TROUBLES) {
            list_addf(&student->flags, "%s %s", sent->path, trouble);
        }
    }
    return within;
}

void answers_find(Student *student, const Assignment *assignment)
{
    const bool within_limits = survey(student);
    bool has_any = false;
    student->answers = memory_new((size_t)assignment->task_count, sizeof(Answer));
    for (int i = 0; i < assignment->task_count; i++) {
        Answer *answer = &student->answers[i];
        const Task *task = &assignment->tasks[i];
        if (!within_limits) {
            mark_leave_blank(
                &answer->mark,
                "the submission is over the limit of 50 MiB or 5,000 files");
        } else if (task->step.kind == KIND_PROJECT) {
            *answer = project_folder_find(student, assignment, task);
        } else {
            *answer = find_answer(student, assignment, &task->step);
        }
        has_any = has_any || answer->mark.kind != MARK_NOT_SENT;
    }
    if (!has_any) {
        list_add(&student->flags, "none of the assigned files is in what was sent");
    }
}
