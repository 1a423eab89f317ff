#include "check/build.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/diagnose.h"
#include "check/files.h"
#include "check/includes.h"
#include "check/sandbox.h"
#include "check/words.h"
#include "common/memory.h"

enum { COMPILER_MEGABYTES = 2048 };

/* The compilations that one program needs. */
typedef struct {
    const Workshop *workshop;
    const Recipe *recipe;
    Includes includes;
    char *root;    /* as a compiler that reads the learner's code sees it */
    List inputs;   /* the paths that processes have as their `input` */
    List replaced; /* the book's files for which the learner has their own */
    List objects;  /* all that is to be linked */
    Process *processes;
    Role *roles;
    List keep_as; /* where each process's object is to be kept, or "" */
    int count;
} Plan;

static char *object_path(const Plan *plan, int index)
{
    return string_printf("%s/%d.o", plan->workshop->folder, index);
}

static Process compiler_process(const Workshop *workshop)
{
    Process process = {
        .folder = workshop->folder,
        .seconds = workshop->options->compile_seconds,
        .megabytes = COMPILER_MEGABYTES,
    };
    list_add(&process.command, workshop->course->compiler);
    list_add(&process.environment, "LC_ALL=C"); /* we read what it says */
    list_addf(&process.environment, "TMPDIR=%s", workshop->folder);
    return process;
}

/* Adds a compilation, and returns its command for the caller to finish. */
static List *add_job(Plan *plan, Role role, const char *keep_as)
{
    const size_t count = (size_t)plan->count + 1;
    plan->processes = memory_resize(plan->processes, count, sizeof(Process));
    plan->roles = memory_resize(plan->roles, count, sizeof(Role));
    list_add(&plan->keep_as, keep_as);
    plan->roles[plan->count] = role;
    Process *process = &plan->processes[plan->count];
    *process = compiler_process(plan->workshop);
    if (role == ROLE_BOOK) {
        process->seconds = 0; /* on a busy machine ours are slow, but never endless */
    }

    List *command = &process->command;
    list_add_all(command, &plan->workshop->course->compile_flags);
    if (role == ROLE_STAND_IN) {
        list_add(command, "-fsyntax-only");
    } else {
        char *object = object_path(plan, plan->count);
        list_add(&plan->objects, *keep_as == '\0' ? object : keep_as);
        list_add_all(command, &plan->recipe->compile_flags);
        list_add(command, role == ROLE_BOOK ? plan->recipe->book_optimisation
                                            : plan->recipe->learner_optimisation);
        list_add(command, "-pipe");
        list_add(command, "-c");
        list_addf(command, "-o%s", object);
        free(object);
    }
    plan->count++;
    return command;
}

/* Puts the learner's types on the include path: those of one step, or all for "". */
static void add_learners_types(const Plan *plan, const char *beside, List *command)
{
    const Snapshot *snapshot = &plan->workshop->snapshot;
    for (int i = 0; i < snapshot->count; i++) {
        const char *path = snapshot->files[i].path;
        if (ends_with(path, ".h") &&
            strncmp(path, beside, (size_t)(file_name(beside) - beside)) == 0) {
            list_addf(command, "-Iinclude/%.*s", (int)(file_name(path) - path) - 1,
                      path);
        }
    }
}

static void add_learner_job(Plan *plan, Role role, const char *path)
{
    const Course *course = plan->workshop->course;
    List *command = add_job(plan, role, "");
    add_learners_types(plan, role == ROLE_STAND_IN ? path : "", command);
    for (int i = 0; role == ROLE_STAND_IN && i < course->stand_ins.count; i++) {
        list_addf(command, "-I%s/%s", plan->root, course->stand_ins.items[i]);
    }
    list_addf(command, "-I%s/solutions", plan->root);
    list_add_all(command, &course->learner_flags);
    list_addf(command, "work/%s", path);
    if (role == ROLE_LEARNER) {
        list_add(command, "-MD");
    }
}

static void add_book_job(Plan *plan, Role role, const char *source, const char *keep_as)
{
    const Course *course = plan->workshop->course;
    const char *root = role == ROLE_BOOK ? course->root : plan->root;
    List *command = add_job(plan, role, keep_as);
    if (role == ROLE_USES_TYPE) {
        add_learners_types(plan, "", command);
    }
    list_addf(command, "-I%s/solutions", root);
    list_addf(command, "-I%s/tests", root);
    char *absolute = includes_locate(course, source);
    if (strcmp(root, course->root) == 0) {
        list_add(command, absolute);
    } else {
        list_addf(command, "-iquote%s/%.*s", root, (int)(file_name(source) - source),
                  source);
        list_add(command, "-xc");
        list_add(command, "-");
        list_add(&plan->inputs, absolute);
        plan->processes[plan->count - 1].input =
            plan->inputs.items[plan->inputs.count - 1];
    }
    free(absolute);
}

static char *kept_path(Plan *plan, const char *source, const List *inputs)
{
    const Course *course = plan->workshop->course;
    uint64_t hash = includes_hash(&plan->includes, inputs);
    hash = hash_text(hash, course->root);
    hash = hash_text(hash, course->compiler_version);
    hash = hash_list(hash, &course->compile_flags);
    hash = hash_list(hash, &plan->recipe->compile_flags);
    hash = hash_text(hash, plan->recipe->book_optimisation);
    return string_printf("%s/objects/%s.%016" PRIx64 ".o", course->build,
                         file_name(source), hash);
}

static void plan_book_source(Plan *plan, const char *source)
{
    List inputs = {0};
    list_add(&inputs, source);
    includes_close(&plan->includes, &inputs);
    bool uses_learners_type = false;
    for (int i = 0; i < inputs.count; i++) {
        uses_learners_type |= list_has(&plan->replaced, inputs.items[i]);
    }
    char *kept = kept_path(plan, source, &inputs);
    if (uses_learners_type) {
        add_book_job(plan, ROLE_USES_TYPE, source, "");
    } else if (file_exists(kept)) {
        list_add(&plan->objects, kept);
    } else {
        add_book_job(plan, ROLE_BOOK, source, kept);
    }
    free(kept);
    list_free(&inputs);
}

static bool reaches_a_type(Plan *plan, const char *text)
{
    List headers = {0};
    includes_in_text(plan->workshop->course, text, &headers);
    includes_close(&plan->includes, &headers);
    bool reaches = false;
    for (int i = 0; i < headers.count; i++) {
        reaches |= ends_with(headers.items[i], "_type.h");
    }
    list_free(&headers);
    return reaches;
}

/* The learner's files come first, so that their errors are the ones reported. */
static void make_plan(Plan *plan)
{
    const Workshop *workshop = plan->workshop;
    List learners_headers = {0};
    for (int i = 0; i < workshop->snapshot.count; i++) {
        const WorkFile *file = &workshop->snapshot.files[i];
        const char *text = buffer_text(&workshop->texts[i]);
        list_addf(&plan->replaced, "solutions/%s", file->name);
        includes_in_text(workshop->course, text, &learners_headers);
        if (ends_with(file->name, ".c")) {
            add_learner_job(plan, ROLE_LEARNER, file->path);
            if (reaches_a_type(plan, text)) {
                add_learner_job(plan, ROLE_STAND_IN, file->path);
            }
        }
    }
    List sources = {0};
    list_add_all(&sources, &plan->recipe->sources);
    includes_add_common(&plan->includes, &learners_headers, &sources);
    for (int i = 0; i < sources.count; i++) {
        if (!list_has(&plan->replaced, sources.items[i])) {
            plan_book_source(plan, sources.items[i]);
        }
    }
    list_free(&sources);
    list_free(&learners_headers);
}

/* Even when the learner's file has failed: the next check will want them. */
static void keep_book_objects(const Plan *plan)
{
    char *folder = string_printf("%s/objects", plan->workshop->course->build);
    folder_make(folder);
    free(folder);
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] == ROLE_BOOK && process_succeeded(&plan->processes[i])) {
            char *object = object_path(plan, i);
            if (rename(object, plan->keep_as.items[i]) != 0) {
                file_copy(object, plan->keep_as.items[i]); /* or the linker will say */
            }
            free(object);
        }
    }
}

/* The compiler has listed what the file included, in the form of a rule for Make. */
static bool check_includes(const Plan *plan, int index)
{
    char *path = string_printf("%s/%d.d", plan->workshop->folder, index);
    Buffer rule = {0};
    file_read(path, SIZE_MAX, &rule);
    replace_all(&rule, "\n", " ");
    const char *own = strstr(buffer_text(&rule), ".c ");
    const bool includes_c_file = own != NULL && contains(own + 1, ".c ");
    buffer_free(&rule);
    free(path);
    return !includes_c_file ||
           verdict_stop(
               plan->workshop->verdict, OUTCOME_NOT_BUILT,
               "Your file includes a .c file. Include its header, the .h file, "
               "instead:\nthe linker brings in the other steps' code.");
}

static bool compile(const Plan *plan)
{
    const CheckOptions *options = plan->workshop->options;
    for (int i = 0; i < plan->count; i++) {
        if (plan->roles[i] != ROLE_BOOK) {
            sandbox_confine(plan->workshop, &plan->processes[i]);
        }
    }
    process_run_all(plan->processes, plan->count, options->jobs, options->cancel);
    keep_book_objects(plan);
    for (int i = 0; i < plan->count; i++) {
        if (!diagnose_compile(plan->workshop, plan->roles[i], &plan->processes[i]) ||
            (plan->roles[i] == ROLE_LEARNER && !check_includes(plan, i))) {
            return false;
        }
    }
    return true;
}

static bool link_objects(const Plan *plan, const char *output)
{
    Process linker = compiler_process(plan->workshop);
    list_addf(&linker.command, "-o%s", output);
    /* Backwards, so that of two definitions the linker objects to the learner's. */
    for (int i = plan->objects.count - 1; i >= 0; i--) {
        list_add(&linker.command, plan->objects.items[i]);
    }
    list_add_all(&linker.command, &plan->recipe->link_flags);
    list_add_all(&linker.command, &plan->workshop->course->link_flags);
    sandbox_confine(plan->workshop, &linker);
    process_run_all(&linker, 1, 1, plan->workshop->options->cancel);
    const bool linked = diagnose_link(plan->workshop, &linker);
    process_free(&linker);
    return linked;
}

bool build_program(const Workshop *workshop, const Recipe *recipe, const char *output)
{
    Plan plan = {
        .workshop = workshop, .recipe = recipe, .includes.course = workshop->course};
    plan.root = sandbox_root(workshop);
    make_plan(&plan);
    const bool built = sandbox_before_compiling(workshop) && compile(&plan) &&
                       sandbox_before_linking(workshop, &plan.objects) &&
                       link_objects(&plan, output);
    for (int i = 0; i < plan.count; i++) {
        process_free(&plan.processes[i]);
    }
    free(plan.processes);
    free(plan.roles);
    free(plan.root);
    list_free(&plan.inputs);
    list_free(&plan.keep_as);
    list_free(&plan.objects);
    list_free(&plan.replaced);
    includes_free(&plan.includes);
    return built;
}

void recipe_free(Recipe *recipe)
{
    list_free(&recipe->sources);
    list_free(&recipe->compile_flags);
    list_free(&recipe->link_flags);
}
