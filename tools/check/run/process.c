#include "check/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "lib/cli/computer.h"

enum {
    OUTPUT_LIMIT = 1 << 20,
    POLL_MILLISECONDS = 20,
    LONGEST_POLL_MILLISECONDS = 250, /* beyond which we must have been frozen */
    GRACE_SECONDS = 3,               /* for a process that catches SIGXCPU */
};

/* A process while it runs. */
typedef struct {
    Process *process; /* NULL in a free slot */
    pid_t id;
    int output; /* -1 once it has closed */
    long long milliseconds_waited;
} Job;

extern char **environ;

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* In the child. Returns only if it fails. */
static void become(const Process *process, int output)
{
    if (output >= 0) {
        setpgid(0, 0); /* so that its own children can be ended with it */
        const char *input = process->input != NULL ? process->input : "/dev/null";
        if (dup2(open(input, O_RDONLY | O_CLOEXEC), STDIN_FILENO) < 0) {
            return;
        }
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    }
    static char *nothing[] = {NULL};
    environ = process->hides_ours ? nothing : environ;
    for (int i = 0; i < process->environment.count; i++) {
        putenv(process->environment.items[i]);
    }
    if (process->processor_seconds > 0) {
        const rlim_t seconds = (rlim_t)process->processor_seconds;
        setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + GRACE_SECONDS});
    }
    /* Last, since we may already be past it, and could then allocate nothing. */
    if (process->megabytes > 0) {
        const rlim_t bytes = (rlim_t)process->megabytes << 20;
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
    signal(SIGPIPE, SIG_DFL);
    if (process->folder == NULL || chdir(process->folder) == 0) {
        execvp(process->command.items[0], process->command.items);
    }
}

static void not_started(Process *process, int cause)
{
    process->end = PROCESS_NOT_STARTED;
    process->status = cause;
}

/* Returns the child's id, or -1. A child that cannot start sends errno up a pipe,
   which a successful exec closes. */
static pid_t spawn(Process *process, int output)
{
    int news[2];
    if (!open_pipe(news)) {
        not_started(process, errno);
        return -1;
    }
    const pid_t id = fork();
    if (id == 0) {
        become(process, output);
        const int cause = errno;
        _exit(write(news[1], &cause, sizeof cause) > 0 ? 127 : 126);
    }
    int cause = id < 0 ? errno : 0;
    close(news[1]);
    if (id > 0 && read(news[0], &cause, sizeof cause) > 0) {
        waitpid(id, NULL, 0);
    }
    close(news[0]);
    if (cause != 0) {
        not_started(process, cause);
        return -1;
    }
    process->id = id;
    return id;
}

static void note_status(Process *process, int status)
{
    process->end = WIFEXITED(status) ? PROCESS_EXITED : PROCESS_KILLED;
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    /* A sandbox or a shell passes a signal on as 128 more than its number. */
    if (process->processor_seconds > 0 &&
        process->status == (WIFEXITED(status) ? 128 : 0) + SIGXCPU) {
        process->end = PROCESS_TOO_SLOW;
    }
}

static Job start(Process *process)
{
    int output[2];
    if (!open_pipe(output)) {
        not_started(process, errno);
        return (Job){0};
    }
    const pid_t id = spawn(process, output[1]);
    close(output[1]);
    if (id < 0) {
        close(output[0]);
        return (Job){0};
    }
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    return (Job){.process = process, .id = id, .output = output[0]};
}

static void collect_output(Job *job)
{
    Buffer *output = &job->process->output;
    while (job->output >= 0 && output->length <= OUTPUT_LIMIT) {
        char chunk[BUFSIZ];
        const ssize_t got = read(job->output, chunk, sizeof chunk);
        if (got < 0) {
            return;
        }
        buffer_add_bytes(output, chunk, (size_t)got);
        if (got == 0) {
            close(job->output);
            job->output = -1;
        }
    }
}

/* Ends the process with all that it started, and frees the slot. */
static void finish(Job *job)
{
    kill(-job->id, SIGKILL);
    int status = 0;
    while (waitpid(job->id, &status, 0) < 0 && errno == EINTR) {
    }
    note_status(job->process, status);
    collect_output(job);
    if (job->output >= 0) {
        close(job->output);
    }
    *job = (Job){0};
}

static void stop(Job *job, ProcessEnd reason)
{
    Process *process = job->process;
    finish(job);
    process->end = reason;
}

/* It is left unreaped, so that its id cannot be reused before its group is killed. */
static bool has_exited(const Job *job)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)job->id, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

static void attend(Job *job, long long milliseconds_waited, bool cancelled)
{
    const long long patience = 1000LL * job->process->seconds;
    job->milliseconds_waited += milliseconds_waited;
    collect_output(job);
    if (cancelled) {
        stop(job, PROCESS_CANCELLED);
    } else if (job->process->output.length > OUTPUT_LIMIT) {
        stop(job, PROCESS_TOO_LOUD);
    } else if (has_exited(job)) {
        finish(job);
    } else if (patience > 0 && job->milliseconds_waited > patience) {
        stop(job, PROCESS_STALLED);
    }
}

static void wait_for_news(const Job *slots, int count)
{
    struct pollfd *outputs = memory_new((size_t)count, sizeof *outputs);
    int milliseconds = POLL_MILLISECONDS;
    for (int i = 0; i < count; i++) {
        const bool busy = slots[i].process != NULL;
        outputs[i] =
            (struct pollfd){.fd = busy ? slots[i].output : -1, .events = POLLIN};
        if (busy && slots[i].output < 0) {
            milliseconds = 1; /* it has closed its output, so it is about to exit */
        }
    }
    poll(outputs, (nfds_t)count, milliseconds);
    free(outputs);
}

/* The milliseconds since `*last`, which becomes now. A laptop that was shut for an hour
   has not kept anyone waiting for an hour. */
static long long lap(long long *last)
{
    const long long passed = computer_milliseconds() - *last;
    *last += passed;
    return passed < LONGEST_POLL_MILLISECONDS ? passed : LONGEST_POLL_MILLISECONDS;
}

void process_run_all(Process *processes, int count, int jobs, Cancel cancel)
{
    if (jobs <= 0) {
        jobs = computer_cores();
    }
    for (int i = 0; i < count; i++) {
        processes[i].end = PROCESS_CANCELLED;
    }
    Job *slots = memory_new((size_t)jobs, sizeof *slots);
    bool cancelled = false;
    long long time = computer_milliseconds();
    for (int next = 0;;) {
        const long long waited = lap(&time);
        cancelled = cancelled || interrupt_pending() ||
                    (cancel.wanted != NULL && cancel.wanted(cancel.context));
        bool busy = false;
        for (Job *job = slots; job < slots + jobs; job++) {
            if (job->process != NULL) {
                attend(job, waited, cancelled);
            }
            while (job->process == NULL && next < count && !cancelled) {
                *job = start(&processes[next++]);
            }
            busy = busy || job->process != NULL;
        }
        if (!busy) {
            break;
        }
        wait_for_news(slots, jobs);
    }
    free(slots);
}

void process_run_attached(Process *process)
{
    fflush(NULL);
    const pid_t id = spawn(process, -1);
    if (id < 0) {
        return;
    }
    /* Ctrl-C reaches the child too, and it may be a debugger that has a use for it. */
    struct sigaction ours;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &ours);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        if (interrupt_pending()) {
            kill(id, SIGTERM);
        }
    }
    sigaction(SIGINT, &ours, NULL);
    note_status(process, status);
    if (process->end == PROCESS_KILLED && process->status == SIGINT) {
        raise(SIGINT);
    }
}

bool process_succeeded(const Process *process)
{
    return process->end == PROCESS_EXITED && process->status == 0;
}

void process_free(Process *process)
{
    list_free(&process->command);
    list_free(&process->environment);
    buffer_free(&process->output);
}
