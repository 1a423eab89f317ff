#include "check/leftovers.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/files.h"
#include "check/words.h"

/* Returns whether there was one, even if it is another user's and must stay. */
static bool clear_socket(pid_t runner)
{
    char *path = string_printf("/tmp/criterion_%ld.sock", (long)runner);
    const bool was_there = unlink(path) == 0 || errno != ENOENT;
    free(path);
    return was_there;
}

static bool is_orphan(const char *name)
{
    const char *prefix = "bxfi_";
    const long id =
        starts_with(name, prefix) ? strtol(name + strlen(prefix), NULL, 10) : 0;
    return id > 0 && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

/* We are never told the tests' ids, so we look for those that no process has. */
static void clear_shared_memory(void)
{
    List names = folder_list("/dev/shm");
    for (int i = 0; i < names.count; i++) {
        if (is_orphan(names.items[i])) {
            char *path = string_printf("/dev/shm/%s", names.items[i]);
            unlink(path);
            free(path);
        }
    }
    list_free(&names);
}

bool leftovers_clear(const Process *runner, bool any_test_began)
{
    clear_shared_memory();
    const bool had_socket = clear_socket(runner->id);
    const bool gave_up = runner->end == PROCESS_EXITED || runner->end == PROCESS_KILLED;
    return gave_up &&
           ((had_socket && !any_test_began) ||
            contains(buffer_text(&runner->output), "Could not spawn test instance"));
}
