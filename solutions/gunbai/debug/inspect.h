/* Looking into a machine that has stopped. Frame 0 is the innermost call, and frame
   machine->depth is the top level. */
#ifndef GUNBAI_INSPECT_H
#define GUNBAI_INSPECT_H

#include "common/problem.h"
#include "gunbai/game/player.h"

/* The instruction at which a frame stands, and the line that it came from. */
int frame_instruction(const Machine *machine, int frame);
int frame_line(const Machine *machine, int frame);

/* Its function, or NULL for the top level. */
const Function *frame_function(const Machine *machine, int frame);

/* What one of the frame's own slots holds, as that frame sees it. */
Value *frame_slot(const Machine *machine, int frame, int slot);

typedef struct {
    const char *text;
    int frame;
    bool is_change; /* it is a statement whose effects are kept */
    size_t room;    /* the most bytes of `shown` that are wanted */

    Buffer shown; /* the value as `print` shows it, for the caller to free */
    bool is_true;
} Question;

/* Evaluates an expression among the frame's variables. It costs the script nothing.
   Unless it is a change that succeeds, it leaves no trace: no key is added, no random
   number is used up, and no move is made. `program` is the player's own. */
bool inspect(Player *player, Program *program, Question *question, Problem *problem);

/* Fails if `text` is no expression, or names a variable that the script has nowhere. */
bool inspect_check(Program *program, const char *text, Problem *problem);

#endif
