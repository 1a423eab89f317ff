/* Matches the words of a command line with the rows of an option table. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/options_table.h"
#include "common/suggest.h"

typedef struct {
    const Command *command;
    OptionTable table;
    long long uses[OPTION_TABLE_SIZE]; /* for each row */
    int argc;
    char **argv;
    int next; /* the first word not yet read */
} Parser;

enum { NO_ROW = -1 };

/* A lone "-" is a file's name, and "-3" is a number. */
static bool looks_like_flag(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* The row for `--flag` or `--flag=value`. */
static int find_flag(const OptionTable *table, const char *word)
{
    const size_t length = strcspn(word, "=");
    for (size_t i = 0; i < table->count; i++) {
        const char *name = table->rows[i]->name;
        if (strlen(name) == length && strncmp(name, word, length) == 0) {
            return (int)i;
        }
    }
    return NO_ROW;
}

static const char *without_dashes(const char *flag)
{
    return flag + strspn(flag, "-");
}

/* The dashes are left out of the comparison, or every short flag would be near. */
static const char *nearest_flag(const OptionTable *table, const char *typed)
{
    static const char *const BUILT_IN[] = {"--help", "--version"};
    Suggestion suggestion = suggest_start(without_dashes(typed));
    const char *nearest = NULL;
    for (size_t i = 0; i < table->count + 2; i++) {
        const char *name =
            i < table->count ? table->rows[i]->name : BUILT_IN[i - table->count];
        if (name[0] == '-') {
            suggest_consider(&suggestion, without_dashes(name));
            nearest = suggestion.best == without_dashes(name) ? name : nearest;
        }
    }
    return nearest;
}

static bool needs_subcommand(const Command *command)
{
    return command->subcommands != NULL && command->options == NULL;
}

static bool refuse_flag(const Parser *parser, const char *word, Problem *problem)
{
    char *name = memory_slice(word, strcspn(word, "="));
    problem_set(problem, "there is no option \"%s\"", name);
    const char *nearest = nearest_flag(&parser->table, name);
    if (nearest == NULL && needs_subcommand(parser->command)) {
        problem_add(problem, " here; name a command first");
    }
    suggest_mention(nearest, problem);
    free(name);
    return false;
}

static bool use_row(Parser *parser, size_t row, const char *text, Problem *problem)
{
    parser->uses[row]++;
    return option_store(parser->table.rows[row], text, problem);
}

static bool read_flag(Parser *parser, const char *word, Problem *problem)
{
    const int row = find_flag(&parser->table, word);
    if (row == NO_ROW) {
        return refuse_flag(parser, word, problem);
    }
    const Option *option = parser->table.rows[row];
    const char *equals = strchr(word, '=');
    if (option->flag != NULL) {
        return equals == NULL ? use_row(parser, (size_t)row, "", problem)
                              : problem_set(problem, "%s takes no value", option->name);
    }
    const char *value = equals == NULL ? "" : equals + 1;
    if (equals == NULL && parser->next < parser->argc &&
        strncmp(parser->argv[parser->next], "--", 2) != 0) {
        value = parser->argv[parser->next++];
    }
    if (value[0] == '\0') {
        return problem_set(problem, "%s needs a value", option->name);
    }
    return use_row(parser, (size_t)row, value, problem);
}

static bool refuse_word(const Parser *parser, const char *word, Problem *problem)
{
    const Subcommand *subcommand = parser->command->subcommands;
    Suggestion suggestion = suggest_start(word);
    if (subcommand == NULL) {
        problem_set(problem, "did not expect \"%s\"", word);
    } else {
        problem_set(problem, "there is no command \"%s\"", word);
        for (; subcommand->name != NULL; subcommand++) {
            suggest_consider(&suggestion, subcommand->name);
        }
    }
    const char *best = suggestion.best;
    return suggest_mention(best ? best : nearest_flag(&parser->table, word), problem);
}

static bool read_positional(Parser *parser, const char *word, Problem *problem)
{
    for (size_t i = 0; i < parser->table.count; i++) {
        const Option *option = parser->table.rows[i];
        const bool has_room = parser->uses[i] == 0 || option->words != NULL;
        if (option_is_positional(option) && has_room) {
            return use_row(parser, i, word, problem);
        }
    }
    return refuse_word(parser, word, problem);
}

/* After "--" nothing is a flag. */
static bool read_rest(Parser *parser, Problem *problem)
{
    const int row = find_flag(&parser->table, "--");
    bool ok = true;
    while (ok && parser->next < parser->argc) {
        const char *word = parser->argv[parser->next++];
        ok = row == NO_ROW ? read_positional(parser, word, problem)
                           : use_row(parser, (size_t)row, word, problem);
    }
    return ok;
}

static bool check_uses(const Option *option, long long uses, Problem *problem)
{
    const bool is_list = option->words != NULL;
    const bool too_few = is_list && uses < option->min;
    const bool too_many = is_list && option->max > 0 && uses > option->max;
    if (uses == 0 && (option->required || (too_few && option->min == 1))) {
        return problem_set(problem, "%s is missing", option->name);
    }
    if (too_few || too_many) {
        const char *bound = too_few ? "at least " : "at most ";
        return problem_set(problem, "%s: expected %s%lld, but got %lld", option->name,
                           option->min == option->max ? "" : bound,
                           too_few ? option->min : option->max, uses);
    }
    return true;
}

static bool read_all(Parser *parser, Problem *problem)
{
    bool ok = true;
    while (ok && parser->next < parser->argc) {
        const char *word = parser->argv[parser->next++];
        if (strcmp(word, "--") == 0) {
            ok = read_rest(parser, problem);
        } else if (looks_like_flag(word)) {
            ok = read_flag(parser, word, problem);
        } else {
            ok = read_positional(parser, word, problem);
        }
    }
    for (size_t i = 0; ok && i < parser->table.count; i++) {
        ok = check_uses(parser->table.rows[i], parser->uses[i], problem);
    }
    return ok;
}

/* The index of the first word that is neither a flag nor a flag's value; or argc. */
static int first_plain_word(const Parser *parser)
{
    for (int i = 1; i < parser->argc && strcmp(parser->argv[i], "--") != 0; i++) {
        const char *word = parser->argv[i];
        if (!looks_like_flag(word)) {
            return i;
        }
        const int row = find_flag(&parser->table, word);
        if (row != NO_ROW && parser->table.rows[row]->flag == NULL &&
            strchr(word, '=') == NULL) {
            i++;
        }
    }
    return parser->argc;
}

/* Looks ahead, so that --help works even on a line that has a mistake in it. */
static Request find_request(const Parser *parser)
{
    const int at = first_plain_word(parser);
    const Subcommand *subcommand = parser->command->subcommands;
    if (subcommand != NULL && at < parser->argc) {
        for (; subcommand->name != NULL; subcommand++) {
            if (strcmp(subcommand->name, parser->argv[at]) == 0) {
                return (Request){REQUEST_SUBCOMMAND, subcommand, at};
            }
        }
        if (strcmp(parser->argv[at], "help") == 0) {
            return (Request){.kind = REQUEST_HELP};
        }
    }
    for (int i = 1; i < parser->argc && strcmp(parser->argv[i], "--") != 0; i++) {
        if (is_help(parser->argv[i])) {
            return (Request){.kind = REQUEST_HELP};
        }
        if (strcmp(parser->argv[i], "--version") == 0) {
            return (Request){.kind = REQUEST_VERSION};
        }
    }
    return (Request){.kind = REQUEST_RUN};
}

bool options_parse(const Command *command, int argc, char **argv, Request *request,
                   Problem *problem)
{
    Parser parser = {.command = command, .argc = argc, .argv = argv, .next = 1};
    parser.table = option_table(command);
    *request = find_request(&parser);
    if (request->kind != REQUEST_RUN) {
        return true;
    }
    if (read_all(&parser, problem)) {
        return !needs_subcommand(command) ||
               problem_set(problem, "a command is missing");
    }
    for (size_t i = 0; i < parser.table.count; i++) {
        if (parser.table.rows[i]->words != NULL) {
            words_free(parser.table.rows[i]->words);
        }
    }
    return false;
}
