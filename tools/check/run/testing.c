#include "check/run/testing.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check/course/includes.h"
#include "check/run/sandbox_folder.h"
#include "common/memory.h"
#include "lib/files/file.h"
#include "lib/text/strings.h"

#define SUPPORT "tests/support/"

/* A header of tests/support brings in the C file of its name, if there is one. */
static void add_support(const Course *course, const List *tests, List *sources)
{
    Includes includes = {.course = course};
    List reached =
        list_split(SUPPORT "expect.c " SUPPORT "fixtures.c " SUPPORT "runner.c " SUPPORT
                           "no_certificates.c " SUPPORT "no_debug_files.c",
                   ' ');
    list_add_all(sources, &reached);
    list_add_all(&reached, tests);
    for (int i = 0; i < reached.count; i++) {
        const char *path = reached.items[i];
        if (ends_with(path, ".c")) {
            includes_close(&includes, &reached);
        } else if (starts_with(path, SUPPORT)) {
            char *source = string_printf("%.*sc", (int)strlen(path) - 1, path);
            if (file_exists_in(course->root, source)) {
                list_add_once(sources, source);
                list_add_once(&reached, source);
            }
            free(source);
        }
    }
    list_free(&reached);
    includes_free(&includes);
}

List testing_sources(const Course *course, const Step *step)
{
    List sources = {0};
    list_add_all(&sources, &step->tests);
    list_add_all(&sources, &step->sources);
    for (int i = 0; step->is_all && i < step->files.names.count; i++) {
        if (ends_with(step->files.names.items[i], ".c")) {
            list_addf(&sources, "solutions/%s", step->files.names.items[i]);
        }
    }
    add_support(course, &step->tests, &sources);
    return sources;
}

static List lines_of(const Course *course, const char *source)
{
    char *path = includes_locate(course, source);
    Buffer text = {0};
    file_read(path, SIZE_MAX, &text,
              NULL); /* if it is missing, the compiler will say */
    const List lines = list_split(buffer_text(&text), '\n');
    buffer_free(&text);
    free(path);
    return lines;
}

/* The first argument of `macro`, if the line starts with a use of it; else NULL. */
static const char *argument_of(const char *macro, const char *line)
{
    return starts_with(line, macro) && line[strlen(macro)] == '('
               ? line + strlen(macro) + 1
               : NULL;
}

/* See tests/support/failing.h. */
static void add_wraps(const Course *course, const char *source, List *flags)
{
    static const char *const macros[] = {"CAN_FAIL", "ALLOCATOR", "NEVER_FAILS"};
    List lines = lines_of(course, source);
    for (int i = 0; i < lines.count; i++) {
        for (size_t j = 0; j < sizeof macros / sizeof *macros; j++) {
            const char *name = argument_of(macros[j], lines.items[i]);
            if (name != NULL) {
                list_addf(flags, "-Wl,--wrap=%.*s", (int)name_length(name), name);
            }
        }
    }
    list_free(&lines);
}

void testing_add_link_flags(const Course *course, const List *sources, List *flags)
{
#ifdef __APPLE__
    const bool can_wrap = false;
#else
    const bool can_wrap = true;
#endif
    list_add(flags, "-rdynamic"); /* tests/support/alone.c finds a test by its name */
    for (int i = 0; can_wrap && i < sources->count; i++) {
        if (!starts_with(sources->items[i], "solutions/")) {
            add_wraps(course, sources->items[i], flags);
        }
    }
}

static char *copy_name(const char *at)
{
    return at == NULL ? NULL : memory_slice(at, name_length(at));
}

static void expect_tests_in(const List *lines, Verdict *verdict)
{
    const char *function = NULL;
    for (int i = 0; i < lines->count; i++) {
        const char *marked = argument_of("TESTS_OF", lines->items[i]);
        function = marked != NULL ? marked : function;
        const char *suite = argument_of("Test", lines->items[i]);
        if (suite == NULL) {
            continue;
        }
        const char *name = suite + name_length(suite);
        name += strspn(name, ", ");
        if (*name == '\0' && i + 1 < lines->count) {
            name = lines->items[i + 1] + strspn(lines->items[i + 1], " ");
        }
        verdict->tests = memory_resize(verdict->tests, (size_t)verdict->test_count + 1,
                                       sizeof(TestResult));
        verdict->tests[verdict->test_count++] = (TestResult){
            .suite = copy_name(suite),
            .name = copy_name(name),
            .function = copy_name(function),
        };
    }
}

void testing_expect(const Course *course, const Step *step, Verdict *verdict)
{
    for (int i = 0; i < step->tests.count; i++) {
        List lines = lines_of(course, step->tests.items[i]);
        expect_tests_in(&lines, verdict);
        list_free(&lines);
    }
}

List testing_requests(const Course *course, const Step *step, const char *macro)
{
    List requests = {0};
    for (int i = 0; i < step->tests.count; i++) {
        List lines = lines_of(course, step->tests.items[i]);
        for (int j = 0; j < lines.count; j++) {
            const char *text = argument_of(macro, lines.items[j]);
            if (text != NULL) {
                text += *text == '"';
                list_addf(&requests, "%.*s", (int)strcspn(text, "\")"), text);
            }
        }
        list_free(&lines);
    }
    return requests;
}

char *testing_given_folder(const Step *step)
{
    return string_printf("tests/%s/given", step->program.folder);
}

bool testing_is_possible(const Course *course, Verdict *verdict)
{
    return course->criterion_link_flags.count > 0 ||
           verdict_stop(verdict, OUTCOME_FAULT,
                        "Criterion, which runs the tests, is not installed.\n"
                        "Run tools/setup course, and then cmake -B build.");
}

void testing_note_what_is_unchecked(const Course *course, Verdict *verdict)
{
    if (course->sanitizer_flags.count == 0) {
        buffer_add(&verdict->notes, "The sanitizers do not work here, so mistakes with "
                                    "memory went unchecked.\n");
    } else if (!course->finds_leaks) {
        buffer_add(&verdict->notes, "Leaks cannot be checked on this machine.\n");
    }
}

void testing_add_sanitizer_options(const Course *course, bool find_leaks,
                                   List *environment)
{
    /* Freed memory waits in quarantine, and each size of block keeps what it took, so a
       large one would use up the limit on an array that grows by one item at a time.
       2^18 is RING_BYTES, of tests/support/fixtures.c. */
    list_addf(
        environment,
        "ASAN_OPTIONS=detect_leaks=%d:soft_rss_limit_mb=256:hard_rss_limit_mb=1024:"
        "max_allocation_size_mb=1024:quarantine_size_mb=4:handle_abort=1:"
        "detect_stack_use_after_return=1:max_uar_stack_size_log=18:"
        "max_malloc_fill_size=65536:allow_addr2line=1:print_legend=0",
        find_leaks && course->finds_leaks);
    list_add(environment, "UBSAN_OPTIONS=print_stacktrace=1");
}

void testing_extend_sanitizer_options(List *environment, const char *option)
{
    for (int i = 0; i < environment->count; i++) {
        char **setting = &environment->items[i];
        if (starts_with(*setting, "ASAN_") || starts_with(*setting, "UBSAN_")) {
            char *longer = string_printf("%s:%s", *setting, option);
            free(*setting);
            *setting = longer;
        }
    }
}

void testing_add_environment(const Workshop *workshop, bool find_leaks,
                             List *environment)
{
    testing_add_sanitizer_options(workshop->course, find_leaks, environment);
    list_add_all(environment, &workshop->settings);
    list_addf(environment, "STEP_SEED=%u", workshop->options->seed);
    list_addf(environment, "STEP_FILES=%s/files", workshop->folder);
    char *root = sandbox_root(workshop);
    list_addf(environment, "STEP_SOLUTIONS=%s/solutions", root);
    free(root);
}
