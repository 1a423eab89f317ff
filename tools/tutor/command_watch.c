/* tutor watch: the loop that waits for saves and keys, and checks. */
#include "common/computer.h"
#include "tutor/actions.h"
#include "tutor/commands.h"
#include "tutor/keys.h"
#include "tutor/look.h"
#include "tutor/saves.h"
#include "tutor/screen.h"

enum { TICK_MILLISECONDS = 20 };

typedef struct {
    Board board;
    Saves saves;
    Display display;
    int key;      /* one that is waiting to be obeyed, or KEY_NONE */
    int reviewed; /* the steps before this one have had their review */
} Watch;

static void draw(Watch *watch)
{
    const Size size = display_size();
    List lines = screen_compose(&watch->board, size);
    display_draw(&watch->display, &lines, size);
    list_free(&lines);
}

/* Attends to the keyboard, the window and the files. Returns whether something came
   that matters more than a check which is under way. */
static bool attend(Watch *watch, int milliseconds)
{
    const int key = watch->key == KEY_NONE ? display_key(milliseconds) : KEY_NONE;
    const Size size = display_size();
    const Size shown = watch->display.shown_size;
    if (key != KEY_NONE && !keys_browse(&watch->board, key)) {
        watch->key = key;
    } else if (key != KEY_NONE || size.rows != shown.rows ||
               size.columns != shown.columns) {
        draw(watch);
    }
    saves_look(&watch->saves, watch->board.step, computer_milliseconds());
    return watch->key != KEY_NONE || watch->saves.saved != NULL;
}

static bool is_overtaken(void *watch)
{
    return attend(watch, 0);
}

static Verdict check(Watch *watch, const Step *step)
{
    const Session *session = watch->board.session;
    CheckOptions options = session->options;
    options.cancel = (Cancel){is_overtaken, watch};
    return check_step(&session->course, step, &options);
}

static void check_current(Watch *watch)
{
    Verdict verdict = check(watch, watch->board.step);
    saves_look(&watch->saves, watch->board.step, computer_milliseconds());
    if (verdict.outcome == OUTCOME_CANCELLED ||
        watch->saves.saved == watch->board.step) {
        verdict_free(&verdict);
    } else {
        board_judge(&watch->board, verdict);
    }
}

/* While nothing else is going on, checks one of the steps that were changed behind our
   back, as they are after an update of the course. That keeps the progress true. */
static void review_next(Watch *watch)
{
    Board *board = &watch->board;
    const Step *step = &board->session->course.steps[watch->reviewed];
    board_refresh(board, step);
    if (!step->is_all && board_status(board, step) == STATUS_UNCHECKED) {
        Verdict verdict = check(watch, step);
        const bool cancelled = verdict.outcome == OUTCOME_CANCELLED;
        verdict_free(&verdict);
        if (cancelled) {
            return;
        }
        board_refresh(board, step);
    }
    watch->reviewed++;
}

/* Does the most urgent thing. Returns false when it is time to stop. */
static bool take_turn(Watch *watch)
{
    Board *board = &watch->board;
    const Step *saved = saves_take(&watch->saves, computer_milliseconds());
    const bool is_quiet = watch->saves.saved == NULL;
    if (saved != NULL) {
        board_saved(board, saved);
        watch->reviewed = 0;
    } else if (watch->key != KEY_NONE) {
        const int key = watch->key;
        watch->key = KEY_NONE;
        if (!keys_act(board, &watch->display, key)) {
            return false;
        }
    } else if (is_quiet && board->due) {
        check_current(watch);
    } else if (is_quiet && watch->reviewed < board->session->course.step_count) {
        review_next(watch);
        attend(watch, 0);
    } else {
        attend(watch, TICK_MILLISECONDS);
        return true;
    }
    draw(watch);
    return true;
}

static int watch_on_terminal(const Session *session)
{
    Watch watch = {.saves = saves_start(session)};
    watch.board = board_start(session, session->selection.steps[0], !session->named);
    display_enter(&watch.display);
    draw(&watch);
    bool going = true;
    while (going && !interrupt_pending()) {
        going = take_turn(&watch);
    }
    display_leave(&watch.display);

    const Tally tally = standing_tally(&session->course, watch.board.statuses, NULL);
    say(stdout, "%d of %d steps passed. ./tutor goes on from %s.\n", tally.passed,
        tally.total, watch.board.step->id);
    board_free(&watch.board);
    saves_free(&watch.saves);
    return 0;
}

static int watch_once(const Session *session)
{
    const Step *step = session->selection.steps[0];
    Problem problem;
    if (session->named && !standing_set_current(session, step, &problem)) {
        return session_fail(&problem);
    }
    if (action_check(session, step) == 2) {
        return 2;
    }
    action_say_next(session, step);
    return 0;
}

static int start(const Session *session, const void *settings)
{
    (void)settings;
    return display_is_present() ? watch_on_terminal(session) : watch_once(session);
}

int command_watch(int argc, char **argv)
{
    const Job job = {
        .command = {.name = "tutor watch",
                    .summary = "Show the current step, and check it whenever you save.",
                    .notes = "Without a terminal it checks once, and says what to do "
                             "next.",
                    .examples = "tutor\ntutor watch nim/05\ntutor watch dominion\n"},
        .takes = TAKES_A_STEP,
        .checks = true,
        .run = start,
    };
    return session_run(&job, argc, argv);
}
