/* Charts as SVG, for a report or a figure in the book. Each function adds one whole
   <svg> element, which can be a file of its own or stand inside HTML.

   Text is in currentColor, so it follows the page. Colour is never the only thing that
   tells two series apart. Labels may hold any text. A value that is NAN is left out. */
#ifndef LIB_REPORT_CHART_H
#define LIB_REPORT_CHART_H

#include <stdbool.h>
#include <stddef.h>

#include "common/buffer.h"

/* Any member may be left out, but a chart with no title is mute to a screen reader. */
typedef struct {
    const char *title;
    const char *value_label; /* what is measured: "share of losses" */
    const char *x_label;     /* for a histogram or lines: "turn" */
    bool is_share;           /* show 0.25 as 25% */
    bool is_count;    /* of a histogram or lines: no tick between whole numbers */
    double reference; /* a dashed line at this value, if it has a label */
    const char *reference_label;
    int width; /* in pixels; 440, which fits a phone, if it is 0 */
} Chart;

typedef struct {
    const char *label;
    double value;
    double low, high; /* an interval, drawn if `low` is below `high` */
} ChartBar;

/* `values[i]` belongs to x = first_x + i * step, or to xs[i] if there are `xs`. */
typedef struct {
    const char *name; /* for the legend; may be NULL */
    const double *values;
    size_t count;
    double first_x;
    double step;              /* 1 if it is 0 */
    const double *xs;         /* for lines alone; may be NULL */
    const double *low, *high; /* for lines alone: a band around them; may be NULL */
} ChartSeries;

/* One bar a row, growing from zero, with its value written beside it. */
void chart_bars(Buffer *out, const Chart *chart, const ChartBar *bars, size_t count);

/* Columns, centred on their x. Those of several series stand side by side. */
void chart_histogram(Buffer *out, const Chart *chart, const ChartSeries *series,
                     size_t count);

/* One line for each series. */
void chart_lines(Buffer *out, const Chart *chart, const ChartSeries *series,
                 size_t count);

#endif
