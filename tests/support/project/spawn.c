#include "support/project/spawn.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"
#include "support/guard.h"

enum { LARGEST_FILE = 16 << 20, GRACE_SECONDS = 2, MOST_DESCRIPTORS = 256 };

/* The one that the last run left standing, if `spawned.id` is not 0. */
static struct {
    Spawned spawned;
    uint64_t hash;          /* of the command that made it; 0 if it is no more use */
    long long milliseconds; /* that the runs which are over have taken in it */
} sandbox;

extern char **environ;

static struct rlimit processor_limit(const Launch *launch)
{
    const rlim_t seconds = (rlim_t)launch->seconds + GRACE_SECONDS;
    return (struct rlimit){seconds, seconds + 1};
}

/* Does the work of a leading "env -i NAME=value...", which is a tenth of a short run.
 */
static char **take_environment(char **words)
{
    if (strcmp(words[0], "env") != 0) {
        return words;
    }
    static char *nothing[] = {NULL};
    environ = nothing;
    for (words += 2; contains(*words, "=") && **words != '/'; words++) {
        putenv(*words);
    }
    return words;
}

static _Noreturn void become(const List *command, const char *folder,
                             const int *streams)
{
    setsid(); /* so that it has no terminal, and can be ended with its children */
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int i = 0; i < STREAMS; i++) {
        dup2(streams[i], i);
    }
    for (int i = STREAMS; i < MOST_DESCRIPTORS; i++) {
        close(i); /* the test's records are among them */
    }
    /* A sandbox sets a limit of its own, and could not if our hard one were below it.
     */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LAUNCH_MOST_BYTES});
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    char **words = take_environment(command->items);
    if (chdir(folder) == 0) {
        execvp(words[0], words);
    }
    perror(words[0]);
    _exit(127);
}

static pid_t fork_or_stop(void)
{
    const pid_t id = fork();
    if (id < 0) {
        guard_fault("cannot start a process");
    }
    return id;
}

static int kill_and_reap(pid_t id)
{
    kill(-id, SIGKILL);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

static int close_sandbox(void)
{
    const int status = kill_and_reap(sandbox.spawned.id);
    close(sandbox.spawned.news);
    sandbox.spawned.id = 0;
    return status;
}

static bool hear_of_end(int *status)
{
    RunEnd end;
    if (read(sandbox.spawned.news, &end, sizeof end) != sizeof end) {
        return false;
    }
    sandbox.milliseconds = end.milliseconds;
    *status = (int)end.status;
    return true;
}

/* An earlier sandbox's program may have left a link in its place. */
static void renew_temporary(const char *folder)
{
    char *path = path_join(folder, LAUNCH_TEMPORARY);
    folder_remove(path);
    if (mkdir(path, 0) != 0 || chmod(path, 0777) != 0) {
        guard_fault(path);
    }
    free(path);
}

static void open_sandbox(const Launch *launch)
{
    renew_temporary(launch->folder);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0) {
        guard_fault("cannot make a socket");
    }
    sandbox.spawned = (Spawned){.id = fork_or_stop(), .news = ends[0]};
    if (sandbox.spawned.id == 0) {
        const int streams[] = {ends[1], STDERR_FILENO, STDERR_FILENO};
        become(launch->sandbox, launch->folder, streams);
    }
    close(ends[1]);
    sandbox.hash = hash_list(0, launch->sandbox);
    if (!hear_of_end(&(int){0})) {
        errno = ECHILD;
        guard_fault("the sandbox did not start");
    }
}

/* If the sandbox has ended meanwhile, the run will be seen to have ended with it. */
static void send_request(const Launch *launch, const int *streams)
{
    static RunRequest request;
    request.processor = processor_limit(launch);
    size_t length = 0;
    for (char **word = launch->command->items; *word != NULL; word++) {
        const size_t size = strlen(*word) + 1;
        if (size > sizeof request.words - length) {
            errno = E2BIG;
            guard_fault("a case cannot be run");
        }
        memcpy(request.words + length, *word, size);
        length += size;
    }
    StreamsInTransit carried = {0};
    carried.header.cmsg_level = SOL_SOCKET;
    carried.header.cmsg_type = SCM_RIGHTS;
    carried.header.cmsg_len = CMSG_LEN(STREAMS * sizeof *streams);
    memcpy(CMSG_DATA(&carried.header), streams, STREAMS * sizeof *streams);
    struct iovec used = {&request, offsetof(RunRequest, words) + length};
    const struct msghdr packet = {.msg_iov = &used,
                                  .msg_iovlen = 1,
                                  .msg_control = &carried,
                                  .msg_controllen = sizeof carried};
    if (sendmsg(sandbox.spawned.news, &packet, 0) < 0 && errno != EPIPE) {
        guard_fault("cannot reach the sandbox");
    }
}

static Spawned spawn_in_sandbox(const Launch *launch, const int *streams)
{
    if (sandbox.spawned.id != 0 && sandbox.hash != hash_list(0, launch->sandbox)) {
        close_sandbox();
    }
    if (sandbox.spawned.id == 0) {
        open_sandbox(launch);
    }
    send_request(launch, streams);
    return sandbox.spawned;
}

Spawned spawn(const Launch *launch, const int *streams)
{
    signal(SIGPIPE, SIG_IGN);
    if (launch->sandbox->count > 0) {
        return spawn_in_sandbox(launch, streams);
    }
    const pid_t id = fork_or_stop();
    if (id == 0) {
        const struct rlimit limit = processor_limit(launch);
        setrlimit(RLIMIT_CPU, &limit);
        become(launch->command, launch->folder, streams);
    }
    return (Spawned){.id = id, .news = -1};
}

Activity spawned_activity(const Spawned *spawned)
{
    Activity activity = activity_of(spawned->id);
    activity.milliseconds -= spawned->news >= 0 ? sandbox.milliseconds : 0;
    return activity;
}

static bool has_news(const Spawned *spawned)
{
    return poll(&(struct pollfd){.fd = spawned->news, .events = POLLIN}, 1, 0) > 0;
}

/* It is left unreaped, so that its id cannot be reused before its group is killed. */
bool spawned_has_ended(const Spawned *spawned)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)spawned->id, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0 || has_news(spawned);
}

void spawned_abort(const Spawned *spawned)
{
    if (spawned->id != 0) {
        kill(spawned->id, SIGABRT);
        sandbox.hash = 0;
    }
}

int spawned_finish(Spawned *spawned)
{
    int status = 0;
    if (spawned->news < 0) {
        status = kill_and_reap(spawned->id);
    } else if (!has_news(spawned) || !hear_of_end(&status)) {
        status = close_sandbox();
    }
    spawned->id = 0;
    return status;
}
