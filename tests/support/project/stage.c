#include "support/project/stage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/memory.h"
#include "common/shell.h"
#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"
#include "support/project/launch.h"
#include "support/step.h"

enum { LARGEST_RESULT = 16 << 20, OPEN_TO_ALL = 0777 };

/* Who is run, and where. */
typedef struct {
    List sandbox; /* see launch.h */
    List command; /* without a case's arguments */
    const char *folder;
    bool is_learners;
} Runner;

static int spent_file;

void stage_begin(void)
{
    spent_file = guard_begin_outside();
}

const char *stage_setting(const char *name)
{
    char *whole = string_printf("PROJECT_%s", name);
    const char *value = getenv(whole);
    free(whole);
    return value != NULL ? value : "";
}

const char *stage_test_name(void)
{
    return shown("%s.%s", criterion_current_test->category,
                 criterion_current_test->name);
}

static int number_in(const char *variable)
{
    const char *text = getenv(variable);
    return text == NULL ? 0 : (int)strtol(text, NULL, 10);
}

int stage_seconds(const Case *run)
{
    return run->seconds > 0 ? run->seconds : number_in("STEP_SECONDS");
}

bool stage_has_answer(void)
{
    return *stage_setting("ANSWERS") != '\0';
}

/* BUILDS has the flags of each build on a line, and the two lists are in step with it.
 */
static const char *program_in(const char *list, const char *build)
{
    const List builds = list_split(stage_setting("BUILDS"), '\n');
    const int index = list_find(&builds, build);
    if (index < 0) {
        errno = EINVAL;
        guard_fault(shown("the stage's tests lack ALSO_BUILT_WITH(\"%s\")", build));
    }
    return list_split(stage_setting(list), '\n').items[index];
}

/* LAUNCHER has the words that confine a process to the folder called FOLDER_MARK. With
   SHARES_SANDBOX, they start one that every run in that folder can use. */
static Runner confined(const char *more_asan_options)
{
    Runner runner = {.folder = path_join(stage_setting("RUNS"), stage_test_name()),
                     .is_learners = true};
    Buffer words = {0};
    buffer_add(&words, stage_setting("LAUNCHER"));
    replace_all(&words, stage_setting("FOLDER_MARK"), runner.folder);
    replace_all(&words,
                "\nASAN_OPTIONS=", shown("\nASAN_OPTIONS=%s", more_asan_options));
    const List launcher = list_split(buffer_text(&words), '\n');
    if (*stage_setting("SHARES_SANDBOX") != '\0') {
        runner.sandbox = launcher;
    } else {
        runner.command = launcher;
    }
    buffer_free(&words);
    return runner;
}

/* Files in the page have no permissions. */
static bool open_to_all(const char *path)
{
    return chmod(path, OPEN_TO_ALL) == 0 || errno == ENOSYS;
}

void stage_put_file(const char *folder, const char *name, const char *bytes,
                    size_t length)
{
    char *path = path_join(folder, name);
    if (!file_write(path, bytes, length, NULL) || !open_to_all(path)) {
        guard_fault(path);
    }
    free(path);
}

/* What a sandbox may have mounted stays. It may also run as another user. */
static void empty_folder(const char *folder)
{
    if (!folder_make(folder, NULL) || !open_to_all(folder)) {
        guard_fault(folder);
    }
    List names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], LAUNCH_TEMPORARY) != 0) {
            folder_remove_in(folder, names.items[i]);
        }
    }
    list_free(&names);
}

static void put_files(const char *folder, const Case *run)
{
    for (const CaseFile *file = run->files; file < run->files + MOST_CASE_FILES;
         file++) {
        if (file->name != NULL) {
            stage_put_file(folder, file->name, file->bytes, file->length);
        }
    }
}

static Result run_once(const Runner *runner, const Case *run)
{
    enum { BOOKS_SECONDS = 60 };
    put_files(runner->folder, run);
    List command = {0};
    List arguments = case_arguments(run);
    list_add_all(&command, &runner->command);
    list_add_all(&command, &arguments);
    Case unprompted = *run;
    unprompted.prompt = NULL;
    Result result = launch_run(&(Launch){
        .sandbox = &runner->sandbox,
        .command = &command,
        .folder = runner->folder,
        .run = runner->is_learners ? run : &unprompted,
        .seconds = runner->is_learners ? stage_seconds(run) : BOOKS_SECONDS,
        .total_seconds = runner->is_learners ? number_in("STEP_TOTAL_SECONDS") : 0,
        .spent_file = spent_file,
    });
    for (int i = 0; i < MOST_CASE_FILES; i++) {
        if (run->writes[i] != NULL) {
            /* It could have left a link there, to a file that it may not read. */
            char *path = path_join(runner->folder, run->writes[i]);
            result.has_file[i] =
                file_read_unlinked(path, LARGEST_RESULT, &result.files[i], NULL);
            free(path);
        }
    }
    list_free(&arguments);
    list_free(&command);
    return result;
}

static Result *run_first(const Runner *runner, const Case *first, int count)
{
    Result *results = memory_new((size_t)case_runs(first), sizeof *results);
    empty_folder(runner->folder);
    const Case *run = first;
    for (int i = 0; i < count && (i == 0 || results[i - 1].ending == ENDED_ITSELF);
         i++) {
        results[i] = run_once(runner, run);
        run = run->then;
    }
    return results;
}

static Runner learners(const char *build)
{
    Runner runner = confined("");
    list_add(&runner.command, program_in("PROGRAMS", build));
    return runner;
}

Result *stage_run_learners(const Case *first)
{
    Runner runner = learners(first->build);
    Result *results = run_first(&runner, first, case_runs(first));
    /* It needs a layout of memory that some kernels will not give. */
    if (contains(buffer_text(&results->errors), "FATAL: ThreadSanitizer")) {
        runner = learners("");
        results = run_first(&runner, first, case_runs(first));
    }
    return results;
}

Result *stage_run_tracing_leaks(const Case *first)
{
    Runner runner = confined("fast_unwind_on_malloc=0:");
    list_add(&runner.command, program_in("PROGRAMS", first->build));
    return run_first(&runner, first, case_runs(first));
}

Result *stage_run_books(const Case *first)
{
    Runner runner = {.folder = "book"};
    list_add(&runner.command, program_in("ANSWERS", first->build));
    return run_first(&runner, first, case_runs(first));
}

Result *stage_run_script(const char *script, const Case *setting)
{
    Runner runner = confined("");
    list_add(&runner.command, "sh");
    list_add(&runner.command, "-c");
    list_add(&runner.command, script);
    return run_first(&runner, setting, 1);
}

void stage_leave_ready(const Case *first, int index)
{
    const Runner runner = learners(first->build);
    run_first(&runner, first, index);
    const Case *run = first;
    for (int i = 0; i < index; i++) {
        run = run->then;
    }
    put_files(runner.folder, run);
    stage_put_file(runner.folder, KEPT_INPUT, run->input, run->input_length);

    /* The program is on the first line, and what a shell would put after it follows. */
    Buffer text = {0};
    buffer_printf(&text, "%s\n", program_in("PROGRAMS", first->build));
    const List arguments = case_arguments(run);
    for (int i = 0; i < arguments.count; i++) {
        escape_shell(&text, arguments.items[i]);
        buffer_add(&text, " ");
    }
    buffer_add(&text, "<" KEPT_INPUT);
    stage_put_file(runner.folder, KEPT_ARGUMENTS, text.bytes, text.length);
}
