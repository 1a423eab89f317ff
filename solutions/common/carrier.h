/* What carries bytes between the processes that mpiexec starts.

   MPI is a large library, and slow to load. So the only code that calls it, in
   mpi/carrier.c, is built as a module of its own, which is loaded when it is needed. */
#ifndef COMMON_CARRIER_H
#define COMMON_CARRIER_H

#include <stddef.h>

#include "common/problem.h"

/* Processes are numbered from 0. A failure inside MPI ends them all. */
typedef struct {
    void (*start)(int *rank, int *size);

    /* These may wait for each other, and must agree on the length. */
    void (*send)(int to, const void *bytes, size_t length);
    void (*receive)(int from, void *bytes, size_t length);

    void (*stop)(void);
} Carrier;

/* The one name that the module offers. */
extern const Carrier mpi_carrier;

/* Loads the module, for as long as the program runs. NULL on failure. */
const Carrier *carrier_load(Problem *problem);

#endif
