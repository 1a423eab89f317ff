#include "class/intake/project_folder.h"

#include <stdlib.h>
#include <string.h>

#include "check/course/answer.h"
#include "check/course/includes.h"
#include "check/course/program_files.h"
#include "class/intake/location.h"
#include "class/intake/loose_files.h"
#include "class/intake/near_miss.h"
#include "class/intake/spelling.h"
#include "class/tokens.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

typedef struct {
    const Student *student;
    const Assignment *assignment;
    const Step *project;
    List handouts;  /* the folders of those that were sent whole */
    List roots;     /* folders that may be the project, each "" or ending in a slash */
    bool is_placed; /* they are where tutor submit puts it */
} Search;

static bool is_read(const Sent *sent)
{
    return !sent->entry->is_folder && sent->entry->trouble == NULL;
}

static bool is_source(const Sent *sent)
{
    return is_read(sent) && loose_files_is_source(file_name(sent->path));
}

static bool has_steps_name(const Search *search, const Sent *sent)
{
    return assignment_find_file(search->assignment, file_name(sent->path),
                                spelling_fits) != NULL;
}

static bool came_with_handout(const Search *search, const char *path)
{
    for (int i = 0; i < search->handouts.count; i++) {
        const char *handout = search->handouts.items[i];
        if (starts_with(path, handout) &&
            (location_is_courses_own(path + strlen(handout)) ||
             strcmp(path + strlen(handout), "CMakeLists.txt") == 0)) {
            return true;
        }
    }
    return false;
}

/* A project uses nothing of the book's, and a step's file includes its contract. */
static bool is_steps_answer(const Search *search, const Sent *sent)
{
    List headers = {0};
    if (has_steps_name(search, sent) || strcmp(file_name(sent->path), "try.c") == 0) {
        includes_in_text(&search->assignment->course, buffer_text(&sent->entry->bytes),
                         &headers);
    }
    const bool found = headers.count > 0;
    list_free(&headers);
    return found;
}

static bool is_spare(const Search *search, const Sent *sent)
{
    return !location_is_exercises(sent->path) &&
           !came_with_handout(search, sent->path) && !is_steps_answer(search, sent);
}

static size_t shared_folder_length(const char *one, const char *other)
{
    size_t length = 0;
    for (size_t i = 0; one[i] != '\0' && one[i] == other[i]; i++) {
        length = one[i] == '/' ? i + 1 : length;
    }
    return length;
}

static void find_places(Search *search)
{
    static const char HANDOUTS_MARK[] = "chapters/assignment.tsv";
    for (int i = 0; i < search->student->sent_count; i++) {
        const Sent *sent = &search->student->sent[i];
        const size_t length = location_project_length(sent->path, search->project);
        if (length > 0 && is_source(sent)) {
            char *root = memory_slice(sent->path, length);
            list_add_once(&search->roots, root);
            free(root);
        } else if (ends_with(sent->path, HANDOUTS_MARK)) {
            list_addf(&search->handouts, "%.*s",
                      (int)(strlen(sent->path) - strlen(HANDOUTS_MARK)), sent->path);
        }
    }
    search->is_placed = search->roots.count > 0;
}

/* A step's header need include nothing, so a file of its name says nothing here. */
static bool shows_folder(const Search *search, const Sent *sent)
{
    return is_source(sent) && is_spare(search, sent) &&
           !(ends_with(sent->path, ".h") && has_steps_name(search, sent));
}

static Search search_start(const Student *student, const Assignment *assignment,
                           const Step *project)
{
    Search search = {.student = student, .assignment = assignment, .project = project};
    find_places(&search);
    for (int i = 0; !search.is_placed && i < student->sent_count; i++) {
        const char *path = student->sent[i].path;
        if (shows_folder(&search, &student->sent[i])) {
            if (search.roots.count == 0) {
                list_add(&search.roots, path);
            }
            char *root = search.roots.items[0];
            root[shared_folder_length(root, path)] = '\0';
        }
    }
    return search;
}

static void search_free(Search *search)
{
    list_free(&search->handouts);
    list_free(&search->roots);
}

bool project_folder_is_sent(const Student *student, const Assignment *assignment,
                            const Step *project)
{
    Search search = search_start(student, assignment, project);
    const bool found = search.roots.count > 0;
    search_free(&search);
    return found;
}

static bool is_inside_archive(const char *path)
{
    List parts = list_split(path, '/');
    bool found = false;
    for (int i = 0; i + 1 < parts.count; i++) {
        found = found || entry_archive_ending(parts.items[i]) > 0;
    }
    list_free(&parts);
    return found;
}

/* Its paths are from `root`. */
static Work files_below(const Search *search, const char *root)
{
    Work work = {0};
    for (int i = 0; i < search->student->sent_count; i++) {
        const Sent *sent = &search->student->sent[i];
        if (!is_read(sent) || !starts_with(sent->path, root)) {
            continue;
        }
        const char *path = sent->path + strlen(root);
        const bool is_loose = *root == '\0' && strchr(path, '/') == NULL;
        if ((is_loose ? loose_files_counts(path) : program_file_counts(path)) &&
            !is_inside_archive(path) && (search->is_placed || is_spare(search, sent))) {
            work_add(&work, path, &sent->entry->bytes);
        }
    }
    return work;
}

/* Whether something that was not read may be, or hold, a part of the project. */
static void doubt_unread(const Search *search, Buffer *doubt)
{
    for (int i = 0; i < search->student->sent_count && doubt->length == 0; i++) {
        const Sent *sent = &search->student->sent[i];
        const char *name = file_name(sent->path);
        const char *root = search->is_placed ? search->roots.items[0] : "";
        if (sent->entry->trouble != NULL &&
            (starts_with(sent->path, root) || starts_with(root, sent->path)) &&
            (loose_files_is_source(name) || entry_archive_ending(name) > 0 ||
             strchr(name, '.') == NULL)) {
            buffer_printf(doubt, "some of it may be in %s, which could not be read",
                          sent->path);
        }
    }
}

static void doubt_copies(const Search *search, const Work *work, Buffer *doubt)
{
    for (int i = 1; i < search->roots.count && doubt->length == 0; i++) {
        Work other = files_below(search, search->roots.items[i]);
        if (work_hash(&other) != work_hash(work)) {
            buffer_printf(doubt, "%s and %s differ, and either could be the project",
                          search->roots.items[0], search->roots.items[i]);
        }
        work_free(&other);
    }
}

/* A folder that is not in its place has to be the only one that could be meant. */
static void doubt_guess(const Search *search, Buffer *doubt)
{
    const char *root = search->roots.items[0];
    const char *deeper = NULL;
    bool has_top = false;
    for (int i = 0; i < search->student->sent_count && doubt->length == 0; i++) {
        const Sent *sent = &search->student->sent[i];
        if (!shows_folder(search, sent)) {
            continue;
        }
        const char *path = sent->path + strlen(root);
        has_top = has_top || strchr(path, '/') == NULL;
        deeper = sent->path;
        if (is_inside_archive(path)) {
            buffer_printf(doubt, "%s is in a zip, and there is C outside it too",
                          sent->path);
        } else if (has_steps_name(search, sent) ||
                   assignment_project_count(search->assignment) > 1) {
            buffer_printf(doubt, "%s could as well be for another exercise",
                          sent->path);
        }
    }
    if (doubt->length == 0 && !has_top) {
        buffer_printf(
            doubt, "%s is in one of several folders that could be the project", deeper);
    }
}

/* Whether each C file of the book's has its like among the student's. */
static bool has_all_of(const Work *work, const Course *course, StepFiles book)
{
    bool has_all = book.paths.count > 0;
    for (int i = 0; has_all && i < book.paths.count; i++) {
        Buffer text = {0};
        has_all = !ends_with(book.paths.items[i], ".c");
        file_read_in(course->root, book.paths.items[i], &text, NULL);
        for (int j = 0; !has_all && j < work->paths.count; j++) {
            has_all = ends_with(work->paths.items[j], ".c") &&
                      tokens_are_alike(buffer_text(&text), buffer_text(work->files[j]));
        }
        buffer_free(&text);
    }
    step_files_free(&book);
    return has_all;
}

static bool is_like_answer(const Work *work, const Course *course, const Task *project)
{
    const Step *last = &project->stages[project->stage_count - 1].step;
    return has_all_of(work, course, answer_final_files(course, &last->program)) ||
           (!last->is_folded &&
            has_all_of(work, course, answer_files(course, &last->program.answer)));
}

/* A variant has an answer of its own, but the one that students can copy is the
   published book's. */
static Likeness likeness_of(const Work *work, const Assignment *assignment,
                            const Task *project)
{
    const Course published = {.root = assignment->todays_root};
    const bool is_varied = assignment->variant != NULL;
    if (is_like_answer(work, is_varied ? &published : &assignment->course, project)) {
        return LIKE_BOOK;
    }
    return is_varied && is_like_answer(work, &assignment->course, project)
               ? LIKE_VARIANT
               : LIKE_NOTHING;
}

/* In a download of the instructor's own making, each student is a folder. */
static bool is_students_own(const Student *student, const char *root)
{
    const char *name = student->sender.name;
    return name != NULL && starts_with(root, name) &&
           strcmp(root + strlen(name), "/") == 0;
}

static void take_folder(const Search *search, Student *student, Answer *answer)
{
    const char *root = search->roots.items[0];
    Buffer *doubt = &answer->mark.cause;
    Work work = files_below(search, root);
    doubt_copies(search, &work, doubt);
    if (!search->is_placed) {
        doubt_guess(search, doubt);
    }
    if (*root == '\0') {
        loose_files_rename(&work, &student->notes, doubt);
        loose_files_find_gap(&work, &answer->doubt_if_unbuilt);
    } else if (!search->is_placed && doubt->length == 0 &&
               !is_students_own(student, root)) {
        list_addf(&student->notes, "%s was taken as %s", root, search->project->id);
    }
    for (int i = 0; i < work.paths.count; i++) {
        char *path = path_join(search->project->program.folder, work.paths.items[i]);
        work_add(&answer->work, path, work.files[i]);
        free(path);
    }
    work_free(&work);
}

static bool is_from_earlier(const Student *student, const Work *work)
{
    for (int i = 0; work->paths.count > 0 && i < student->sent_count; i++) {
        if (&student->sent[i].entry->bytes == work->files[0]) {
            return student->sent[i].entry->is_earlier &&
                   !student->sent[0].entry->is_earlier;
        }
    }
    return false;
}

Answer project_folder_find(Student *student, const Assignment *assignment,
                           const Task *project)
{
    Answer answer = {0};
    Search search = search_start(student, assignment, &project->step);
    Buffer *doubt = &answer.mark.cause;
    doubt_unread(&search, doubt);
    if (search.roots.count > 0) {
        take_folder(&search, student, &answer);
        answer.likeness = likeness_of(&answer.work, assignment, project);
    } else {
        answer.mark.kind = MARK_NOT_SENT;
        near_miss_find_program(student, assignment, doubt);
    }
    if (is_from_earlier(student, &answer.work)) {
        list_addf(&student->notes, "%s is from an earlier submission",
                  project->step.id);
    }
    if (doubt->length > 0) {
        answer.mark.kind = MARK_BLANK;
    }
    search_free(&search);
    return answer;
}
