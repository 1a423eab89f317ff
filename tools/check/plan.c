#include "check/plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check/files.h"
#include "check/includes.h"
#include "check/sandbox.h"
#include "check/words.h"
#include "common/memory.h"

enum { COMPILER_MEGABYTES = 2048 };

typedef struct {
    const Workshop *workshop;
    const Recipe *recipe;
    Includes includes;
    char *root;    /* as a compiler that reads the learner's code sees it */
    List replaced; /* the book's files for which the learner has their own */
    Plan plan;
} Planner;

char *plan_output(const Workshop *workshop, int index, const char *ending)
{
    return string_printf("%s/%d.%s", workshop->folder, index, ending);
}

Process plan_compiler(const Workshop *workshop)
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
static List *add_job(Planner *planner, Role role, const char *keep_as)
{
    Plan *plan = &planner->plan;
    const size_t count = (size_t)plan->count + 1;
    plan->compilers = memory_resize(plan->compilers, count, sizeof(Process));
    plan->roles = memory_resize(plan->roles, count, sizeof(Role));
    list_add(&plan->keep_as, keep_as);
    plan->roles[plan->count] = role;
    Process *process = &plan->compilers[plan->count];
    *process = plan_compiler(planner->workshop);
    if (role == ROLE_BOOK) {
        process->seconds = 0; /* on a busy machine ours are slow, but never endless */
    }

    List *command = &process->command;
    list_add_all(command, &planner->workshop->course->compile_flags);
    if (role == ROLE_STAND_IN) {
        list_add(command, "-fsyntax-only");
    } else {
        char *object = plan_output(planner->workshop, plan->count, "o");
        list_add(&plan->objects, *keep_as == '\0' ? object : keep_as);
        list_add_all(command, &planner->recipe->compile_flags);
        list_add(command, role == ROLE_BOOK ? planner->recipe->book_optimisation
                                            : planner->recipe->learner_optimisation);
        list_add(command, "-pipe");
        list_add(command, "-c");
        list_addf(command, "-o%s", object);
        free(object);
    }
    plan->count++;
    return command;
}

/* Puts the learner's types on the include path: those of one step, or all for "". */
static void add_learners_types(const Planner *planner, const char *beside,
                               List *command)
{
    const Snapshot *snapshot = &planner->workshop->snapshot;
    for (int i = 0; i < snapshot->count; i++) {
        const char *path = snapshot->files[i].path;
        if (ends_with(path, ".h") &&
            strncmp(path, beside, (size_t)(file_name(beside) - beside)) == 0) {
            list_addf(command, "-Iinclude/%.*s", (int)(file_name(path) - path) - 1,
                      path);
        }
    }
}

static void add_learner_job(Planner *planner, Role role, const char *path)
{
    const Course *course = planner->workshop->course;
    List *command = add_job(planner, role, "");
    add_learners_types(planner, role == ROLE_STAND_IN ? path : "", command);
    for (int i = 0; role == ROLE_STAND_IN && i < course->stand_ins.count; i++) {
        list_addf(command, "-I%s/%s", planner->root, course->stand_ins.items[i]);
    }
    list_addf(command, "-I%s/solutions", planner->root);
    list_add_all(command, &course->learner_flags);
    list_addf(command, "work/%s", path);
    if (role == ROLE_LEARNER) {
        list_add(command, "-MD");
    }
}

static void add_book_job(Planner *planner, Role role, const char *source,
                         const char *keep_as)
{
    const Course *course = planner->workshop->course;
    const char *root = role == ROLE_BOOK ? course->root : planner->root;
    List *command = add_job(planner, role, keep_as);
    if (role == ROLE_USES_TYPE) {
        add_learners_types(planner, "", command);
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
        Plan *plan = &planner->plan;
        list_add(&plan->inputs, absolute);
        plan->compilers[plan->count - 1].input =
            plan->inputs.items[plan->inputs.count - 1];
    }
    free(absolute);
}

static char *kept_path(Planner *planner, const char *source, const List *inputs)
{
    const Course *course = planner->workshop->course;
    uint64_t hash = includes_hash(&planner->includes, inputs);
    hash = hash_text(hash, course->root);
    hash = hash_text(hash, course->compiler_version);
    hash = hash_list(hash, &course->compile_flags);
    hash = hash_list(hash, &planner->recipe->compile_flags);
    hash = hash_text(hash, planner->recipe->book_optimisation);
    return string_printf("%s/objects/%s.%016" PRIx64 ".o", course->build,
                         file_name(source), hash);
}

static void plan_book_source(Planner *planner, const char *source)
{
    List inputs = {0};
    list_add(&inputs, source);
    includes_close(&planner->includes, &inputs);
    bool uses_learners_type = false;
    for (int i = 0; i < inputs.count; i++) {
        uses_learners_type |= list_has(&planner->replaced, inputs.items[i]);
    }
    char *kept = kept_path(planner, source, &inputs);
    if (uses_learners_type) {
        add_book_job(planner, ROLE_USES_TYPE, source, "");
    } else if (file_exists(kept)) {
        list_add(&planner->plan.objects, kept);
    } else {
        add_book_job(planner, ROLE_BOOK, source, kept);
    }
    free(kept);
    list_free(&inputs);
}

static bool reaches_a_type(Planner *planner, const char *text)
{
    List headers = {0};
    includes_in_text(planner->workshop->course, text, &headers);
    includes_close(&planner->includes, &headers);
    bool reaches = false;
    for (int i = 0; i < headers.count; i++) {
        reaches |= ends_with(headers.items[i], "_type.h");
    }
    list_free(&headers);
    return reaches;
}

static void plan_all(Planner *planner)
{
    const Workshop *workshop = planner->workshop;
    List learners_headers = {0};
    for (int i = 0; i < workshop->snapshot.count; i++) {
        const WorkFile *file = &workshop->snapshot.files[i];
        const char *text = buffer_text(&workshop->texts[i]);
        list_addf(&planner->replaced, "solutions/%s", file->name);
        includes_in_text(workshop->course, text, &learners_headers);
        if (ends_with(file->name, ".c")) {
            add_learner_job(planner, ROLE_LEARNER, file->path);
            if (reaches_a_type(planner, text)) {
                add_learner_job(planner, ROLE_STAND_IN, file->path);
            }
        }
    }
    List sources = {0};
    list_add_all(&sources, &planner->recipe->sources);
    includes_add_common(&planner->includes, &learners_headers, &sources);
    for (int i = 0; i < sources.count; i++) {
        if (!list_has(&planner->replaced, sources.items[i])) {
            plan_book_source(planner, sources.items[i]);
        }
    }
    list_free(&sources);
    list_free(&learners_headers);
}

Plan plan_make(const Workshop *workshop, const Recipe *recipe)
{
    Planner planner = {
        .workshop = workshop,
        .recipe = recipe,
        .includes.course = workshop->course,
        .root = sandbox_root(workshop),
    };
    plan_all(&planner);
    list_free(&planner.replaced);
    free(planner.root);
    includes_free(&planner.includes);
    return planner.plan;
}

void plan_free(Plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        process_free(&plan->compilers[i]);
    }
    free(plan->compilers);
    free(plan->roles);
    list_free(&plan->keep_as);
    list_free(&plan->objects);
    list_free(&plan->inputs);
}

void recipe_free(Recipe *recipe)
{
    list_free(&recipe->sources);
    list_free(&recipe->compile_flags);
    list_free(&recipe->link_flags);
}
