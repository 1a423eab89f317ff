#include "gunbai/cli/logbook.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/stream.h"
#include "samurai/read/log_read.h"

/* Such a log is still written, for whoever has a reader of their own. */
static void warn_of_limit(int limit, const char *unit)
{
    fprintf(stderr,
            "gunbai: warning: samurai and gunbai cannot read back a log of more than "
            "%d %s\n",
            limit, unit);
}

static void send_text(Logbook *logbook, Buffer *text)
{
    if (logbook->bytes <= LOG_LIMIT && logbook->bytes + text->length > LOG_LIMIT) {
        warn_of_limit(LOG_LIMIT >> 20, "MiB");
    }
    logbook->bytes += text->length;
    stream_send(logbook->output.stream, text);
}

bool logbook_open(Logbook *logbook, const char *path, const Contender *contenders,
                  int count, int64_t games, Problem *problem)
{
    if (path == NULL || !output_open(&logbook->output, path, problem)) {
        return path == NULL;
    }
    assert(count >= TEAMS);
    if (games > MOST_GAMES_IN_LOG) {
        warn_of_limit(MOST_GAMES_IN_LOG, "games");
    }
    logbook->totals = memory_new((size_t)count, sizeof(Totals));
    const char **names = memory_new((size_t)count, sizeof(char *));
    for (int i = 0; i < count; i++) {
        names[i] = contenders[i].name;
    }
    Buffer text = {0};
    log_print_opening(&text, names, count, games * TEAMS / count);
    send_text(logbook, &text);
    free(names);
    return true;
}

void logbook_add(Logbook *logbook, const Outcome *outcome)
{
    if (logbook->totals != NULL) {
        Buffer text = {0};
        log_print_game(&text, outcome->record, outcome->seating.of, logbook->totals);
        send_text(logbook, &text);
    }
}

bool logbook_close(Logbook *logbook, bool ok, Problem *problem)
{
    if (logbook->totals != NULL) {
        ok = ok && output_commit(&logbook->output, problem);
        output_abandon(&logbook->output);
        free(logbook->totals);
    }
    return ok;
}
