/* typist COMMAND [LINE...]
 *
 * Sits at a terminal for the book. It runs COMMAND with bash, types each LINE at the
 * moment when the command waits for input, and prints all that the screen showed, with
 * the typed text between the bytes 1 and 2. After the last line it ends the input.
 *
 * It exits as the command did, or with 124 if the command had to be stopped. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

enum {
    STATUS_STOPPED = 124,
    STATUS_BROKEN = 125,
    MOST_SECONDS = 180,
    MOST_BYTES = 1024 * 1024,
    TICK_MILLISECONDS = 5,
    QUIET_TICKS = 400,
};

typedef struct {
    int ours;   /* the end with the keyboard and the screen */
    int theirs; /* the end that the command has */
    long shown; /* bytes */
    int quiet;  /* ticks since anything happened */
} Terminal;

static bool terminal_open(Terminal *terminal)
{
    terminal->ours = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal->ours < 0 || grantpt(terminal->ours) != 0 ||
        unlockpt(terminal->ours) != 0) {
        return false;
    }
    terminal->theirs = open(ptsname(terminal->ours), O_RDWR | O_NOCTTY);
    struct termios modes;
    if (terminal->theirs < 0 || tcgetattr(terminal->theirs, &modes) != 0) {
        return false;
    }
    /* We echo what is typed ourselves, so as to mark it. */
    modes.c_lflag &= ~(tcflag_t)ECHO;
    const struct winsize size = {.ws_row = 50, .ws_col = 88};
    return tcsetattr(terminal->theirs, TCSANOW, &modes) == 0 &&
           ioctl(terminal->theirs, TIOCSWINSZ, &size) == 0;
}

static pid_t start(const char *command, const Terminal *terminal)
{
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        ioctl(terminal->theirs, TIOCSCTTY, 0);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
            dup2(terminal->theirs, stream);
        }
        close(terminal->ours);
        close(terminal->theirs);
        signal(SIGPIPE, SIG_DFL);
        execlp("bash", "bash", "-o", "pipefail", "-c", command, (char *)NULL);
        perror("typist: bash");
        _exit(STATUS_BROKEN);
    }
    return child;
}

static bool has_bytes(int descriptor, int milliseconds)
{
    struct pollfd wanted = {.fd = descriptor, .events = POLLIN};
    return poll(&wanted, 1, milliseconds) > 0;
}

/* Copies the screen to our output until nothing has come for `milliseconds`. */
static void show(Terminal *terminal, int milliseconds)
{
    char bytes[4096];
    while (terminal->shown < MOST_BYTES && has_bytes(terminal->ours, milliseconds)) {
        const ssize_t count = read(terminal->ours, bytes, sizeof bytes);
        if (count <= 0) {
            return;
        }
        fwrite(bytes, 1, (size_t)count, stdout);
        terminal->shown += count;
        terminal->quiet = 0;
    }
}

#ifdef __linux__
/* Whether the process with this name in /proc is asleep in a read of the terminal. */
static bool is_reading(const char *process, const struct stat *terminal)
{
    char text[300];
    struct stat input;
    snprintf(text, sizeof text, "/proc/%s/fd/0", process);
    if (stat(text, &input) != 0 || input.st_dev != terminal->st_dev ||
        input.st_ino != terminal->st_ino) {
        return false;
    }
    snprintf(text, sizeof text, "/proc/%s/syscall", process);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return false;
    }
    const bool has_line = fgets(text, sizeof text, file) != NULL;
    fclose(file);
    char *rest = text;
    return has_line && strtol(text, &rest, 10) == SYS_read && rest != text &&
           strtol(rest, NULL, 16) == STDIN_FILENO;
}

static bool someone_is_reading(const Terminal *terminal)
{
    struct stat device;
    if (fstat(terminal->theirs, &device) != 0) {
        return false;
    }
    DIR *processes = opendir("/proc");
    if (processes == NULL) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry = readdir(processes); entry != NULL && !found;
         entry = readdir(processes)) {
        found = is_reading(entry->d_name, &device);
    }
    closedir(processes);
    return found;
}
#endif

/* Linux tells us when a process is blocked in read. Elsewhere, a command that has been
 * silent for two seconds is taken to be waiting. */
static bool is_waiting(const Terminal *terminal, bool has_lines)
{
    /* Only the end of input is left, and few commands wait for that: look less often.
     */
    if ((!has_lines && terminal->quiet % 16 != 0) || has_bytes(terminal->theirs, 0)) {
        return false;
    }
#ifdef __linux__
    if (access("/proc/self/syscall", R_OK) == 0) {
        return someone_is_reading(terminal);
    }
#endif
    return terminal->quiet >= QUIET_TICKS;
}

/* Types a line, or the end of input if `line` is NULL. */
static void type(Terminal *terminal, const char *line)
{
    show(terminal, 0);
    if (line == NULL) {
        dprintf(terminal->ours, "\4");
    } else {
        printf("\1%s\2\n", line);
        dprintf(terminal->ours, "%s\n", line);
    }
    terminal->quiet = 0;
}

static int exit_status(int status)
{
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    /* A story that `head` cut short has not failed. */
    return code == 128 + SIGPIPE ? 0 : code;
}

/* `lines` ends with NULL. */
static int attend(Terminal *terminal, pid_t child, char **lines)
{
    const time_t deadline = time(NULL) + MOST_SECONDS;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        show(terminal, TICK_MILLISECONDS);
        terminal->quiet++;
        if (terminal->shown >= MOST_BYTES || time(NULL) > deadline) {
            kill(-child, SIGKILL);
            return STATUS_STOPPED;
        }
        if (is_waiting(terminal, *lines != NULL)) {
            type(terminal, *lines);
            lines += *lines != NULL;
        }
    }
    show(terminal, 0);
    return exit_status(status);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: typist COMMAND [LINE...]\n", stderr);
        return STATUS_BROKEN;
    }
    Terminal terminal = {0};
    const pid_t child = terminal_open(&terminal) ? start(argv[1], &terminal) : -1;
    if (child < 0) {
        perror("typist: cannot start a terminal");
        return STATUS_BROKEN;
    }
    return attend(&terminal, child, argv + 2);
}
