#include "dominion/read/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/memory.h"
#include "common/suggest.h"
#include "dominion/read/read.h"
#include "dominion/read/xml.h"

enum { XML_LIMIT = 16 * TEXT_FILE_LIMIT }; /* a collection holds hundreds of bots */

char *source_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return memory_slice(name, dot != NULL && dot > name ? (size_t)(dot - name)
                                                        : strlen(name));
}

char *source_path(const char *word, const char *beside)
{
    const char *slash = beside != NULL && word[0] != '/' ? strrchr(beside, '/') : NULL;
    return slash != NULL ? string_printf("%.*s/%s", (int)(slash - beside), beside, word)
                         : memory_string(word);
}

const EmbeddedFile *source_shipped(const char *folder, const char *word)
{
    const size_t length = strlen(word);
    for (const EmbeddedFile *file = NULL;
         (file = embedded_next(folder, file)) != NULL;) {
        char *stem = source_stem(file->name);
        const bool matches = length > 0 && scan_match(word, length, stem) == length;
        free(stem);
        if (matches) {
            return file;
        }
    }
    return NULL;
}

bool source_refuse(const char *word, const char *folder, Problem *problem)
{
    const char *what =
        strcmp(folder, SHIPPED_STRATEGIES) == 0    ? "file or shipped strategy"
        : strcmp(folder, SHIPPED_EXPERIMENTS) == 0 ? "file or shipped experiment"
                                                   : "shipped file";
    Suggestion suggestion = suggest_start(word);
    char *near = NULL;
    for (const EmbeddedFile *file = NULL;
         (file = embedded_next(folder, file)) != NULL;) {
        char *stem = source_stem(file->name);
        suggest_consider(&suggestion, stem);
        if (suggestion.best == stem) {
            free(near);
            near = stem;
        } else {
            free(stem);
        }
    }
    problem_set(problem, "there is no %s \"%s\"%s", what, word,
                near != NULL ? "" : "; \"dominion show\" lists those that are shipped");
    suggest_mention(near, problem);
    free(near);
    return false;
}

bool source_find(TextFile *file, const char *word, const char *beside,
                 const char *folder, Problem *problem)
{
    char *path = source_path(word, beside);
    const EmbeddedFile *shipped = source_shipped(folder, word);
    bool exists = strcmp(path, "-") == 0;
    bool ok = exists || read_exists(path, &exists, problem);
    if (ok && exists) {
        ok = text_file_read(file, path, TEXT_FILE_LIMIT, problem);
    } else if (shipped != NULL) {
        ok = text_file_from(file, strrchr(shipped->name, '/') + 1, shipped->bytes,
                            shipped->length, problem);
    } else if (ok) {
        ok = source_refuse(word, folder, problem);
    }
    free(path);
    return ok;
}

/* The length of the XML file's name that starts `word`; 0 if it names no such file. */
static size_t xml_name_length(const char *word)
{
    for (const char *dot = word; (dot = strchr(dot, '.')) != NULL; dot++) {
        if (strncasecmp(dot, ".xml", 4) == 0 && (dot[4] == '#' || dot[4] == '\0')) {
            return (size_t)(dot - word) + 4;
        }
    }
    return 0;
}

bool source_open(Source *source, const char *word, const char *beside, Problem *problem)
{
    const size_t length = xml_name_length(word);
    *source = (Source){.is_xml = length > 0};
    if (!source->is_xml) {
        const bool ok =
            source_find(&source->file, word, beside, SHIPPED_STRATEGIES, problem);
        /* His simulator copies a bot to the clipboard, and it may be saved as anything.
         */
        source->is_xml =
            ok && source->file.bytes[strspn(source->file.bytes, " \t\n")] == '<';
        return ok;
    }
    char *name = memory_slice(word, length);
    char *path = source_path(name, beside);
    const bool ok = text_file_read(&source->file, path, XML_LIMIT, problem);
    if (ok && word[length] == '#') {
        source->bot = memory_string(word + length + 1);
    }
    free(path);
    free(name);
    return ok;
}

/* In any letter case, and with no need of a space before a #, since in an experiment
   that would begin a comment. */
static bool is_name_alike(const char *name, const char *typed)
{
    for (; *name != '\0'; name++) {
        if (tolower((unsigned char)*name) == tolower((unsigned char)*typed)) {
            typed++;
        } else if (strncmp(name, " #", 2) != 0) {
            return false;
        }
    }
    return *typed == '\0';
}

static XmlBot *pick_bot(const Source *source, const XmlBots *bots, Problem *problem)
{
    const Place file = {.file = source->file.name};
    if (source->bot == NULL) {
        if (bots->count == 1) {
            return &bots->items[0];
        }
        problem_at(problem, file, "it holds %zu bots; pick one, as in '%s#%s'",
                   bots->count, file.file, bots->items[0].strategy.name);
        return NULL;
    }
    Suggestion suggestion = suggest_start(source->bot);
    XmlBot *alike = NULL;
    for (size_t i = 0; i < bots->count; i++) {
        const char *name = bots->items[i].strategy.name;
        if (strcmp(name, source->bot) == 0) {
            return &bots->items[i];
        }
        alike = is_name_alike(name, source->bot) ? &bots->items[i] : alike;
        suggest_consider(&suggestion, name);
    }
    problem_at(problem, file, "it has no bot \"%s\"", source->bot);
    suggest_mention(suggestion.best, problem);
    return alike;
}

static bool read_xml(const Source *source, const Catalog *catalog, Strategy *strategy,
                     Problem *problem)
{
    XmlBots bots;
    if (!xml_read(&source->file, catalog, &bots, problem)) {
        return false;
    }
    XmlBot *bot = pick_bot(source, &bots, problem);
    const bool ok = bot != NULL && bot->loads;
    if (ok) {
        *strategy = bot->strategy;
        bot->strategy = (Strategy){0};
    } else if (bot != NULL) {
        *problem = bot->problem;
    }
    xml_free(&bots);
    return ok;
}

bool source_read(Source *source, const Catalog *catalog, const Parameters *overrides,
                 Strategy *strategy, Problem *problem)
{
    if (source->is_xml) {
        return read_xml(source, catalog, strategy, problem);
    }
    if (!read_strategy(&source->file, catalog, overrides, strategy, problem)) {
        return false;
    }
    if (strategy->name == NULL) {
        strategy->name = source_stem(source->file.name);
    }
    return true;
}

void source_free(Source *source)
{
    text_file_free(&source->file);
    free(source->bot);
    *source = (Source){0};
}
