#include "check/compile/plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check/compile/dialect.h"
#include "check/course/includes.h"
#include "check/course/layouts.h"
#include "check/explain/compiler/char_sign.h"
#include "check/run/sandbox_folder.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/files/path.h"
#include "lib/text/strings.h"

enum {
    COMPILER_MEGABYTES = 2048,
    PATIENCE = 4, /* seconds by the clock for each of the processor's */
};

typedef struct {
    const Workshop *workshop;
    const Recipe *recipe;
    Includes includes;
    char *root;     /* as a compiler that reads the learner's code sees it */
    List replaced;  /* the book's files for which the learner has their own */
    bool is_second; /* the program that is being planned has the second layouts */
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
        .seconds = PATIENCE * workshop->options->compile_seconds,
        .processor_seconds = workshop->options->compile_seconds,
        .megabytes = COMPILER_MEGABYTES,
    };
    list_add(&process.command, workshop->course->compiler);
    list_add(&process.environment, "LC_ALL=C"); /* we read what it says */
    list_addf(&process.environment, "TMPDIR=%s", workshop->folder);
    return process;
}

static void add_object(Planner *planner, const char *object)
{
    Plan *plan = &planner->plan;
    list_add(planner->is_second ? &plan->second_objects : &plan->objects, object);
}

static const char *optimisation_of(const Recipe *recipe, Role role, const char *source)
{
    return role == ROLE_BOOK && !list_has(&recipe->drivers, source)
               ? recipe->book_optimisation
               : recipe->learner_optimisation;
}

/* Adds a compilation, and returns its command for the caller to finish. */
static List *add_job(Planner *planner, Role role, const char *source,
                     const char *keep_as)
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
        process->seconds = process->processor_seconds = 0; /* ours are never endless */
    }

    List *command = &process->command;
    list_add_all(command, &planner->workshop->course->compile_flags);
    if (role == ROLE_CHAR_SIGN || (role == ROLE_STAND_IN && !planner->is_second)) {
        list_add(command, "-fsyntax-only");
    } else {
        char *object = plan_output(planner->workshop, plan->count, "o");
        add_object(planner, *keep_as == '\0' ? object : keep_as);
        list_add_all(command, &planner->recipe->compile_flags);
        dialect_add(command, optimisation_of(planner->recipe, role, source));
        list_add(command, "-pipe");
        list_add(command, "-c");
        list_addf(command, "-o%s", object);
        free(object);
    }
    plan->count++;
    return command;
}

/* Puts the learner's types on the include path: those of one step, or all for "". */
static void add_learners_types(const Workshop *workshop, const char *beside,
                               List *command)
{
    const Snapshot *snapshot = &workshop->snapshot;
    for (int i = 0; i < snapshot->count; i++) {
        const char *path = snapshot->files[i].path;
        if (ends_with(path, ".h") &&
            strncmp(path, beside, (size_t)(file_name(beside) - beside)) == 0) {
            list_addf(command, "-Iinclude/%.*s", (int)(file_name(path) - path) - 1,
                      path);
        }
    }
}

static void add_second_layouts(const Planner *planner, const char *root, List *command)
{
    const List *folders = &planner->workshop->course->stand_ins;
    for (int i = 0; i < folders->count; i++) {
        list_addf(command, "-I%s/%s", root, folders->items[i]);
    }
}

static void add_learner_job(Planner *planner, Role role, const char *path)
{
    const Course *course = planner->workshop->course;
    List *command = add_job(planner, role, path, "");
    const bool is_syntax_only = role == ROLE_STAND_IN && !planner->is_second;
    add_learners_types(planner->workshop, is_syntax_only ? path : "", command);
    if (role == ROLE_STAND_IN) {
        add_second_layouts(planner, planner->root, command);
    }
    list_addf(command, "-I%s/solutions", planner->root);
    dialect_add_learners_flags(course, command);
    list_add_all(command, &planner->recipe->learner_flags);
    list_addf(command, "work/%s", path);
    if (role == ROLE_LEARNER) {
        list_add(command, "-MD");
    } else if (role == ROLE_CHAR_SIGN) {
        dialect_add(command, dialect_of(course)->char_sign);
    }
}

Process plan_inspector(const Workshop *workshop, const char *path)
{
    Process process = plan_compiler(workshop);
    list_add_all(&process.command, &workshop->course->compile_flags);
    add_learners_types(workshop, "", &process.command);
    char *root = sandbox_root(workshop);
    list_addf(&process.command, "-I%s/solutions", root);
    list_addf(&process.command, "work/%s", path);
    free(root);
    return process;
}

static void add_book_job(Planner *planner, Role role, const char *source,
                         const char *keep_as)
{
    const Course *course = planner->workshop->course;
    const char *root = role == ROLE_BOOK ? course->root : planner->root;
    List *command = add_job(planner, role, source, keep_as);
    if (role == ROLE_USES_TYPE) {
        add_learners_types(planner->workshop, "", command);
    }
    if (planner->is_second) {
        add_second_layouts(planner, root, command);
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
    hash = hash_text(hash, optimisation_of(planner->recipe, ROLE_BOOK, source));
    return string_printf("%s/objects/%s.%016" PRIx64 ".o", course->build,
                         file_name(source), hash);
}

/* A file that reaches none keeps its hash, and so its object serves both programs. */
static void add_twins_of_headers(Planner *planner, List *inputs)
{
    for (int i = 1; i < inputs->count; i++) {
        char *twin = layouts_twin(planner->workshop->course, inputs->items[i]);
        if (twin != NULL) {
            list_add_once(inputs, twin);
            includes_close(&planner->includes, inputs);
        }
        free(twin);
    }
}

static void plan_book_source(Planner *planner, const char *source)
{
    List inputs = {0};
    list_add(&inputs, source);
    includes_close(&planner->includes, &inputs);
    if (planner->is_second) {
        add_twins_of_headers(planner, &inputs);
    }
    bool uses_learners_type = false;
    for (int i = 0; i < inputs.count; i++) {
        uses_learners_type |= list_has(&planner->replaced, inputs.items[i]);
    }
    char *kept = kept_path(planner, source, &inputs);
    if (uses_learners_type) {
        add_book_job(planner, ROLE_USES_TYPE, source, "");
    } else if (file_exists(kept) || list_has(&planner->plan.keep_as, kept)) {
        add_object(planner, kept);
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

/* The second program shows as well as a stand-in whether a file reaches inside a type,
   unless the learner has another step's type of their own. Their try.c may reach where
   it likes. */
static bool needs_stand_in(Planner *planner, int index)
{
    const Workshop *workshop = planner->workshop;
    const char *path = workshop->snapshot.files[index].path;
    bool is_needed = !planner->recipe->has_second_layout;
    for (int i = 0; i < workshop->snapshot.count; i++) {
        const char *other = workshop->snapshot.files[i].path;
        is_needed |= ends_with(other, ".h") &&
                     strncmp(path, other, (size_t)(file_name(path) - path)) != 0;
    }
    return is_needed && !ends_with(path, "/try.c") &&
           reaches_a_type(planner, workshop->listing.texts.items[index]);
}

/* An assignment whose flags leave the sign of char to the machine is graded as its
   students were checked. */
static bool needs_other_char(const Workshop *workshop, int index)
{
    return list_has(&workshop->course->learner_flags, "-fsigned-char") &&
           char_sign_is_in_question(workshop->listing.texts.items[index]);
}

static void plan_learners_files(Planner *planner)
{
    const Snapshot *snapshot = &planner->workshop->snapshot;
    for (int i = 0; i < snapshot->count; i++) {
        const char *path = snapshot->files[i].path;
        if (ends_with(path, ".c")) {
            add_learner_job(planner, planner->is_second ? ROLE_STAND_IN : ROLE_LEARNER,
                            path);
            if (!planner->is_second && needs_stand_in(planner, i)) {
                add_learner_job(planner, ROLE_STAND_IN, path);
            }
            if (!planner->is_second && needs_other_char(planner->workshop, i)) {
                add_learner_job(planner, ROLE_CHAR_SIGN, path);
            }
        }
    }
}

static void plan_program(Planner *planner)
{
    const Workshop *workshop = planner->workshop;
    plan_learners_files(planner);
    List learners_headers = {0};
    for (int i = 0; i < workshop->snapshot.count; i++) {
        includes_in_text(workshop->course, workshop->listing.texts.items[i],
                         &learners_headers);
    }
    List sources = {0};
    for (int i = 0; i < planner->recipe->sources.count; i++) {
        const char *source = planner->recipe->sources.items[i];
        const bool may_differ =
            planner->is_second && !list_has(&planner->replaced, source);
        char *twin = may_differ ? layouts_twin(workshop->course, source) : NULL;
        list_add(&sources, twin != NULL ? twin : source);
        free(twin);
    }
    includes_add_library(&planner->includes, &learners_headers, &sources);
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
    for (int i = 0; i < workshop->snapshot.count; i++) {
        list_addf(&planner.replaced, "solutions/%s", workshop->snapshot.files[i].name);
    }
    plan_program(&planner);
    if (recipe->has_second_layout) {
        planner.is_second = true;
        plan_program(&planner);
    }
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
    list_free(&plan->second_objects);
    list_free(&plan->inputs);
}

void recipe_free(Recipe *recipe)
{
    list_free(&recipe->sources);
    list_free(&recipe->drivers);
    list_free(&recipe->compile_flags);
    list_free(&recipe->learner_flags);
    list_free(&recipe->link_flags);
}
