#include "common/litter.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <unistd.h>

enum { SLOT_COUNT = 2048 }; /* two files open on each of the most threads we allow */

static const int FATAL_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXFSZ};

/* A signal handler takes no argument of ours, so this has to be global. */
static _Atomic(const char *) slots[SLOT_COUNT];
static atomic_bool is_dying;

static void sweep_and_die(int signal_number)
{
    atomic_store(&is_dying, true);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        const char *path = atomic_load(&slots[i]);
        if (path != NULL) {
            unlink(path);
        }
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_fatal_signals(void)
{
    struct sigaction ours = {.sa_handler = sweep_and_die};
    sigfillset(&ours.sa_mask);
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof FATAL_SIGNALS[0]; i++) {
        struct sigaction old;
        if (sigaction(FATAL_SIGNALS[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(FATAL_SIGNALS[i], &ours, NULL);
        }
    }
}

/* While one thread sweeps, the others must neither make a file nor free a path. */
static void wait_if_dying(void)
{
    while (atomic_load(&is_dying)) {
        pause();
    }
}

static void replace_first(const char *old, const char *new)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        const char *expected = old;
        if (atomic_compare_exchange_strong(&slots[i], &expected, new)) {
            break;
        }
    }
    wait_if_dying();
}

void litter_note(const char *path)
{
    catch_fatal_signals();
    replace_first(NULL, path);
}

void litter_forget(const char *path)
{
    replace_first(path, NULL);
}
