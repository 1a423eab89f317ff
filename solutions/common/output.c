#include "common/output.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file_name.h"
#include "common/litter.h"
#include "common/memory.h"
#include "common/stream.h"

enum { NAMES_TO_TRY = 10000, PERMISSIONS = 0777 };

static bool is_same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool is_open_as(FILE *stream, const struct stat *file)
{
    struct stat open;
    return fstat(fileno(stream), &open) == 0 && is_same_file(&open, file);
}

static void forget_partial(Output *output)
{
    litter_forget(output->partial);
    free(output->partial);
    output->partial = NULL;
}

/* Beside the target, because rename cannot move a file to another disk. */
static FILE *open_partial(Output *output)
{
    for (int i = 0; i < NAMES_TO_TRY; i++) {
        char *path =
            string_printf("%.*s.partial-%ld-%d", file_name_offset(output->target),
                          output->target, (long)getpid(), i);
        const int descriptor = litter_create(path);
        if (descriptor >= 0) {
            output->partial = path;
            return fdopen(descriptor, "wb");
        }
        const int cause = errno;
        free(path);
        errno = cause;
        if (cause != EEXIST) {
            break;
        }
    }
    return NULL;
}

static FILE *open_new(Output *output)
{
    struct stat link;
    if (errno != ENOENT || output->name[0] == '\0' || lstat(output->name, &link) == 0) {
        return NULL; /* a path that cannot be, or a link that leads nowhere */
    }
    output->target = memory_string(output->name);
    return open_partial(output);
}

/* Renaming needs no leave from the old file, so we ask for it ourselves. */
static FILE *open_replacement(Output *output, const struct stat *old)
{
    output->target = realpath(output->name, NULL);
    if (output->target == NULL || access(output->target, W_OK) != 0) {
        return NULL;
    }
    FILE *stream = open_partial(output);
    if (stream != NULL) {
        fchmod(fileno(stream), old->st_mode & PERMISSIONS); /* not every disk can */
    }
    return stream;
}

/* NULL with errno set, as from fopen. */
static FILE *open_stream(Output *output)
{
    struct stat old;
    if (strcmp(output->name, "-") == 0) {
        return stdout;
    }
    if (stat(output->name, &old) != 0) {
        return open_new(output);
    }
    if (strcmp(output->name, "/dev/null") == 0) {
        return fopen(output->name, "wb"); /* even if standard output goes there too */
    }
    if (is_open_as(stdout, &old)) {
        return stdout;
    }
    if (is_open_as(stderr, &old)) {
        return stderr;
    }
    return S_ISREG(old.st_mode) ? open_replacement(output, &old)
                                : fopen(output->name, "wb");
}

bool output_open(Output *output, const char *path, Problem *problem)
{
    *output = (Output){.name = memory_string(path)};
    output->stream = open_stream(output);
    if (output->stream == NULL) {
        problem_set_errno(problem, "cannot write %s", path);
        output_abandon(output);
        return false;
    }
    return true;
}

/* Some disks admit that they are full only when told to finish writing. Others cannot
   be told, and answer EINVAL. */
static bool put_in_place(Output *output)
{
    if (fsync(fileno(output->stream)) != 0 && errno != EINVAL) {
        return false;
    }
    if (rename(output->partial, output->target) != 0) {
        return false;
    }
    forget_partial(output);
    return true;
}

bool output_commit(Output *output, Problem *problem)
{
    const char *name = output->stream == stdout ? "standard output" : output->name;
    bool ok = stream_flush(output->stream, name, problem);
    clearerr(output->stream); /* or stream_finish would tell of the failure again */
    if (ok && output->partial != NULL && !put_in_place(output)) {
        ok = problem_set_errno(problem, "cannot write %s", output->name);
    }
    output_abandon(output);
    return ok;
}

void output_abandon(Output *output)
{
    FILE *stream = output->stream;
    if (stream != NULL && stream != stdout && stream != stderr) {
        fclose(stream);
    }
    if (output->partial != NULL) {
        unlink(output->partial);
        forget_partial(output);
    }
    free(output->name);
    free(output->target);
    *output = (Output){0};
}

bool output_write(const char *path, const char *bytes, size_t length, Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem)) {
        return false;
    }
    fwrite(bytes, 1, length, output.stream);
    return output_commit(&output, problem);
}

FILE *output_aside(void)
{
    struct pollfd out = {.fd = STDOUT_FILENO};
    const bool is_unread =
        poll(&out, 1, 0) == 1 && (out.revents & (POLLERR | POLLHUP)) != 0;
    return is_unread ? stdout : stderr;
}

static bool stat_folder(const char *path, struct stat *status)
{
    char *folder = string_printf("%.*s.", file_name_offset(path), path);
    const bool found = stat(folder, status) == 0;
    free(folder);
    return found;
}

/* For files that are yet to be made: "a" and "./a" would be one. */
static bool is_same_place(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return strcmp(file_name(path), file_name(other)) == 0 && stat_folder(path, &one) &&
           stat_folder(other, &two) && is_same_file(&one, &two);
}

static bool would_clash(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    if (strcmp(path, "-") == 0 || strcmp(other, "-") == 0) {
        return false;
    }
    if (stat(path, &one) != 0 || stat(other, &two) != 0) {
        return is_same_place(path, other);
    }
    return S_ISREG(one.st_mode) && is_same_file(&one, &two) &&
           !is_open_as(stdout, &one);
}

bool output_is_apart(const char *path, const char *other, Problem *problem)
{
    if (path != NULL && other != NULL && would_clash(path, other)) {
        return problem_set(problem,
                           "%s is named for two things; give each its own file", path);
    }
    return true;
}

bool output_spares(const char *path, const char *input, Problem *problem)
{
    return input == NULL || access(input, F_OK) != 0 ||
           output_is_apart(path, input, problem);
}
