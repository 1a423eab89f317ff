/* The plain evaluator's state, and its expressions. Its statements are
   in reference.c. */
#ifndef TESTS_GUNBAI_WALKER_H
#define TESTS_GUNBAI_WALKER_H

#include "gunbai/data/machine.h"
#include "gunbai/read/statement.h"

enum { MOST_LINES = 1000, MOST_VARIABLES = 4000 };

typedef struct {
    Slice name;
    Value value;
} Variable;

typedef struct {
    Machine *machine;
    const Dialect *dialect;
    Status status;
    Statement lines[MOST_LINES];
    int line_count;
    Variable globals[MOST_VARIABLES], locals[MOST_VARIABLES];
    int global_count, local_count;
    int first_local; /* of the call that is running */
    int depth;
    int64_t checkpoints;
    bool is_free;
    Value returned;
} Walker;

typedef enum { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN } Flow;

/* Each says whether the run goes on: now, after a charge, and after a checkpoint. */
bool running(const Walker *walker);
bool charge(Walker *walker, int cost);
bool checkpoint(Walker *walker);

/* Adds a local to the call that is running. */
void declare(Walker *walker, Slice name, Value value);

Value evaluate(Walker *walker, const Node *node);
void assign(Walker *walker, const Statement *statement);

/* Runs the lines from `line` to the end of their block. A call needs this. */
Flow run_block(Walker *walker, int line);

#endif
