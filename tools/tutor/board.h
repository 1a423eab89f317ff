/* All that the watch screen shows. Keys and verdicts change it; screen.h draws it. */
#ifndef TUTOR_BOARD_H
#define TUTOR_BOARD_H

#include "tutor/hints.h"
#include "tutor/standing.h"

typedef enum { VIEW_VERDICT, VIEW_HINTS, VIEW_STEPS, VIEW_RESET } View;

typedef struct {
    const Session *session;
    Status *statuses; /* of every step */
    const Step *step;
    const Step *came_from; /* where "back" leads; NULL for the step before */
    bool due;              /* the step needs checking, or is being checked */
    bool moves_on;         /* if that check passes */
    bool has_verdict;
    Verdict verdict;
    Hints hints;
    Buffer news;     /* what has just happened, shown above the step */
    bool keeps_news; /* through the next save, which was our own */
    View view;
    int scroll; /* lines of the middle part that are out of sight above */
    int cursor; /* the step chosen in VIEW_STEPS */
} Board;

Board board_start(const Session *session, const Step *step, bool moves_on);

Status board_status(const Board *board, const Step *step);

/* Finds out again where a step stands. */
void board_refresh(Board *board, const Step *step);

/* Whether the verdict on show is a pass. */
bool board_passed(const Board *board);

/* Makes `step` the current one, and remembers that. */
void board_go(Board *board, const Step *step);

/* Goes to the next step that has not passed, if there is one. */
void board_go_on(Board *board);

void board_show(Board *board, View view);

/* The learner has saved a file of `step`. */
void board_saved(Board *board, const Step *step);

/* Takes over the current step's verdict, and moves on if that is called for. */
void board_judge(Board *board, Verdict verdict);

/* Shows a problem as news: it is no reason to stop watching. */
void board_complain(Board *board, const Problem *problem);

void board_free(Board *board);

#endif
