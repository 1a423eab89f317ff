#include "check/explain/compiler/building.h"

#include <stdlib.h>
#include <string.h>

#include "check/explain/compiler/advice.h"
#include "check/explain/compiler/compiling.h"
#include "check/explain/compiler/linking.h"
#include "common/memory.h"
#include "lib/text/strings.h"

/* The first row whose pattern is in what make or CMake said gives the sentence. */
static const struct {
    const char *pattern;
    const char *sentence;
} BUILDER_ADVICE[] = {
    {"missing separator",
     "make cannot read this line. Each line of a recipe must begin with a tab, and\n"
     "spaces will not do. Your editor may be turning tabs into spaces."},
    {"commences before first target|commence before first target",
     "This line begins with a tab, so make takes it for a recipe, and no rule is above "
     "it."},
    {"No rule to make target",
     "The build needs a file that is not there, and that no rule makes.\n"
     "Is its name spelt rightly? Files that an earlier build made are not used."},
    {"No targets", "The Makefile has no rule. Its first rule should make the program."},
    {"Recursive variable",
     "A variable of the Makefile is defined by itself. Use += or :=."},
    {"Cannot find source file|No SOURCES given",
     "CMakeLists.txt names a source file that is not there."},
    {"Unknown CMake command", "CMake has no command of this name."},
    {"Parse error", "CMake cannot read this. Look for a missing ( or ) or \"."},
    {"CMAKE_CXX_COMPILER|CXX compiler",
     "CMake is looking for a compiler of C++. Say that you use C: project(name C)."},
    {"CMake Error", "CMake stopped at an error in CMakeLists.txt."},
    {"", "A command of your build failed."},
};

/* The builder's words, and then the compilers', in an order that luck has no part in.
 */
static List split_output(const char *output)
{
    List parts = {0};
    for (const char *mark = NULL;
         (mark = strstr(output, BUILD_COMPILER_SAID "\n")) != NULL;
         output = mark + sizeof BUILD_COMPILER_SAID) {
        list_addf(&parts, "%.*s", (int)(mark - output), output);
    }
    list_add(&parts, output);
    list_sort(&(List){parts.items + 1, parts.count - 1});
    return parts;
}

static bool is_of_linker(const char *said)
{
    return pattern_is_in("ld returned|linker command failed|wasm-ld: error", said);
}

static bool has_error_at_a_line(const char *said)
{
    Diagnostics diagnostics = diagnostics_read(said);
    const Diagnostic *error = diagnostics_first_error(&diagnostics);
    const bool has = error != NULL && error->has_line;
    diagnostics_free(&diagnostics);
    return has;
}

static bool is_bad_command(const char *said)
{
    return pattern_is_in(
        "unrecognized|unknown argument|[Nn]o such file|no input files|"
        "cannot find -l|library not found|cannot specify|missing filename|"
        "is the same as output|file format not recognized|invalid value",
        said);
}

static bool judge_compiler(const Building *building, const char *words,
                           const Listing *learners, Verdict *verdict)
{
    Buffer text = {0};
    buffer_add(&text, words);
    replace_all(&text, BUILD_COMPILER_FAILED "\n", "");
    const char *said = buffer_text(&text);
    const bool failed = contains(words, BUILD_COMPILER_FAILED);
    const bool has_build_file = building->build_file->paths.count > 0;
    bool may_go_on = false;
    if (failed && has_build_file && !has_error_at_a_line(said) &&
        is_bad_command(said)) {
        add_lines(&verdict->finding.evidence, said, EVIDENCE_LINES);
        verdict_stop(verdict, OUTCOME_NOT_BUILT,
                     "%s gives the compiler a command that it cannot follow.",
                     building->build_file->paths.items[0]);
    } else if (failed && is_of_linker(said)) {
        linking_explain_program(said, learners, has_build_file, verdict);
    } else {
        const Compilation compilation = {.role = ROLE_PROGRAM,
                                         .output = said,
                                         .succeeded = !failed,
                                         .seconds = building->seconds,
                                         .megabytes = BUILD_MEGABYTES};
        may_go_on = compiling_judge(&compilation, learners, &(Listing){0}, verdict);
    }
    buffer_free(&text);
    return may_go_on;
}

static bool explain_limit(const Building *building, Verdict *verdict)
{
    if (building->end == BUILD_TOO_SLOW) {
        return verdict_stop(
            verdict, OUTCOME_NOT_BUILT,
            "The build was still running after the limit of %d second%s.\n"
            "Look for a command that never ends, or a huge array or macro.",
            building->seconds, plural(building->seconds));
    }
    if (building->end == BUILD_ASLEEP) {
        return verdict_stop(
            verdict, OUTCOME_NOT_BUILT,
            "The build was only sleeping, or waiting for something that "
            "never comes.\nIt should make the program, and do no more.");
    }
    return verdict_stop(
        verdict, OUTCOME_NOT_BUILT,
        "The build %s.\nLook for a command that never ends, or a rule that "
        "runs make again.\nIt should make the program, and not run it.",
        building->end == BUILD_TOO_LOUD
            ? "printed more than the limit of 1 MiB"
            : "went past its limit of 256 MiB, 10,000 files or 60 processes");
}

static bool explain_builder(const Building *building, const char *said,
                            Verdict *verdict)
{
    add_lines(&verdict->finding.evidence, said, EVIDENCE_LINES);
    if (building->build_file->paths.count == 0 ||
        pattern_is_in("No space left|build\\.sh: .*make: .*not found|"
                      "unable to find a build program|^bwrap: ",
                      said)) {
        return verdict_stop(verdict, OUTCOME_FAULT,
                            "The build could not be run. ./tutor doctor may show why.");
    }
    size_t row = 0;
    while (*BUILDER_ADVICE[row].pattern != '\0' &&
           !pattern_is_in(BUILDER_ADVICE[row].pattern, said)) {
        row++;
    }
    listing_find_place(building->build_file, said, &verdict->finding);
    return verdict_stop(verdict, OUTCOME_NOT_BUILT, "%s", BUILDER_ADVICE[row].sentence);
}

static bool judge_parts(const Building *building, const List *parts,
                        const Listing *learners, Verdict *verdict)
{
    const bool is_built = building->end == BUILD_SUCCEEDED && building->made_program;
    for (int i = 1; i < parts->count; i++) {
        const bool is_forgiven =
            is_built && contains(parts->items[i], BUILD_COMPILER_FAILED);
        if (!is_forgiven &&
            !judge_compiler(building, parts->items[i], learners, verdict)) {
            return false;
        }
    }
    if (building->end != BUILD_SUCCEEDED) {
        return explain_builder(building, parts->items[0], verdict);
    }
    const char *name = building->program->name;
    if (!building->made_program) {
        return verdict_stop(verdict, OUTCOME_NOT_BUILT,
                            "The build ended, but it made no program called %s.\n"
                            "A Makefile's first rule must lead to it, with -o %s;\n"
                            "CMake needs add_executable(%s ...).",
                            name, name, name);
    }
    return parts->count > 1 ||
           verdict_stop(
               verdict, OUTCOME_NOT_BUILT,
               "The build must compile with $(CC) or cc, and not name a compiler "
               "by its path.\nThat is how the check adds the sanitizers.");
}

bool building_judge(const Building *building, const Listing *learners, Verdict *verdict)
{
    if (building->end != BUILD_SUCCEEDED && building->end != BUILD_FAILED) {
        return explain_limit(building, verdict);
    }
    List parts = split_output(building->output);
    const bool is_built = judge_parts(building, &parts, learners, verdict);
    if (!is_built) {
        buffer_free(&verdict->warnings); /* one thing at a time */
    }
    list_free(&parts);
    return is_built;
}

static void add_near_miss(const List *names, const char *pattern, const char *wanted,
                          Buffer *sentence)
{
    for (int i = 0; i < names->count; i++) {
        if (pattern_is_in(pattern, names->items[i])) {
            buffer_printf(sentence, "\nThe folder has %s. If that is it, %s.",
                          names->items[i], wanted);
            return;
        }
    }
}

bool building_can_begin(const WholeProgram *program, const List *names,
                        bool has_build_file, const char *shown, const List *left_out,
                        Verdict *verdict)
{
    static const char *const wanted[] = {
        [BUILT_BY_MAKE] = "a Makefile",
        [BUILT_BY_CMAKE] = "a CMakeLists.txt",
        [BUILT_BY_EITHER] = "a Makefile or a CMakeLists.txt",
    };
    bool has_c = false;
    for (int i = 0; i < names->count; i++) {
        has_c = has_c || ends_with(names->items[i], ".c");
    }
    const bool lacks_build_file = !has_build_file && program->built_by != BUILT_BY_CC;
    if (has_c && !lacks_build_file) {
        return true;
    }
    List all = {0};
    list_add_all(&all, names);
    list_add_all(&all, left_out);
    Buffer *sentence = &verdict->finding.sentence;
    if (!has_c) {
        verdict_stop(verdict, OUTCOME_NOT_BUILT,
                     "%s has no C file yet.\nCreate %s/%s.c, with a main function.",
                     shown, shown,
                     program->built_by == BUILT_BY_CC ? program->name : "main");
        add_near_miss(&all, "\\.(C|cpp|cc|c\\.txt)$", "end its name in .c", sentence);
    }
    if (lacks_build_file) {
        verdict_stop(verdict, OUTCOME_NOT_BUILT,
                     "%s%s needs %s,\nwhich builds a program called %s.",
                     has_c ? "" : "\n", has_c ? shown : "It also",
                     wanted[program->built_by], program->name);
        add_near_miss(&all, "^([Mm][Aa][Kk][Ee].+|[Cc][Mm][Aa][Kk][Ee][Ll].*)$",
                      "mind its exact name and kind", sentence);
    }
    list_free(&all);
    return false;
}
