/* Writing instructions, and keeping count of their cost and their slots.

   The language charges for each part of a statement, but an instruction does several
   parts at once. So charges mount up here, and the next instruction takes them all. */
#ifndef GUNBAI_EMITTER_H
#define GUNBAI_EMITTER_H

#include "gunbai/data/program.h"
#include "gunbai/read/parser.h"

enum {
    MOST_PARAMETERS = 255,
    MOST_LOCALS = 10000, /* in scope at once */
};

typedef struct {
    Program *program;
    Parser *parser;    /* for its failures */
    Origin origin;     /* of the next instruction */
    int charges;       /* that no instruction has taken yet */
    bool is_free;      /* nothing is charged: we are in an item of `print` */
    int first_scratch; /* the slots below this are variables or numbers */
    int free_slot;     /* the slots from this up are not in use */
} Emitter;

void emitter_charge(Emitter *emitter, int cost);

/* Adds an instruction, and gives its index. */
int emit(Emitter *emitter, Operation operation, int a, int b, int c);

/* Takes the next free slot. Lowering `free_slot` gives slots back. */
int emitter_new_slot(Emitter *emitter);

/* Has the value in `from`, which was the last to be worked out, end up in `to`. */
void emit_store(Emitter *emitter, int to, int from);

/* Jumps unless `slot`, the last to be worked out, is true. Gives the jump's index. */
int emit_unless(Emitter *emitter, int slot);

/* The toil of going through this many slots: 0 unless they are enough to matter. */
int toil_for_slots(int count);

#endif
