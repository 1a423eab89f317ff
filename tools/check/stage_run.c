#include "check/stage_run.h"

#include <stdlib.h>
#include <string.h>

#include "check/compile/build.h"
#include "check/recipes.h"
#include "check/recorder.h"
#include "check/run/sandbox.h"
#include "check/run/test_run.h"
#include "check/run/testing.h"
#include "check/stage_leaks.h"
#include "check/stage_post_mortem.h"
#include "lib/files/file.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

#define FOLDER_MARK "/@folder@"

typedef struct {
    const Workshop *workshop; /* the learner's */
    const Step *stage;
    Builds *builds;
    const char *record_in;
    List flags;      /* of each build that the tests ask for; the first has none */
    char *own_tests; /* the program made of the learner's tests, or NULL */
    char *init;      /* the first process of each test's sandbox, or NULL */
    Recorder recorder;
    bool lets_leaks_be;
} Stage;

static void add_list(List *environment, const char *name, const List *lines)
{
    Buffer text = {0};
    for (int i = 0; i < lines->count; i++) {
        buffer_printf(&text, "%s\n", lines->items[i]);
    }
    list_addf(environment, "PROJECT_%s=%s", name, buffer_text(&text));
    buffer_free(&text);
}

/* What tests/support/project.h promises a script. */
static List programs_environment(const Stage *stage)
{
    const Builds *builds = stage->builds;
    const char *program = builds->programs.items[0];
    const char *folder = builds->folders.items[0];
    const char *path = getenv("PATH");
    List environment = {0};
    testing_add_sanitizer_options(stage->workshop->course, !stage->lets_leaks_be,
                                  &environment);
    list_add(&environment, "TSAN_OPTIONS=halt_on_error=1:atexit_sleep_ms=0");
    list_add(&environment, "LC_ALL=C");
    list_addf(&environment, "PATH=%s/bin:%s:/usr/bin:/bin", folder,
              path != NULL ? path : "/usr/local/bin");
    list_addf(&environment, "PROGRAM=%s", program);
    list_addf(&environment, "BUILT=%.*s", file_name_offset(program) - 1, program);
    list_addf(&environment, "TOP=%s/out", folder);
    list_addf(&environment, "SOURCES=%s/work/%s", folder, stage->stage->program.folder);
    list_addf(&environment, "OWN_TESTS=%s", stage->own_tests ? stage->own_tests : "");
    return environment;
}

static void add_launcher(const Stage *stage, List *environment)
{
    Process launcher = {.folder = FOLDER_MARK,
                        .environment = programs_environment(stage)};
    list_add_all(&launcher.command, &stage->workshop->course->launcher);
    if (stage->init != NULL) {
        list_add(&launcher.command, stage->init);
        sandbox_confine_as_init(stage->workshop, &launcher);
        list_add(environment, "PROJECT_SHARES_SANDBOX=yes");
    } else {
        sandbox_confine(stage->workshop, &launcher);
        list_add(environment, "PROJECT_SHARES_SANDBOX=");
    }
    List words = list_split("env -i", ' ');
    list_add_all(&words, &launcher.environment);
    list_add_all(&words, &launcher.command);
    add_list(environment, "LAUNCHER", &words);
    list_free(&words);
    list_add(environment, "PROJECT_FOLDER_MARK=" FOLDER_MARK);
    process_free(&launcher);
}

/* For the command that repeats a failure. A grader's machine is not the student's. */
static void add_repeating(const Stage *stage, List *environment)
{
    const Course *course = stage->workshop->course;
    const Step *step = stage->stage;
    const int length_of_id = step->kind == KIND_STAGE ? file_name_offset(step->id) - 1
                                                      : (int)strlen(step->id);
    list_addf(environment, "PROJECT_ID=%.*s", length_of_id, step->id);
    list_addf(environment, "PROJECT_NAME=%s", step->program.name);
    if (!stage->workshop->options->leaves_no_record) {
        const size_t length = strlen(course->root);
        const bool is_inside =
            starts_with(course->build, course->root) && course->build[length] == '/';
        list_addf(environment, "PROJECT_TUTOR=%s/tutor", course->root);
        list_addf(environment, "PROJECT_KEEP=%s/failed", course->build);
        list_addf(environment, "PROJECT_KEEP_SHOWN=%s/failed",
                  course->build + (is_inside ? length + 1 : 0));
    }
}

/* What tests/support/project/stage.c reads. */
static List settings_for(const Stage *stage, const Workshop *tests)
{
    const Workshop *workshop = stage->workshop;
    List environment = {0};
    List programs = {0};
    for (int i = 0; i < stage->flags.count; i++) {
        const int index = list_find(&stage->builds->flags, stage->flags.items[i]);
        list_add(&programs, stage->builds->programs.items[index]);
    }
    add_list(&environment, "BUILDS", &stage->flags);
    add_list(&environment, "PROGRAMS", &programs);
    add_list(&environment, "ANSWERS", &stage->recorder.programs);
    add_launcher(stage, &environment);
    add_repeating(stage, &environment);
    list_addf(&environment, "PROJECT_WORKSHOP=%s", workshop->folder);
    list_addf(&environment, "PROJECT_RUNS=%s/runs", workshop->folder);
    list_addf(&environment, "PROJECT_FILES=%s/learners/%s", tests->folder,
              stage->stage->program.folder);
    list_addf(&environment, "PROJECT_RECORDINGS=%s",
              stage->record_in != NULL ? stage->record_in : stage->recorder.recordings);
    list_addf(&environment, "PROJECT_RECORDS_ALL=%s", stage->record_in ? "yes" : "");
    list_free(&programs);
    return environment;
}

/* A build can change its own copy of them. */
static bool copy_files_for_tests(const Workshop *learners, const Workshop *tests)
{
    bool ok = true;
    Problem problem;
    for (int i = 0; ok && i < learners->snapshot.count; i++) {
        const WorkFile *file = &learners->snapshot.files[i];
        char *path = string_printf("%s/learners/%s", tests->folder, file->path);
        ok = file_write(path, file->bytes.bytes, file->bytes.length, &problem);
        free(path);
    }
    return ok || verdict_stop(tests->verdict, OUTCOME_FAULT, "The checker %s.",
                              problem.cause);
}

/* It is built among the tests, but put where the learner's sandbox can see it. */
static bool build_init(const Stage *stage, const Workshop *tests)
{
    Recipe recipe = recipe_for_sandbox_init();
    const bool ok =
        stage->init == NULL || build_books_program(tests, &recipe, stage->init);
    recipe_free(&recipe);
    return ok;
}

static void judge(const Stage *stage, const Workshop *tests, const char *program)
{
    Workshop judging = *stage->workshop;
    judging.options = tests->options;
    judging.settings = settings_for(stage, tests);
    test_run(&judging, program);
    if (judging.options->every_test) {
        Stage lenient = *stage;
        lenient.lets_leaks_be = true;
        List settings = settings_for(&lenient, tests);
        stage_leaks_settle(&judging, stage->stage, program, &settings);
        list_free(&settings);
    }
    list_free(&judging.settings);
}

/* The tests are built in a workshop of their own, which has no sandbox. */
static void run_tests(const Stage *stage)
{
    const Workshop *workshop = stage->workshop;
    CheckOptions options = *workshop->options;
    options.sandbox = (Sandbox){0};
    if (stage->recorder.programs.count == 0) {
        options.seed = 0; /* no other was recorded */
    }
    Workshop tests;
    Recipe recipe = recipe_for_stage(workshop->course, stage->stage);
    if (workshop_open(&tests, workshop->course, &(StepFiles){0}, &options,
                      workshop->verdict) &&
        copy_files_for_tests(workshop, &tests)) {
        char *program = path_join(tests.folder, "tests");
        if (build_books_program(&tests, &recipe, program) &&
            build_init(stage, &tests)) {
            judge(stage, &tests, program);
        } else if (verdict_blames_learner(workshop->verdict)) {
            workshop->verdict->outcome =
                OUTCOME_FAULT; /* no file of theirs was in it */
        }
        free(program);
    }
    workshop_close(&tests);
    recipe_free(&recipe);
}

static bool build_own_tests(Stage *stage)
{
    List files =
        testing_requests(stage->workshop->course, stage->stage, "OWN_TESTS_IN");
    const bool are_wanted = files.count > 0;
    if (are_wanted) {
        char *given = testing_given_folder(stage->stage);
        stage->own_tests =
            program_build_own_tests(stage->workshop, &stage->stage->program,
                                    files.items[0], given, stage->builds);
        free(given);
    }
    list_free(&files);
    return !are_wanted || stage->own_tests != NULL;
}

static void list_flags(Stage *stage)
{
    List asked =
        testing_requests(stage->workshop->course, stage->stage, "ALSO_BUILT_WITH");
    list_add(&stage->flags, "");
    for (int i = 0; i < asked.count; i++) {
        const char *flags = asked.items[i];
        flags = strcmp(flags, "FINDING_RACES") == 0 ? FINDING_RACES : flags;
        flags = strcmp(flags, "COUNTING_STEPS") == 0 ? COUNTING_STEPS : flags;
        list_add_once(&stage->flags, flags);
    }
    list_free(&asked);
}

void stage_run(const Workshop *workshop, const Step *step, Builds *builds,
               const char *record_in)
{
    Stage stage = {
        .workshop = workshop, .stage = step, .builds = builds, .record_in = record_in};
    list_flags(&stage);
    if (workshop->options->sandbox.bubblewrap) {
        stage.init = path_join(workshop->folder, "init");
    }
    Verdict *verdict = workshop->verdict;
    if (program_build(workshop, &step->program, FOR_CHECKING, &stage.flags, builds) &&
        build_own_tests(&stage) &&
        recorder_prepare(workshop, step, &stage.flags, &stage.recorder)) {
        verdict->was_built = true;
        run_tests(&stage);
    }
    if (verdict->outcome == OUTCOME_FAILED) {
        stage_post_mortem(workshop, step, builds);
    }
    recorder_free(&stage.recorder);
    free(stage.init);
    free(stage.own_tests);
    list_free(&stage.flags);
}
