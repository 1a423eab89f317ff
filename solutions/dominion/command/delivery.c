#include "dominion/command/delivery.h"

#include <sys/stat.h>

#include "common/escape.h"
#include "common/stream.h"
#include "common/utf8.h"
#include "dominion/print/as_csv.h"
#include "dominion/print/as_json.h"
#include "dominion/print/as_text.h"
#include "dominion/print/report.h"
#include "dominion/print/rows.h"

static bool paths_are_apart(const Delivery *delivery, const Agenda *agenda,
                            Problem *problem)
{
    bool ok = true;
    for (int i = 0; i < FILE_COUNT; i++) {
        for (int other = 0; ok && other < i; other++) {
            ok = output_is_apart(delivery->paths[i], delivery->paths[other], problem);
        }
        ok = ok && agenda_is_spared(agenda, delivery->paths[i], problem);
    }
    return ok;
}

/* The stream for the rows; NULL if they are not wanted. */
static FILE *start_rows(const Output *output, const char *header)
{
    if (output->stream != NULL) {
        fputs(output->partial != NULL ? CSV_BYTE_ORDER_MARK : "", output->stream);
        fputs(header, output->stream);
    }
    return output->stream;
}

bool delivery_open(Delivery *delivery, const Agenda *agenda, Simulation *simulation,
                   Problem *problem)
{
    if (!paths_are_apart(delivery, agenda, problem)) {
        return false;
    }
    Output *outputs = delivery->outputs;
    const bool leads = cluster_leads(&simulation->cluster);
    for (int i = 0; i < FILE_COUNT; i++) {
        /* A follower's standard output goes nowhere. */
        const char *path = leads ? delivery->paths[i] : "-";
        if (delivery->paths[i] != NULL && !output_open(&outputs[i], path, problem)) {
            return false;
        }
        delivery->takes_stdout |= leads && outputs[i].stream == stdout;
    }
    simulation->per_game = start_rows(&outputs[FILE_PER_GAME], ROWS_GAME_HEADER);
    simulation->per_turn = start_rows(&outputs[FILE_PER_TURN], ROWS_TURN_HEADER);
    simulation->by_turn = delivery->by_turn || delivery->paths[FILE_REPORT] != NULL;
    return true;
}

/* A spreadsheet needs the mark for all but ASCII, and the next program in a pipe would
   trip over it. */
static bool needs_mark(const Buffer *csv, FILE *stream)
{
    struct stat status;
    return utf8_count(csv->bytes, csv->length) < csv->length &&
           fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

static void print_results(FILE *screen, Format format, const Results *results)
{
    Buffer text = {0};
    if (format == FORMAT_JSON) {
        as_json_print(screen, results);
    } else if (format == FORMAT_CSV) {
        as_csv_write(&text, results);
        fputs(needs_mark(&text, screen) ? CSV_BYTE_ORDER_MARK : "", screen);
    } else {
        as_text_write(&text, results);
    }
    stream_send(screen, &text);
}

bool delivery_finish(Delivery *delivery, const Results *results, Problem *problem)
{
    if (delivery->paths[FILE_REPORT] != NULL) {
        Buffer page = {0};
        report_write(&page, results);
        stream_send(delivery->outputs[FILE_REPORT].stream, &page);
    }
    for (int i = 0; i < FILE_COUNT; i++) {
        if (delivery->paths[i] != NULL &&
            !output_commit(&delivery->outputs[i], problem)) {
            return false;
        }
    }
    const bool steps_aside = delivery->takes_stdout && delivery->format == FORMAT_TEXT;
    print_results(steps_aside ? output_aside() : stdout, delivery->format, results);
    return true;
}

void delivery_abandon(Delivery *delivery)
{
    for (int i = 0; i < FILE_COUNT; i++) {
        output_abandon(&delivery->outputs[i]);
    }
}
