/* Living under mpiexec or srun, which start a command many times over and pour all
   that it prints into one stream. For cluster.c. */
#ifndef COMMON_LAUNCHER_H
#define COMMON_LAUNCHER_H

#include <stdbool.h>

/* Whether this process is one of several, and DATA_FIRST_MPI is not "off". */
bool launcher_started_many(void);

/* Sends standard output and standard error nowhere. Give the result to launcher_unhush
   to have the second back. */
int launcher_hush(void);
void launcher_unhush(int errors);

#endif
