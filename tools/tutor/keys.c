#include "tutor/keys.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tutor/actions.h"
#include "tutor/helpers.h"
#include "tutor/look.h"
#include "tutor/reset.h"

enum { PAGE_LINES = 10 };

static void move(Board *board, int lines)
{
    if (board->view != VIEW_STEPS) {
        board->scroll += lines;
        return;
    }
    const int last = board->session->course.step_count - 1;
    const int cursor = board->cursor + lines;
    board->cursor = cursor < 0 ? 0 : cursor > last ? last : cursor;
}

/* The first press brings back the hints already seen, and spends no new one. */
static void give_hint(Board *board)
{
    Problem problem;
    if ((board->view == VIEW_HINTS || board->hints.seen == 0) &&
        !hints_reveal(board->session, board->step, &board->hints, &problem)) {
        board_complain(board, &problem);
    }
    board_show(board, VIEW_HINTS);
}

bool keys_browse(Board *board, int key)
{
    if (board->view == VIEW_RESET) {
        return false;
    }
    switch (key) {
    case KEY_UP:
    case 'k':
        move(board, -1);
        return true;
    case KEY_DOWN:
    case 'j':
        move(board, 1);
        return true;
    case KEY_PAGE_UP:
        move(board, -PAGE_LINES);
        return true;
    case KEY_PAGE_DOWN:
    case ' ':
        move(board, PAGE_LINES);
        return true;
    case KEY_ESCAPE:
        board_show(board, VIEW_VERDICT);
        return true;
    case 'a':
        board_show(board, board->view == VIEW_STEPS ? VIEW_VERDICT : VIEW_STEPS);
        return true;
    case 'h':
        give_hint(board);
        return true;
    default:
        return false;
    }
}

static void wait_for_enter(void)
{
    say(stdout, "\n" DIM "Press Enter to go back to the tutor." PLAIN);
    int key = KEY_NONE;
    while (key != KEY_ENTER && key != KEY_END_OF_INPUT && !interrupt_pending()) {
        key = display_key(100);
    }
}

typedef int Action(const Session *session, const Step *step);

/* Runs an action in a process of its own, so that Ctrl-C ends it and not the watcher.
   Returns whether it went well. */
static bool run_apart(const Board *board, Action *action)
{
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction before;
    sigaction(SIGINT, &ignore, &before);
    const pid_t child = fork();
    if (child == 0) {
        sigaction(SIGINT, &before, NULL);
        const int status = action(board->session, board->step);
        fflush(stdout);
        _exit(status);
    }
    int status = 1;
    if (child < 0) {
        say(stderr, "tutor: cannot start a process: %s\n", strerror(errno));
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
        kill(child, SIGTERM); /* we are being ended, and take it with us */
    }
    sigaction(SIGINT, &before, NULL);
    return status == 0;
}

/* Lends the terminal to an action. A pager has held the reader's eye by itself. */
static void lend(const Board *board, Display *display, Action *action, bool pages)
{
    display_leave(display);
    if (!run_apart(board, action) || !pages || !helper_has_pager()) {
        wait_for_enter();
    }
    display_enter(display);
}

static void suspend(Display *display)
{
    display_leave(display);
    raise(SIGTSTP);
    display_enter(display);
}

static void reset(Board *board)
{
    Problem problem;
    buffer_free(&board->news);
    if (!reset_step(board->session, board->step, &board->news, &problem)) {
        board_complain(board, &problem);
    }
    board->keeps_news = true;
}

static void skip(Board *board)
{
    const Course *course = &board->session->course;
    const Step *after = board->step + 1;
    const Step *from =
        after < course->steps + course->step_count ? after : course->steps;
    const Step *next = standing_next(board->session, from);
    board_go(board, next != NULL ? next : from);
}

static void go_back(Board *board)
{
    if (board->came_from != NULL) {
        board_go(board, board->came_from);
    } else if (board->step > board->session->course.steps) {
        board_go(board, board->step - 1);
    }
}

static void enter(Board *board)
{
    if (board->view == VIEW_STEPS) {
        board_go(board, &board->session->course.steps[board->cursor]);
    } else if (board->view != VIEW_VERDICT) {
        board_show(board, VIEW_VERDICT);
    } else if (board_passed(board) || board->step->is_all) {
        board_go_on(board);
    }
}

/* A slip of the finger must not give the answer away. */
static bool may_see_solution(const Board *board)
{
    return board_passed(board) || board->hints.seen == board->hints.texts.count;
}

static void act(Board *board, Display *display, int key)
{
    switch (key) {
    case KEY_ENTER:
        enter(board);
        break;
    case 's':
    case 'n':
        skip(board);
        break;
    case 'b':
        go_back(board);
        break;
    case 'c':
        board_saved(board, board->step);
        break;
    case 'x':
        board_show(board, board->step->is_all ? VIEW_VERDICT : VIEW_RESET);
        break;
    case 'l':
        lend(board, display, action_lesson, true);
        break;
    case 'v':
        if (may_see_solution(board)) {
            lend(board, display, action_solution, true);
        }
        break;
    case 'r':
        lend(board, display, action_run, false);
        break;
    case 'p':
        lend(board, display, action_play, false);
        break;
    case KEY_SUSPEND:
        suspend(display);
        break;
    default:
        break;
    }
}

bool keys_act(Board *board, Display *display, int key)
{
    if (key == 'q' || key == KEY_END_OF_INPUT) {
        return false;
    }
    if (board->view != VIEW_RESET) {
        act(board, display, key);
        return true;
    }
    if (key == 'y') {
        reset(board);
    }
    board_show(board, VIEW_VERDICT);
    return true;
}
