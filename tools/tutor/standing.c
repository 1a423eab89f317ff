#include "tutor/standing.h"

#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "common/memory.h"
#include "common/utf8.h"
#include "tutor/look.h"
#include "tutor/state.h"

enum { TITLE_COLUMNS = 44 };

Status standing_status(const Session *session, const Step *step)
{
    return record_status(&session->course, step, session->work);
}

Status *standing_statuses(const Session *session)
{
    const Course *course = &session->course;
    Status *statuses = memory_new((size_t)course->step_count, sizeof(Status));
    for (int i = 0; i < course->step_count; i++) {
        statuses[i] = standing_status(session, &course->steps[i]);
    }
    return statuses;
}

static bool rest_of_chapter_passed(const Session *session, const Step *all)
{
    for (const Step *step = session->course.steps; step < all; step++) {
        if (strcmp(step->chapter, all->chapter) == 0 &&
            standing_status(session, step) != STATUS_PASSED) {
            return false;
        }
    }
    return true;
}

const Step *standing_next(const Session *session, const Step *from)
{
    const Course *course = &session->course;
    const int start = (int)(from - course->steps);
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[(start + i) % course->step_count];
        const bool is_open = !step->is_all || rest_of_chapter_passed(session, step);
        if (is_open && standing_status(session, step) != STATUS_PASSED) {
            return step;
        }
    }
    return NULL;
}

const Step *standing_current(const Session *session, Problem *problem)
{
    const Course *course = &session->course;
    Buffer id = {0};
    if (!state_get(session->work, "current", &id, problem)) {
        return NULL;
    }
    const Step *last = course_step(course, buffer_text(&id));
    buffer_free(&id);
    const Step *next = standing_next(session, last != NULL ? last : course->steps);
    return next != NULL ? next : &course->steps[course->step_count - 1];
}

bool standing_set_current(const Session *session, const Step *step, Problem *problem)
{
    return state_set(session->work, "current", step->id, problem);
}

Tally standing_tally(const Course *course, const Status *statuses, const char *chapter)
{
    Tally tally = {0};
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        if (!step->is_all && (chapter == NULL || strcmp(step->chapter, chapter) == 0)) {
            tally.total++;
            tally.passed += statuses[i] == STATUS_PASSED;
        }
    }
    return tally;
}

char *standing_line(const Step *step, Status status)
{
    static const struct {
        const char *mark;
        const char *words;
    } looks[] = {
        [STATUS_NOT_STARTED] = {DIM "·", DIM "not started"},
        [STATUS_UNCHECKED] = {YELLOW "?", YELLOW "unchecked"},
        [STATUS_FAILED] = {RED "✗", RED "failed"},
        [STATUS_PASSED] = {GREEN "✓", GREEN "passed"},
    };
    const int padding = TITLE_COLUMNS - utf8_width(step->title);
    return string_printf("%s" PLAIN " %-13s %s%*s %s" PLAIN, looks[status].mark,
                         step->id, step->title, padding > 0 ? padding : 0, "",
                         looks[status].words);
}

char *standing_files(const Session *session, const Step *step)
{
    const List *paths = &step->files.paths;
    char *first =
        session_work_path(session, step->is_all ? step->folder : paths->items[0]);
    char *shown = session_shown_path(first);
    Buffer text = {0};
    buffer_printf(&text, "%s%s", shown, step->is_all ? "/" : "");
    for (int i = 1; i < paths->count && !step->is_all; i++) {
        buffer_printf(&text, "%s%s", i + 1 < paths->count ? ", " : " and ",
                      file_name(paths->items[i]));
    }
    free(shown);
    free(first);
    return buffer_release(&text);
}
