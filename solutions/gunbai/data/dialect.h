/* What differs between the language of 2012 and that of 2013, and the table through
   which a script reaches the world outside. */
#ifndef GUNBAI_DIALECT_H
#define GUNBAI_DIALECT_H

#include <stdbool.h>
#include <stdint.h>

#include "gunbai/data/value.h"

/* Why a run has stopped, if it has. */
typedef enum {
    STATUS_RUNNING,
    STATUS_FINISHED,
    STATUS_OVER_BUDGET,
    STATUS_DIVIDED_BY_ZERO,
    STATUS_REMAINDER_BY_ZERO,
    STATUS_TOO_DEEP,
    STATUS_OUT_OF_MEMORY,
    STATUS_TOO_MUCH_TOIL,
    STATUS_COUNT
} Status;

typedef struct Machine Machine;

/* A function that C provides. `run` gives STATUS_RUNNING unless it has failed. */
typedef struct {
    const char *name;       /* NULL if it has only a short one */
    const char *short_name; /* for dialects that have those; may be NULL */
    int parameter_count;
    int cost; /* besides that of its arguments; only for one that takes none */
    Status (*run)(Machine *machine, const Value *arguments, Value *result);
} Builtin;

typedef struct {
    int64_t limit;           /* the budget of one run */
    bool tests_every_charge; /* or else the limit is tested only at checkpoints */
    bool has_short_names;    /* and `alert` */
    int test_cost;           /* of each test by `elif` or `while` */
    int call_statement_cost;
    int argument_cost;
    const Builtin *builtins; /* ends with {0} */
} Dialect;

Dialect dialect_2012(const Builtin *builtins);
Dialect dialect_2013(const Builtin *builtins);

/* The words for a run that failed, or NULL for one that has not. */
const char *status_message(Status status);

#endif
