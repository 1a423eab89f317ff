#include "tutor/screen_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "check/words.h"
#include "common/memory.h"
#include "tutor/look.h"

#define KEY(name) BOLD CYAN name PLAIN

static const char *square(const Board *board, const Step *step)
{
    if (board_status(board, step) == STATUS_PASSED) {
        return GREEN "■";
    }
    return step == board->step ? YELLOW "□" : DIM "□";
}

char *screen_chapter_progress(const Board *board)
{
    const Course *course = &board->session->course;
    const char *chapter = board->step->chapter;
    Buffer text = {0};
    buffer_printf(&text, BOLD "%s" PLAIN "  ", course_chapter(course, chapter)->title);
    for (int i = 0; i < course->step_count; i++) {
        const Step *step = &course->steps[i];
        if (!step->is_all && strcmp(step->chapter, chapter) == 0) {
            buffer_printf(&text, "%s" PLAIN " ", square(board, step));
        }
    }
    const Tally tally = standing_tally(course, board->statuses, chapter);
    buffer_printf(&text, " %d of %d", tally.passed, tally.total);
    return buffer_release(&text);
}

char *screen_book_progress(const Board *board)
{
    const Tally tally = standing_tally(&board->session->course, board->statuses, NULL);
    return string_printf(DIM "Data First · %d of %d" PLAIN, tally.passed, tally.total);
}

char *screen_step(const Board *board)
{
    char *files = standing_files(board->session, board->step);
    char *text =
        string_printf(BOLD "%s  %s" PLAIN "\n%s " CYAN "%s" PLAIN "\n", board->step->id,
                      board->step->title, board->step->is_all ? "From" : "Open", files);
    free(files);
    return text;
}

static void add_tests(Buffer *text, const Verdict *verdict)
{
    for (int i = 0; i < verdict->test_count; i++) {
        buffer_add(text, verdict->tests[i].passed ? GREEN "✓" PLAIN : RED "✗" PLAIN);
    }
    buffer_printf(text, "  " BOLD "%d of %d tests pass" PLAIN "\n",
                  verdict_passed_count(verdict), verdict->test_count);
}

/* A test's name is a sentence with underscores for spaces. */
static void add_test_name(Buffer *text, const char *mark, const TestResult *test)
{
    Buffer name = {0};
    buffer_add(&name, test->name);
    replace_all(&name, "_", " ");
    buffer_printf(text, "%s %s" PLAIN "\n", mark, buffer_text(&name));
    buffer_free(&name);
}

/* The checker breaks its advice into lines for a page wider than ours may be. */
static void add_reflowed(Buffer *text, const Finding *finding)
{
    Finding reflowed = *finding;
    reflowed.sentence = (Buffer){0};
    buffer_add(&reflowed.sentence, buffer_text(&finding->sentence));
    char *start = reflowed.sentence.bytes;
    for (char *end = strchr(start, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        if (end > start && end[-1] != '.' && isalpha((unsigned char)end[1])) {
            *end = ' ';
        }
    }
    finding_describe(&reflowed, true, text);
    buffer_free(&reflowed.sentence);
}

static void add_result(Buffer *text, const Verdict *verdict)
{
    static const char *const headings[] = {
        [OUTCOME_NOT_BUILT] = RED "✗ It does not build yet",
        [OUTCOME_FAULT] = YELLOW "It could not be checked. Your code is not at fault.",
        [OUTCOME_WAITING] = YELLOW "It cannot pass yet",
    };
    if (headings[verdict->outcome] != NULL) {
        buffer_printf(text, BOLD "%s" PLAIN "\n\n", headings[verdict->outcome]);
        add_reflowed(text, &verdict->finding);
        return;
    }
    add_tests(text, verdict);
    buffer_add(text, "\n");
    const TestResult *failure = verdict_first_failure(verdict);
    if (failure != NULL) {
        add_test_name(text, BOLD RED "✗", failure);
        finding_describe(&failure->finding, true, text);
    }
}

static void add_verdict(Buffer *text, const Verdict *verdict)
{
    add_result(text, verdict);
    if (verdict->notes.length > 0) {
        buffer_printf(text, "\n" YELLOW "%s" PLAIN, buffer_text(&verdict->notes));
    }
    if (verdict->warnings.length > 0) {
        buffer_printf(text, "\n" BOLD YELLOW "The compiler warns:" PLAIN "\n%s",
                      buffer_text(&verdict->warnings));
    } else if (verdict->outcome == OUTCOME_PASSED) {
        for (int i = 0; i < verdict->test_count; i++) {
            add_test_name(text, GREEN "✓" PLAIN, &verdict->tests[i]);
        }
    }
}

/* The newest hint comes first, where it cannot be out of sight. */
static void add_hints(Buffer *text, const Hints *hints)
{
    for (int i = hints->seen - 1; i >= 0; i--) {
        hints_describe(hints, i, text);
        buffer_add(text, i > 0 ? "\n" : "");
    }
    if (hints->texts.count == 0) {
        buffer_add(text, "This step has no hints.\n");
    }
}

char *screen_body(const Board *board)
{
    Buffer text = {0};
    if (board->view == VIEW_HINTS) {
        add_hints(&text, &board->hints);
    } else if (board->view == VIEW_RESET) {
        buffer_add(&text, "Start this step again from its starter?\n\n"
                          "What you have written will be kept in a copy beside it.\n");
    } else if (board->has_verdict) {
        add_verdict(&text, &board->verdict);
    }
    return buffer_release(&text);
}

static const char *advice_after_pass(const Board *board)
{
    const Course *course = &board->session->course;
    const Tally tally = standing_tally(course, board->statuses, NULL);
    if (board->verdict.warnings.length > 0) {
        return "it passes, but mend the warning. Or press " KEY("Enter") " to go on.";
    }
    if (board->step->is_all) {
        return "the chapter is yours. Press " KEY("p") " to play the game you wrote.";
    }
    if (tally.passed == tally.total && course->assignment != NULL) {
        return "every step has passed. Press " KEY("q") ", and type ./tutor submit";
    }
    return tally.passed == tally.total ? "nothing is left to do. Every step has passed."
                                       : "press " KEY("Enter") " to go on.";
}

static const char *advice_on_verdict(const Board *board)
{
    if (board_passed(board)) {
        return advice_after_pass(board);
    }
    if (board->has_verdict && board->verdict.outcome == OUTCOME_FAULT) {
        return "run ./tutor doctor, then press " KEY("c") " to check again.";
    }
    if (board->has_verdict && board->verdict.outcome == OUTCOME_WAITING) {
        return "press " KEY("a") ", and choose that step.";
    }
    if (board->step->is_all) {
        return "make your files work together, and save.";
    }
    if (board_status(board, board->step) == STATUS_NOT_STARTED) {
        return "press " KEY("l") " for the lesson. Then edit the file, and save it.";
    }
    if (board->has_verdict && board->verdict.outcome == OUTCOME_NOT_BUILT) {
        return "mend this, and save.";
    }
    return "make this test pass, and save. Stuck? Press " KEY("h") ".";
}

char *screen_advice(const Board *board)
{
    const char *advice = advice_on_verdict(board);
    if (board->view == VIEW_STEPS) {
        advice = "choose any step. Each is checked alone, so none has to wait.";
    } else if (board->view == VIEW_RESET) {
        advice = "press " KEY("y") " to start again, or any other key not to.";
    } else if (board->view == VIEW_HINTS) {
        advice = "try that, and save.";
    } else if (board->due) {
        return memory_string(DIM "Checking..." PLAIN);
    }
    return string_printf(BOLD "Next:" PLAIN " %s", advice);
}

static const char *keys_of(const Board *board)
{
    switch (board->view) {
    case VIEW_STEPS:
        return "↑↓ choose|Enter go there|Esc close|q quit";
    case VIEW_RESET:
        return "y yes|n no";
    case VIEW_HINTS:
        return board->hints.seen < board->hints.texts.count
                   ? "h another hint|Esc close|l lesson|q quit"
                   : "v book's version|Esc close|l lesson|q quit";
    case VIEW_VERDICT:
        break;
    }
    if (board->step->is_all) {
        return "p play|Enter go on|b back|a list|q quit";
    }
    return board_passed(board)
               ? "Enter go on|r run|v book's version|l lesson|b back|a list|q quit"
               : "h hint|l lesson|r run|s skip|b back|a list|x reset|q quit";
}

List screen_keys(const Board *board)
{
    List plain = list_split(keys_of(board), '|');
    List keys = {0};
    for (int i = 0; i < plain.count; i++) {
        const char *key = plain.items[i];
        const int length = (int)strcspn(key, " ");
        if (key[0] != 'v' || board->session->course.assignment == NULL) {
            list_addf(&keys, KEY("%.*s") DIM "%s" PLAIN, length, key, key + length);
        }
    }
    list_free(&plain);
    return keys;
}
