/* Starting a launch's process, by itself or in the test's sandbox, and ending it with
   all that it has started. */
#ifndef SUPPORT_PROJECT_SPAWN_H
#define SUPPORT_PROJECT_SPAWN_H

#include <stdbool.h>
#include <sys/types.h>

#include "lib/cli/activity.h"
#include "support/project/launch.h"
#include "support/project/sandbox_packets.h"

typedef struct {
    pid_t id; /* of the process, or of the sandbox that it is in; 0 once finished */
    int news; /* a descriptor that can be read once it has ended, or -1 */
} Spawned;

/* `streams` become its standard input, output and error. */
Spawned spawn(const Launch *launch, const int *streams);

Activity spawned_activity(const Spawned *spawned);
bool spawned_has_ended(const Spawned *spawned);

/* With SIGABRT. A sandbox does not survive that. */
void spawned_abort(const Spawned *spawned);

/* Ends whatever is left of it, and returns its status as wait gives it. */
int spawned_finish(Spawned *spawned);

#endif
