#include "class/grade/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "class/grade/adjusting.h"
#include "class/grade/typed_marks.h"
#include "class/intake/download.h"
#include "class/intake/encoding.h"
#include "class/report/results.h"
#include "class/rubric.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/path.h"

static bool read_history(Run *run, Problem *problem)
{
    const Settings *settings = run->settings;
    History *history = &run->history;
    const bool ok =
        history_load(history, run->store, problem) &&
        (history_is_of(history, &run->assignment) ||
         problem_set(problem,
                     "%s has the results of another assignment, \"%s\"; choose another "
                     "--out, or have --force move them aside",
                     settings->out, history->title));
    run->starts_afresh = !ok && settings->force;
    if (run->starts_afresh) {
        history_free(history);
    }
    if (settings->column != NULL) {
        free(history->column);
        history->column = memory_string(settings->column);
    }
    return (ok || run->starts_afresh) &&
           (settings->download != NULL || history->entries.count > 0 ||
            problem_set(problem,
                        "%s has no class yet, so give the SUBMISSIONS to grade",
                        settings->out));
}

/* With no `path`, the list is the one that an earlier run was given, if any. */
static bool read_people(const Run *run, Roster *roster, const char *path,
                        Sheet *earlier, bool as_worksheet, Problem *problem)
{
    if (path != NULL) {
        return sheet_read(&roster->sheet, path, run->settings->encoding, problem) &&
               roster_find_people(roster, as_worksheet, problem);
    }
    roster->sheet = *earlier;
    *earlier = (Sheet){0};
    return roster->sheet.count == 0 ||
           roster_find_people(roster, as_worksheet, problem);
}

static bool read_lists(Run *run, Problem *problem)
{
    const Settings *settings = run->settings;
    Import *worksheet = &run->results.worksheet;
    return read_people(run, &run->results.roster.people, settings->roster,
                       &run->history.roster, false, problem) &&
           read_people(run, &worksheet->people, settings->worksheet,
                       &run->history.worksheet, true, problem) &&
           (worksheet->people.count == 0 ||
            gradebook_of_moodle(&worksheet->gradebook, &worksheet->people, problem));
}

/* A download from Canvas shows that the assignment is there, under some title. */
static bool find_canvas_column(Run *run, Problem *problem)
{
    Import *canvas = &run->results.roster;
    const char *column = run->history.column;
    if (canvas->people.kind != ROSTER_CANVAS) {
        return problem_set(
            problem, "Only the gradebook knows what the grades are out of. Grade "
                     "again with --roster and\nCanvas's gradebook export, or with "
                     "--worksheet and Moodle's grading worksheet");
    }
    const bool may_be_new =
        column == NULL && !class_has_origin(&run->class, ORIGIN_CANVAS);
    return gradebook_of_canvas(&canvas->gradebook, &canvas->people,
                               column != NULL ? column : run->assignment.title,
                               may_be_new, assignment_points(&run->assignment),
                               problem);
}

/* An earlier run's copy still says who is in the class. It cannot say what has been
   entered in the gradebook since, and an import would replace that. */
static void withhold_if_old(Import *import, const char *path, const char *option,
                            Problem *why)
{
    if (path == NULL && import_is_possible(import)) {
        import->gradebook.maximum = 0;
        problem_set(why,
                    "You may have entered grades since %s was saved, and they must be "
                    "kept.\nDownload it afresh, and grade again with %s",
                    import->people.sheet.name, option);
    }
}

static bool plan_imports(Run *run, Problem *problem)
{
    Results *results = &run->results;
    Problem why;
    if (assignment_points(&run->assignment) == 0) {
        results->worksheet.gradebook.maximum = 0;
        problem_set(&why, "The assignment has no points");
    } else if (class_has_origin(&run->class, ORIGIN_ANONYMOUS) &&
               !class_has_origin(&run->class, ORIGIN_CANVAS)) {
        problem_set(&why,
                    "An anonymous download has codes, which Canvas's import would "
                    "take for other people's ids.\nEnter the marks in SpeedGrader, "
                    "or download again once the students' names are shown");
    } else if (!find_canvas_column(run, &why) && run->settings->column != NULL) {
        return problem_set(problem, "--column: %s", why.cause);
    }
    withhold_if_old(&results->roster, run->settings->roster, "--roster", &why);
    withhold_if_old(&results->worksheet, run->settings->worksheet, "--worksheet", &why);
    if (!import_is_possible(&results->roster) &&
        !import_is_possible(&results->worksheet)) {
        buffer_add(&results->no_import, why.cause);
    }
    return true;
}

/* Whether the file has more than its headings. */
static bool has_rows(const char *path)
{
    Sheet sheet = {0};
    const bool found =
        file_exists(path) && (!sheet_read(&sheet, path, NULL, NULL) || sheet.count > 1);
    sheet_free(&sheet);
    return found;
}

/* Sets history.adjust. It is remembered, so that a run which leaves out --adjust does
   not undo what the last one did. */
static bool choose_adjustments(Run *run, const char *usual, Problem *problem)
{
    const char *given = run->settings->adjust;
    char **chosen = &run->history.adjust;
    if (given != NULL) {
        free(*chosen);
        *chosen = realpath(given, NULL);
        if (*chosen == NULL) {
            return problem_set_errno(problem, "cannot read %s", given);
        }
    }
    char *real = realpath(usual, NULL);
    if (*chosen != NULL && real != NULL && strcmp(*chosen, real) == 0) {
        free(*chosen);
        *chosen = NULL;
    }
    free(real);
    run->adjusts_by_default = *chosen == NULL && (given != NULL || !run->starts_afresh);
    if (*chosen == NULL) {
        return true;
    }
    const bool has_rival = !run->starts_afresh && has_rows(usual);
    if (given != NULL && has_rival) {
        fprintf(stderr, "The rows of %s are not applied, since you gave --adjust.\n",
                usual);
    }
    return given != NULL || (!has_rival && file_exists(*chosen)) ||
           problem_set(
               problem,
               "the last run applied %s, %s %s; say which to apply with --adjust",
               *chosen, has_rival ? "but there are rows in" : "which is gone, and not",
               usual);
}

static bool read_adjustments(Run *run, Problem *problem)
{
    const Settings *settings = run->settings;
    char *usual = path_join(settings->out, RESULTS_ADJUSTMENTS);
    bool ok = choose_adjustments(run, usual, problem);
    const char *path =
        settings->adjust != NULL ? settings->adjust : run->history.adjust;
    if (run->adjusts_by_default && file_exists(usual)) {
        path = usual;
    }
    ok = ok &&
         (path == NULL || adjustments_read(&run->adjustments, &run->assignment, path,
                                           settings->encoding, problem)) &&
         (run->history.title == NULL ||
          typed_marks_read(&run->adjustments, &run->assignment, settings->out,
                           settings->encoding, problem));
    free(usual);
    return ok;
}

static bool match_people(Run *run, Problem *problem)
{
    Import *roster = &run->results.roster;
    Import *worksheet = &run->results.worksheet;
    adjusting_add_absent(
        &run->class, roster->people.count > 0 ? &roster->people : &worksheet->people,
        &run->adjustments);
    roster->matching = matching_make(&roster->people, &run->class);
    worksheet->matching = matching_make(&worksheet->people, &run->class);
    adjusting_share_out(&run->results, &run->adjustments);
    return adjustments_are_sound(&run->adjustments, problem);
}

bool reading_read_all(Run *run, Problem *problem)
{
    const Settings *settings = run->settings;
    const Download download = {settings->download, settings->encoding,
                               &run->results.roster.people, &run->history.entries,
                               &run->history.arrivals};
    const bool ok = encoding_is_known(settings->encoding, problem) &&
                    assignment_load(&run->assignment, settings->assignment, problem) &&
                    results_may_go_in(settings->out, settings->assignment,
                                      settings->download, settings->force, problem) &&
                    read_history(run, problem) && read_lists(run, problem) &&
                    read_adjustments(run, problem) &&
                    download_read(&run->class, &run->assignment, &download, problem) &&
                    plan_imports(run, problem) && match_people(run, problem);
    if (ok) {
        char *handout = path_join(settings->assignment, "handout");
        run->results.rubrics = rubrics_read(&run->assignment, handout);
        free(handout);
    }
    return ok;
}
