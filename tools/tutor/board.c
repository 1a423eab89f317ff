#include "tutor/board.h"

#include <stdlib.h>

#include "tutor/look.h"

Board board_start(const Session *session, const Step *step, bool moves_on)
{
    Board board = {.session = session, .statuses = standing_statuses(session)};
    board_go(&board, step);
    board.moves_on = moves_on;
    return board;
}

Status board_status(const Board *board, const Step *step)
{
    return board->statuses[step - board->session->course.steps];
}

bool board_passed(const Board *board)
{
    return board->has_verdict && board->verdict.outcome == OUTCOME_PASSED;
}

void board_complain(Board *board, const Problem *problem)
{
    buffer_printf(&board->news, YELLOW "%s" PLAIN "\n", problem->cause);
}

void board_show(Board *board, View view)
{
    board->view = view;
    board->scroll = 0;
    board->cursor = (int)(board->step - board->session->course.steps);
}

static void forget_step(Board *board)
{
    if (board->has_verdict) {
        verdict_free(&board->verdict);
    }
    board->has_verdict = false;
    list_free(&board->hints.texts);
    buffer_free(&board->news);
}

void board_go(Board *board, const Step *step)
{
    forget_step(board);
    board->step = step;
    board->came_from = NULL;
    board->due = true;
    board->moves_on = false;
    board_show(board, VIEW_VERDICT);
    Problem problem;
    const bool has_hints = hints_load(board->session, step, &board->hints, &problem);
    if (!standing_set_current(board->session, step, &problem) || !has_hints) {
        board_complain(board, &problem);
    }
}

void board_go_on(Board *board)
{
    const Step *from = board->step;
    const Step *next = standing_next(board->session, from);
    if (next != NULL && next != from) {
        board_go(board, next);
        board->came_from = from;
        board->moves_on = true;
    }
}

void board_refresh(Board *board, const Step *step)
{
    board->statuses[step - board->session->course.steps] =
        standing_status(board->session, step);
}

void board_saved(Board *board, const Step *step)
{
    /* Someone who came back to a step that had passed is there to polish it. */
    const bool is_polishing = step == board->step && !board->moves_on &&
                              board_status(board, step) == STATUS_PASSED;
    if (step != board->step) {
        const Step *from = board->step;
        board_go(board, step);
        board->came_from = from;
    } else if (!board->keeps_news) {
        buffer_free(&board->news);
    }
    board->keeps_news = false;
    board_show(board, VIEW_VERDICT);
    board->due = true;
    board->moves_on = !is_polishing;
}

/* A warning, or the end of a chapter, is worth stopping for. */
static bool should_move_on(const Board *board)
{
    return board->moves_on && board_passed(board) && !board->step->is_all &&
           board->verdict.warnings.length == 0 && board->view == VIEW_VERDICT;
}

void board_judge(Board *board, Verdict verdict)
{
    if (board->has_verdict) {
        verdict_free(&board->verdict);
    }
    board->verdict = verdict;
    board->has_verdict = true;
    board->due = false;
    board_refresh(board, board->step);
    if (!should_move_on(board)) {
        return;
    }
    const Step *passed = board->step;
    board_go_on(board);
    if (board->step != passed) {
        buffer_printf(&board->news,
                      GREEN BOLD "✓ %s passed." PLAIN
                                 " Press b to go back and run it, or "
                                 "to see the book's version.\n",
                      passed->id);
    }
}

void board_free(Board *board)
{
    forget_step(board);
    free(board->statuses);
    board->statuses = NULL;
}
