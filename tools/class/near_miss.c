#include "class/near_miss.h"

#include <string.h>
#include <strings.h>

#include "check/files.h"
#include "class/spelling.h"

enum { MOST_NAMED = 3 };

/* Whether it came with the handout, which some students zip whole. */
static bool is_courses_own(const char *path)
{
    static const char *const folders[] = {"chapters", "solutions", "steps",
                                          "tests",    ".starters", "tools"};
    List parts = list_split(path, '/');
    bool found = false;
    for (size_t i = 0; i < sizeof folders / sizeof folders[0]; i++) {
        found = found || list_has(&parts, folders[i]);
    }
    list_free(&parts);
    return found;
}

static bool is_spare(const Sent *sent, const Assignment *assignment)
{
    return !sent->entry->is_folder && !is_courses_own(sent->path) &&
           !assignment_has_file(assignment, file_name(sent->path), spelling_fits);
}

static bool end_alike(const char *one, const char *other)
{
    const char *ending = strrchr(one, '.');
    return ending != NULL && strcasecmp(ending, other + strcspn(other, ".")) == 0;
}

void near_miss_report(Student *student, const Assignment *assignment, const Step *step,
                      const char *name, bool is_absent)
{
    int named = 0;
    for (int i = 0; i < student->sent_count && named < MOST_NAMED; i++) {
        const Sent *sent = &student->sent[i];
        const char *own = file_name(sent->path);
        const bool is_likely = assignment_has_file(assignment, own, spelling_is_near)
                                   ? spelling_is_near(own, name)
                                   : is_absent && end_alike(own, name);
        if (is_likely && is_spare(sent, assignment)) {
            list_addf(&student->flags,
                      "%s: %s may be meant as %s; if so, rename it and grade again",
                      step->id, sent->path, name);
            list_addf(&student->notes, "%s was not graded: %s needs the name %s",
                      sent->path, step->id, name);
            named++;
        }
    }
}
