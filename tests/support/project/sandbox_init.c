/* The first process of a sandbox: see sandbox_packets.h.

   It is the same user as the programs that it starts, so it is told no secret, and
   it judges nothing. Nor can they take it over. Linux lets no signal from inside end a
   namespace's first process, and no one trace a process that is not dumpable. If it
   ends all the same, the sandbox ends with it, and the run has failed. */
#include "support/project/sandbox_packets.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    RunRequest request;
    size_t length; /* of its words */
    int streams[STREAMS];
} Run;

static bool receive(Run *run)
{
    StreamsInTransit streams = {0};
    struct iovec request = {&run->request, sizeof run->request};
    struct msghdr packet = {.msg_iov = &request,
                            .msg_iovlen = 1,
                            .msg_control = &streams,
                            .msg_controllen = sizeof streams};
    const ssize_t size = recvmsg(STDIN_FILENO, &packet, MSG_CMSG_CLOEXEC);
    if (size <= 0 || streams.header.cmsg_len != CMSG_LEN(sizeof run->streams)) {
        return false;
    }
    run->length = (size_t)size - offsetof(RunRequest, words);
    memcpy(run->streams, CMSG_DATA(&streams.header), sizeof run->streams);
    return true;
}

static _Noreturn void become(Run *run)
{
    static char *words[LONGEST_COMMAND + 1];
    char *text = run->request.words;
    for (size_t at = 0, count = 0; at < run->length; at += strlen(text + at) + 1) {
        words[count++] = text + at;
    }
    for (int i = 0; i < STREAMS; i++) {
        dup2(run->streams[i], i); /* and so the socket is closed */
    }
    setrlimit(RLIMIT_CPU, &run->request.processor);
    execvp(text, words);
    perror(text);
    _exit(127);
}

/* Orphans become our children, so there may be others to wait for on the way. */
static int see_out(pid_t program)
{
    int status = 0;
    for (pid_t ended = 0; ended >= 0 && ended != program;) {
        ended = wait(&status);
    }
    kill(-1, SIGKILL); /* all in the sandbox but ourselves */
    while (wait(NULL) > 0) {
    }
    return status;
}

static long long milliseconds_in(struct timeval time)
{
    return time.tv_sec * 1000LL + time.tv_usec / 1000;
}

static bool report(int status)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    const RunEnd end = {
        .milliseconds = milliseconds_in(used.ru_utime) + milliseconds_in(used.ru_stime),
        .status = status,
    };
    return write(STDIN_FILENO, &end, sizeof end) > 0;
}

int main(void)
{
    if (getpid() != 1 || prctl(PR_SET_DUMPABLE, 0) != 0) {
        fputs("This runs only as the first process of a sandbox.\n", stderr);
        return 1;
    }
    static Run run;
    int status = 0;
    while (report(status) && receive(&run)) {
        const pid_t program = fork();
        if (program < 0) {
            break;
        }
        if (program == 0) {
            become(&run);
        }
        for (int i = 0; i < STREAMS; i++) {
            close(run.streams[i]);
        }
        status = see_out(program);
    }
    return 1;
}
