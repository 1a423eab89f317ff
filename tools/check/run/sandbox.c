#include "check/run/sandbox.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

enum {
    FIRST_USER = 30000, /* these are within the ids that any container has */
    USER_COUNT = 30000,
    MOST_THREADS = 64, /* processes and threads together */
    LARGEST_FILE = 64 << 20,
    PROBE_SECONDS = 20,
};

Sandbox sandbox_usual(void)
{
    return (Sandbox){.bubblewrap = true, .other_user = geteuid() == 0};
}

bool sandbox_is_on(const Workshop *workshop)
{
    return workshop->options->sandbox.bubblewrap ||
           workshop->options->sandbox.other_user;
}

/* The limit on processes counts all of a user's, even those in other containers, as
   other students' are on Gradescope. So each check is a user of its own, picked by the
   random name of its folder from among those with no account. */
static uid_t user_for(const char *folder)
{
    uid_t offset = (uid_t)(hash_text(0, folder) % USER_COUNT);
    for (int tries = 0; tries < USER_COUNT && getpwuid(FIRST_USER + offset) != NULL;
         tries++) {
        offset = (offset + 1) % USER_COUNT;
    }
    return FIRST_USER + offset;
}

uid_t sandbox_user(const Workshop *workshop)
{
    return user_for(workshop->folder);
}

static void add_words(List *command, const char *words)
{
    List list = list_split(words, ' ');
    list_add_all(command, &list);
    list_free(&list);
}

static void add_mount(List *command, const char *kind, const char *from, const char *to)
{
    list_add(command, kind);
    list_add(command, from);
    list_add(command, to);
}

/* Not /usr/share or /usr/src, where a course may be installed, answers and all. */
static const char *const SYSTEM[] = {
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/include",
    "/usr/local/libexec",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    NULL,
};

static void add_system(List *command)
{
    for (const char *const *path = SYSTEM; *path != NULL; path++) {
        char target[FILENAME_MAX] = "";
        if (readlink(*path, target, sizeof target - 1) > 0 &&
            starts_with(target, "usr/")) {
            add_mount(command, "--symlink", target, *path);
        } else if (file_exists(*path)) {
            add_mount(command, "--ro-bind", *path, *path);
        }
    }
}

/* What a learner's CMakeLists.txt needs of /usr/share. */
static void add_build_tools(List *command)
{
    static const char *const shares[] = {"/usr/share", "/usr/local/share"};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        List names = folder_list(shares[i]);
        for (int j = 0; j < names.count; j++) {
            char *path = path_join(shares[i], names.items[j]);
            if (starts_with(names.items[j], "cmake") ||
                strcmp(names.items[j], "pkgconfig") == 0) {
                add_mount(command, "--ro-bind", path, path);
            }
            free(path);
        }
        list_free(&names);
    }
}

static bool is_of_system(const char *file)
{
    bool found = false;
    for (const char *const *path = SYSTEM; *path != NULL; path++) {
        found = found || (starts_with(file, *path) && file[strlen(*path)] == '/');
    }
    return found;
}

bool sandbox_sees(const char *file)
{
    char *real = realpath(file, NULL);
    const bool seen = real != NULL && is_of_system(file) && is_of_system(real);
    free(real);
    return seen;
}

/* What the process asks for comes last, and so prevails. */
static void hide_environment(Process *process)
{
    List environment = {0};
    const char *path = getenv("PATH");
    list_add(&environment, "OMP_THREAD_LIMIT=16");
    list_addf(&environment, "PATH=%s:/usr/bin:/bin",
              path != NULL ? path : "/usr/local/bin");
    list_add_all(&environment, &process->environment);
    list_free(&process->environment);
    process->environment = environment;
    process->hides_ours = true;
}

/* The start of a confined command, up to the mounts that are its own. */
static List opening(Sandbox sandbox, const char *folder)
{
    List command = {0};
    if (sandbox.other_user) {
        add_words(&command, "setpriv --clear-groups --no-new-privs");
        const long user = user_for(folder);
        list_addf(&command, "--reuid=%ld", user);
        list_addf(&command, "--regid=%ld", user);
    }
    if (sandbox.bubblewrap) {
        add_words(&command, "bwrap --unshare-all --die-with-parent --new-session");
        add_system(&command);
    }
    return command;
}

/* Limits are set inside, where the processes counted are this sandbox's alone. */
static void add_limits(List *command)
{
    list_add(command, "prlimit");
    list_addf(command, "--nproc=%d", MOST_THREADS);
    list_addf(command, "--fsize=%d", LARGEST_FILE);
}

bool sandbox_works(Sandbox sandbox, Buffer *why)
{
    Process trial = {.folder = "/", .seconds = PROBE_SECONDS};
    hide_environment(&trial);
    trial.command = opening(sandbox, trial.folder);
    add_words(&trial.command, sandbox.bubblewrap ? "--proc /proc --dev /dev" : "");
    add_limits(&trial.command);
    list_add(&trial.command, "true");
    process_run_all(&trial, 1, 1, (Cancel){0});
    const bool works = process_succeeded(&trial);
    if (trial.end == PROCESS_NOT_STARTED) {
        buffer_printf(why, "%s: %s\n", trial.command.items[0], strerror(trial.status));
    } else if (!works) {
        buffer_add(why, buffer_text(&trial.output));
    }
    process_free(&trial);
    return works;
}

/* Criterion needs /proc, /dev and somewhere temporary. All that can be written to is
   below `records`, where it can be measured. */
static void add_test_mounts(List *command, const char *workshop, const char *records)
{
    char *temporary = path_join(records, SANDBOX_TEMPORARY);
    add_words(command, "--proc /proc --dev /dev");
    add_mount(command, "--bind", temporary, "/dev/shm");
    add_mount(command, "--bind", temporary, "/tmp");
    add_mount(command, "--ro-bind", workshop, workshop);
    add_words(command, "--remount-ro /dev");
    free(temporary);
}

static void confine(const Workshop *workshop, const char *more_options,
                    Process *process)
{
    const Sandbox sandbox = workshop->options->sandbox;
    hide_environment(process);
    List command = opening(sandbox, workshop->folder);
    add_words(&command, more_options);
    if (sandbox.bubblewrap) {
        if (workshop->program != NULL) {
            add_build_tools(&command);
        }
        if (strcmp(process->folder, workshop->folder) != 0) {
            add_test_mounts(&command, workshop->folder, process->folder);
        } else {
            add_mount(&command, "--dev-bind", "/dev/null", "/dev/null");
        }
        add_mount(&command, "--bind", process->folder, process->folder);
        add_words(&command, "--remount-ro / --chdir");
        list_add(&command, process->folder);
    }
    add_limits(&command);
    list_add_all(&command, &process->command);
    list_free(&process->command);
    process->command = command;
}

void sandbox_confine(const Workshop *workshop, Process *process)
{
    if (sandbox_is_on(workshop)) {
        confine(workshop, "", process);
    }
}

void sandbox_confine_as_init(const Workshop *workshop, Process *process)
{
    confine(workshop, "--as-pid-1", process);
}
