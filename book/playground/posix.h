/* The corners of POSIX that WASI lacks. This is put before every file that is compiled
   for the browser, so that the programs need no change. A page has no signals, no links
   and no permissions, so each of these has nothing to do. */
#ifndef PLAYGROUND_POSIX_H
#define PLAYGROUND_POSIX_H
#ifdef __wasi__

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

struct sigaction {
    void (*sa_handler)(int);
    int sa_mask;
    int sa_flags;
};

#define sigset_t int
#define SA_RESTART 0
#define sigaction(number, new, old) (-1)
#define sigemptyset(set) 0
#define sigfillset(set) 0
#define pthread_sigmask(how, set, old) 0
#define sigprocmask(how, set, old) 0
#define sigaddset(set, number) 0
#define pause() 0
#define fchmod(descriptor, mode) 0
#define realpath(path, into) strdup(path)

/* Unlike glibc, this C library keeps a prompt in its buffer while it waits for input.
 */
__attribute__((constructor)) static void show_output_at_once(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}

#endif
#endif
