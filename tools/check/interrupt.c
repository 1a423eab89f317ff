#include "check/process.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t caught;

static void remember(int number)
{
    caught = number;
}

void interrupt_catch(void)
{
    /* No SA_RESTART: whoever is waiting should wake up and ask. */
    const struct sigaction action = {.sa_handler = remember};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool interrupt_pending(void)
{
    return caught != 0;
}

void interrupt_obey(void)
{
    if (caught != 0) {
        fflush(NULL);
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
