#include "support/project/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/cli/computer.h"
#include "lib/files/folder.h"
#include "lib/text/strings.h"
#include "support/guard.h"
#include "support/project/spawn.h"

enum {
    TICK_MILLISECONDS = 100,
    TICKS_PER_SECOND = 1000 / TICK_MILLISECONDS,
    PROMPT_TICKS = 5,   /* asleep, after which no prompt is coming */
    REPORT_TICKS = 100, /* for a sanitizer to speak in */
    BLIND_TICKS = 4,    /* that count as one asleep, where we cannot look */
    OUTPUT_LIMIT = 1 << 20,
    MOST_FILES = 1000,
    MOST_PROCESSES = 64,
};

typedef struct {
    const Launch *launch;
    Spawned process;
    int ends[STREAMS]; /* ours of its standard streams; -1 once closed */
    size_t sent;       /* of the input */
    size_t allowed;    /* how much of that it may have so far */
    size_t heard;      /* of the output, when it was last allowed more */
    int ticks;
    int ticks_asleep;
    int ticks_unprompted;
    int ticks_aborted;
    long long ticks_spent;
    Result result;
} Child;

static Child start(const Launch *launch)
{
    Child child = {.launch = launch};
    int theirs[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        int ends[2];
        if (pipe(ends) != 0) {
            guard_fault("cannot make a pipe");
        }
        theirs[i] = ends[i != STDIN_FILENO];
        child.ends[i] = ends[i == STDIN_FILENO];
        fcntl(child.ends[i], F_SETFL, O_NONBLOCK);
    }
    child.process = spawn(launch, theirs);
    for (int i = 0; i < STREAMS; i++) {
        close(theirs[i]);
    }
    const Case *run = launch->run;
    child.allowed = run->prompt == NULL
                        ? run->input_length
                        : case_length_of_lines(run, run->unprompted_lines);
    return child;
}

static void close_end(Child *child, int stream)
{
    if (child->ends[stream] >= 0) {
        close(child->ends[stream]);
    }
    child->ends[stream] = -1;
}

static void abort_for(Child *child, Ending reason)
{
    if (child->result.ending == ENDED_ITSELF) {
        child->result.ending = reason;
        spawned_abort(&child->process);
    }
}

/* A flood on standard error has the sanitizer's words after it, so those are kept. */
static void collect(Child *child, int stream, Buffer *text)
{
    char chunk[BUFSIZ];
    for (size_t total = 0; child->ends[stream] >= 0 && total < OUTPUT_LIMIT;) {
        const ssize_t got = read(child->ends[stream], chunk, sizeof chunk);
        if (got == 0) {
            close_end(child, stream);
        }
        if (got <= 0) {
            return;
        }
        total += (size_t)got;
        if (text->length < 2 * (size_t)OUTPUT_LIMIT) {
            buffer_add_bytes(text, chunk, (size_t)got);
        }
        if (text->length > OUTPUT_LIMIT) {
            abort_for(child, ENDED_TOO_LOUD);
        }
    }
}

static void answer_prompt(Child *child)
{
    const Case *run = child->launch->run;
    const Buffer *output = &child->result.output;
    if (child->allowed < run->input_length && output->length > child->heard &&
        ends_with(buffer_text(output) + child->heard, run->prompt)) {
        const char *rest = run->input + child->allowed;
        const char *end = memchr(rest, '\n', run->input_length - child->allowed);
        child->allowed =
            end != NULL ? (size_t)(end + 1 - run->input) : run->input_length;
        child->heard = output->length;
        child->ticks_unprompted = 0;
    }
}

static void feed(Child *child)
{
    const Case *run = child->launch->run;
    answer_prompt(child);
    if (child->ends[STDIN_FILENO] >= 0 && child->sent < child->allowed) {
        const ssize_t put = write(child->ends[STDIN_FILENO], run->input + child->sent,
                                  child->allowed - child->sent);
        child->sent += put > 0 ? (size_t)put : 0;
        if (put < 0 && errno == EPIPE) {
            close_end(child, STDIN_FILENO);
        }
    }
    if (child->sent == run->input_length) {
        close_end(child, STDIN_FILENO);
    }
}

static bool stage_is_spent(Child *child, long long ticks)
{
    const Launch *launch = child->launch;
    while (launch->total_seconds > 0 && child->ticks_spent < ticks &&
           write(launch->spent_file, ".", 1) == 1) {
        child->ticks_spent++;
    }
    return launch->total_seconds > 0 &&
           lseek(launch->spent_file, 0, SEEK_END) >
               (off_t)launch->total_seconds * TICKS_PER_SECOND;
}

static void note_sleep(Child *child)
{
    const Case *run = child->launch->run;
    if (child->allowed == run->input_length) {
        child->ticks_asleep++;
    } else if (++child->ticks_unprompted >= PROMPT_TICKS) {
        child->result.lacked_prompt = true;
        child->allowed = run->input_length;
    }
}

/* Only what the child itself uses is counted, so a busy machine makes no difference. */
static void tick(Child *child)
{
    const Launch *launch = child->launch;
    const Activity activity = spawned_activity(&child->process);
    child->ticks++;
    if (activity.processes > 0 ? activity.is_asleep : child->ticks % BLIND_TICKS == 0) {
        note_sleep(child);
    }
    const long long busy = activity.milliseconds / TICK_MILLISECONDS;
    const int limit = launch->seconds * TICKS_PER_SECOND;
    if (child->result.ending != ENDED_ITSELF) {
        child->ticks_aborted++;
    } else if (strstr(buffer_text(&child->result.errors), "==ERROR: ") != NULL &&
               child->ticks < REPORT_TICKS) {
        return; /* a sanitizer is looking up the names of lines */
    } else if (busy >= limit) {
        abort_for(child, ENDED_TOO_SLOW);
    } else if (child->ticks_asleep >= limit) {
        abort_for(child, ENDED_ASLEEP);
    } else if (stage_is_spent(child, busy + child->ticks_asleep)) {
        abort_for(child, ENDED_STAGE_TOO_SLOW);
    } else if (activity.processes > MOST_PROCESSES ||
               folder_exceeds(launch->folder, LAUNCH_MOST_BYTES, MOST_FILES)) {
        abort_for(child, ENDED_TOO_LARGE);
    }
}

static void wait_for_news(const Child *child)
{
    struct pollfd ends[] = {
        {.fd = child->sent < child->allowed ? child->ends[0] : -1, .events = POLLOUT},
        {.fd = child->ends[STDOUT_FILENO], .events = POLLIN},
        {.fd = child->ends[STDERR_FILENO], .events = POLLIN},
        {.fd = child->process.news, .events = POLLIN},
    };
    const bool is_leaving = ends[STDOUT_FILENO].fd < 0 && ends[STDERR_FILENO].fd < 0;
    poll(ends, sizeof ends / sizeof *ends, is_leaving ? 1 : TICK_MILLISECONDS);
}

static void collect_both(Child *child)
{
    collect(child, STDOUT_FILENO, &child->result.output);
    collect(child, STDERR_FILENO, &child->result.errors);
}

/* A sandbox or a shell passes a signal on as 128 more than its number. */
static void note_status(Result *result, int status)
{
    enum { SIGNALLED = 128 };
    result->status =
        WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    const int number = result->status - SIGNALLED;
    if (result->ending != ENDED_ITSELF || number <= 0 || number > SIGSYS) {
        return;
    }
    result->status = number;
    result->ending = number == SIGXCPU ? ENDED_TOO_SLOW : ENDED_BY_SIGNAL;
    if (number == SIGXFSZ) {
        result->ending = ENDED_TOO_LARGE;
    }
}

Result launch_run(const Launch *launch)
{
    Child child = start(launch);
    long long last_tick = computer_milliseconds();
    while (!spawned_has_ended(&child.process) && child.ticks_aborted < REPORT_TICKS) {
        feed(&child);
        wait_for_news(&child);
        collect_both(&child);
        if (computer_milliseconds() - last_tick >= TICK_MILLISECONDS) {
            feed(&child);
            tick(&child);
            last_tick = computer_milliseconds();
        }
    }
    const int status = spawned_finish(&child.process);
    collect_both(&child);
    note_status(&child.result, status);
    for (int i = 0; i < STREAMS; i++) {
        close_end(&child, i);
    }
    return child.result;
}
