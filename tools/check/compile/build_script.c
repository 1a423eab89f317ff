#include "check/compile/build_script.h"

#include <string.h>

#include "check/compile/dialect.h"
#include "check/explain/compiler/building.h"
#include "check/run/sandbox.h"
#include "common/shell.h"
#include "lib/text/strings.h"

static const char CMAKE_FILE[] = "CMakeLists.txt";

const char *build_file_among(const List *names, BuiltBy built_by)
{
    static const char *const files[] = {CMAKE_FILE, "GNUmakefile", "makefile",
                                        "Makefile"};
    const size_t count = built_by == BUILT_BY_CMAKE ? 1 : sizeof files / sizeof *files;
    for (size_t i = built_by == BUILT_BY_MAKE; i < count; i++) {
        if (list_has(names, files[i])) {
            return files[i];
        }
    }
    return NULL;
}

static void add_words(Buffer *script, const List *words)
{
    for (int i = 0; i < words->count; i++) {
        buffer_add(script, " ");
        escape_shell(script, words->items[i]);
    }
}

static void add_setting(Buffer *script, const char *name, const char *value)
{
    buffer_printf(script, "%s=", name);
    escape_shell(script, value);
    buffer_add(script, "\n");
}

/* A build file chooses its own standard of C, as it will when the learner runs it. */
List build_script_compiler_flags(const Course *course, const BuildPlan *plan)
{
    List flags = list_split("-fno-sanitize=all -Wno-error -g", ' ');
    for (int i = 0; i < course->compile_flags.count; i++) {
        const char *flag = course->compile_flags.items[i];
        const bool is_language = starts_with(flag, "-std") || starts_with(flag, "-D_");
        if (is_language ? plan->build_file == NULL
                        : !contains(flag, "openmp") && !starts_with(flag, "-D")) {
            list_add(&flags, flag);
        }
    }
    if (plan->purpose == FOR_RECORDING) {
        dialect_add(&flags, "-g0 -O1 -w -fsigned-char");
    } else {
        list_add(&flags, "-O0"); /* so that every report names the right line */
        dialect_add_learners_flags(course, &flags);
    }
    if (plan->purpose == FOR_OWN_TESTS) {
        list_add_all(&flags, &course->criterion_compile_flags);
    } else if (plan->purpose == FOR_CHECKING && !contains(plan->flags, FINDING_RACES)) {
        list_add_all(&flags, &course->sanitizer_flags);
    }
    dialect_add(&flags, plan->flags);
    return flags;
}

static List linker_flags(const Course *course, const BuildPlan *plan)
{
    List flags = {0};
    if (contains(plan->flags, COUNTING_STEPS)) {
        list_addf(&flags, "%s/counter.o", plan->folder);
    }
    if (plan->purpose == FOR_OWN_TESTS) {
        list_add_all(&flags, &course->criterion_link_flags);
    }
    if (plan->build_file == NULL) {
        dialect_add(&flags, "-lm -pthread");
    }
    if (list_has(&course->link_flags, "-no-pie")) {
        list_add(&flags, "-no-pie"); /* see Sanitizers.cmake */
    }
    return flags;
}

/* Each compiler speaks into a file of its own, since several may run at once. */
char *build_script_for_compiler(const Course *course, const BuildPlan *plan)
{
    List compiling = build_script_compiler_flags(course, plan);
    List linking = linker_flags(course, plan);
    Buffer script = {0};
    buffer_add(&script, "#!/bin/sh\n");
    add_setting(&script, "compiler", course->compiler);
    buffer_printf(&script,
                  "PATH=${PATH#*:}\n"
                  "[ -z \"$PLAIN\" ] || exec \"$compiler\" \"$@\"\n"
                  "ulimit -v %d 2>/dev/null\n"
                  "case \" $* \" in\n"
                  "*' -c '* | *' -E '* | *' -S '* | *' -M '* | *' -MM '* | "
                  "*' -fsyntax-only '*) ;;\n"
                  "*) set -- \"$@\"",
                  BUILD_MEGABYTES * 1024);
    add_words(&script, &linking);
    buffer_add(&script, " ;;\nesac\nset -- \"$@\"");
    add_words(&script, &compiling);
    buffer_add(&script, " -fdiagnostics-color=never\n"
                        "[ -n \"$SAID\" ] || exec \"$compiler\" \"$@\"\n"
                        "\"$compiler\" \"$@\" 2>>\"$SAID/$$\" && exit\n"
                        "echo '" BUILD_COMPILER_FAILED "' >>\"$SAID/$$\"\n"
                        "exit 1\n");
    list_free(&linking);
    list_free(&compiling);
    return buffer_release(&script);
}

static void add_cc(Buffer *script, const BuildPlan *plan)
{
    buffer_add(script, "cc -o \"$top/out/$name\"");
    for (int i = 0; i < plan->names->count; i++) {
        const char *name = plan->names->items[i];
        if (ends_with(name, ".c")) {
            buffer_add(script, name[0] == '-' || name[0] == '@' ? " ./" : " ");
            escape_shell(script, name);
        }
    }
}

/* CMake tries the compiler on programs of its own, which need none of our flags. After
   an error make goes on, so that which errors there are does not depend on luck. Nobody
   reads its messages of progress, and for each one it would start cmake again. */
static void add_builder(Buffer *script, const BuildPlan *plan)
{
    if (plan->build_file == NULL) {
        add_cc(script, plan);
    } else if (strcmp(plan->build_file, CMAKE_FILE) == 0) {
        buffer_printf(script,
                      "PLAIN=1 cmake -S . -B \"$top/out\" -G 'Unix Makefiles' -Wno-dev "
                      "-DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "
                      "-DCMAKE_SUPPRESS_REGENERATION=ON --no-warn-unused-cli "
                      "\"-DCMAKE_C_COMPILER=$top/bin/cc\" >/dev/null &&\n"
                      "    make -s -k -j%d -C \"$top/out\" >/dev/null",
                      plan->jobs);
    } else {
        buffer_add(script, "make -s CC=cc");
    }
}

char *build_script_for_program(const Course *course, const BuildPlan *plan)
{
    enum { LARGEST_FILE_BLOCKS = 128 << 10 };
    Buffer script = {0};
    add_setting(&script, "top", plan->folder);
    add_setting(&script, "name", plan->program->name);
    add_setting(&script, "sources", plan->program->folder);
    buffer_printf(
        &script,
        "unset MAKEFLAGS MAKELEVEL MAKEFILES CFLAGS CPPFLAGS LDFLAGS LDLIBS PLAIN\n"
        "unset CMAKE_BUILD_TYPE CMAKE_C_COMPILER_LAUNCHER CMAKE_TOOLCHAIN_FILE\n"
        "export PATH=\"$top/bin:$PATH\" CC=cc LC_ALL=C SAID=\"$top/said\"\n"
        "export TMPDIR=\"$top/" SANDBOX_TEMPORARY "\"\n"
        "ulimit -f %d 2>/dev/null\n"
        "mkdir \"$top/out\" \"$SAID\" || exit\n",
        LARGEST_FILE_BLOCKS);
    if (contains(plan->flags, COUNTING_STEPS)) {
        buffer_printf(&script, "PLAIN=1 cc -O1 -c counter.c %s\n",
                      course->sanitizer_flags.count > 0 ? "-DSTEP_SANITIZED" : "");
    }
    buffer_add(&script, "cd \"work/$sources\" || exit\n");
    add_builder(&script, plan);
    buffer_add(&script, "\nstatus=$?\n"
                        "for file in \"$SAID\"/*; do\n"
                        "    [ ! -f \"$file\" ] || echo '" BUILD_COMPILER_SAID "'\n"
                        "    [ ! -s \"$file\" ] || head -c 50000 \"$file\"\n"
                        "    [ ! -s \"$file\" ] || tail -n 1 \"$file\" | grep -x "
                        "'" BUILD_COMPILER_FAILED "'\n"
                        "done\n"
                        "exit $status\n");
    return buffer_release(&script);
}

List build_script_outputs(const BuildPlan *plan)
{
    static const char *const places[] = {"", "bin/", "build/", "src/"};
    List paths = {0};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *name = plan->program->name;
        list_addf(&paths, "%s/out/%s%s", plan->folder, places[i], name);
        list_addf(&paths, "%s/work/%s/%s%s", plan->folder, plan->program->folder,
                  places[i], name);
    }
    return paths;
}
