/* Histograms and lines: the same axes and legend, with different marks between them. */
#include <math.h>

#include "lib/report/chart_page.h"

enum { PLOT_HEIGHT = 180, VALUE_STEPS = 5, TICK_SPACING = 40 };

typedef enum { COLUMNS, LINES } Marks;

typedef struct {
    Page page;
    Marks marks;
    const ChartSeries *series;
    size_t count;
    Axis x, y;
} Plot;

static double step_of(const ChartSeries *series)
{
    return series->step == 0 ? 1 : series->step;
}

static double x_of(const ChartSeries *series, size_t i)
{
    return series->xs != NULL ? series->xs[i]
                              : series->first_x + (double)i * step_of(series);
}

static bool has_band(const ChartSeries *series, size_t i)
{
    return series->low != NULL && series->high != NULL && isfinite(series->low[i]) &&
           isfinite(series->high[i]);
}

static void choose_axes(Plot *plot)
{
    Extent across = {INFINITY, -INFINITY};
    Extent up = page_least_extent(&plot->page);
    bool is_whole = true; /* then there is no tick at turn 2.5 */
    for (size_t index = 0; index < plot->count; index++) {
        const ChartSeries *one = &plot->series[index];
        const double reach = plot->marks == COLUMNS ? step_of(one) / 2 : 0;
        for (size_t i = 0; i < one->count; i++) {
            const double x = x_of(one, i);
            is_whole = is_whole && x == floor(x);
            across = extent_with(extent_with(across, x - reach), x + reach);
            up = extent_with(up, one->values[i]);
            if (has_band(one, i)) {
                up = extent_with(extent_with(up, one->low[i]), one->high[i]);
            }
        }
    }
    const int digits = (int)log10(fmax(1, fmin(1e6, across.high)));
    const int steps = (int)(plot->page.width / (TICK_SPACING + 12 * digits));
    plot->x = axis_over(across, steps, is_whole ? 1 : 0);
    plot->y =
        axis_rounded(axis_over(up, VALUE_STEPS, plot->page.chart->is_count ? 1 : 0));
    plot->y.is_share = plot->page.chart->is_share;
}

static void place_axes(Plot *plot)
{
    double widest = 0;
    for (int i = 0; i < axis_tick_count(&plot->y); i++) {
        const AxisLabel label = axis_label(&plot->y, axis_tick(&plot->y, i), 0);
        widest = fmax(widest, page_text_width(label.text));
    }
    plot->x.from = 2 * PAGE_MARGIN + widest;
    plot->x.to = plot->page.width - 3 * PAGE_MARGIN;
    plot->y.to = plot->page.y + PAGE_LINE;
    plot->y.from = plot->y.to + PLOT_HEIGHT;
}

/* Without colour, the columns of one series are dark and those of the next are pale. */
static void open_pen(Plot *plot, size_t index)
{
    const Pen pen = pen_for(index);
    if (plot->marks == COLUMNS) {
        buffer_printf(&plot->page.body,
                      "<g fill=\"%s\" stroke=\"%s\" stroke-dasharray=\"%s\">\n",
                      index % 2 == 0 ? pen.strong : pen.pale, pen.strong,
                      pen_for(index / 2).dashes);
    } else {
        buffer_printf(&plot->page.body,
                      "<g fill=\"none\" stroke=\"%s\" stroke-width=\"2\" "
                      "stroke-linejoin=\"round\" stroke-dasharray=\"%s\">\n",
                      pen.strong, pen.dashes);
    }
}

static void draw_key(Plot *plot, size_t index, double x, double y)
{
    open_pen(plot, index);
    if (plot->marks == COLUMNS) {
        buffer_printf(&plot->page.body, "<path d=\"M%.1f %.1fh%dv10h-%dz\"/></g>\n", x,
                      y - 9, PAGE_KEY, PAGE_KEY);
    } else {
        buffer_printf(&plot->page.body, "<path d=\"M%.1f %.1fh%d\"/></g>\n", x, y - 4,
                      PAGE_KEY);
    }
    page_text(&plot->page, x + PAGE_KEY + PAGE_MARGIN, y, "start",
              plot->series[index].name);
}

static void draw_legend(Plot *plot)
{
    Page *page = &plot->page;
    double x = page->width; /* so that the first name starts a line */
    for (size_t i = 0; i < plot->count; i++) {
        if (plot->series[i].name == NULL) {
            continue;
        }
        const double room =
            PAGE_KEY + 2 * PAGE_MARGIN + page_text_width(plot->series[i].name);
        if (x + room > page->width) {
            x = PAGE_MARGIN;
            page->y += PAGE_LINE;
        }
        draw_key(plot, i, x, page->y - 5);
        x += room;
    }
    page_reference_key(page);
}

static void draw_grid(Plot *plot)
{
    for (int i = 0; i < axis_tick_count(&plot->y); i++) {
        const double value = axis_tick(&plot->y, i);
        const double y = axis_pixel(&plot->y, value);
        page_grid_line(&plot->page, plot->x.from, y, plot->x.to, y);
        page_text(&plot->page, plot->x.from - PAGE_MARGIN, y + 4, "end",
                  axis_label(&plot->y, value, 0).text);
    }
}

static void draw_columns(Plot *plot, size_t index)
{
    const ChartSeries *series = &plot->series[index];
    const double slot = axis_pixel(&plot->x, step_of(series)) - axis_pixel(&plot->x, 0);
    const double width = 0.8 * slot / (double)plot->count;
    const double shift = width * ((double)index - (double)plot->count / 2);
    open_pen(plot, index);
    buffer_add(&plot->page.body, "<path d=\"");
    for (size_t i = 0; i < series->count; i++) {
        if (isfinite(series->values[i]) && series->values[i] != 0) {
            const double zero = axis_pixel(&plot->y, 0);
            buffer_printf(&plot->page.body, "M%.1f %.1fV%.1fh%.1fV%.1fz",
                          axis_pixel(&plot->x, x_of(series, i)) + shift, zero,
                          axis_pixel(&plot->y, series->values[i]), width, zero);
        }
    }
    buffer_add(&plot->page.body, "\"/></g>\n");
}

static void add_point(Plot *plot, char command, double x, double value)
{
    buffer_printf(&plot->page.body, "%c%.1f %.1f", command, axis_pixel(&plot->x, x),
                  axis_pixel(&plot->y, value));
}

/* Out along the top of each unbroken stretch, and back along its bottom. */
static void draw_band(Plot *plot, size_t index)
{
    const ChartSeries *series = &plot->series[index];
    buffer_printf(&plot->page.body, "<path fill=\"%s\" fill-opacity=\"0.18\" d=\"",
                  pen_for(index).strong);
    for (size_t start = 0, end = 0; start < series->count; start = ++end) {
        for (; end < series->count && has_band(series, end); end++) {
            add_point(plot, end == start ? 'M' : 'L', x_of(series, end),
                      series->high[end]);
        }
        for (size_t i = end; i > start; i--) {
            add_point(plot, 'L', x_of(series, i - 1), series->low[i - 1]);
        }
    }
    buffer_add(&plot->page.body, "\"/>\n");
}

static void draw_line(Plot *plot, size_t index)
{
    const ChartSeries *series = &plot->series[index];
    const double *values = series->values;
    if (series->low != NULL) {
        draw_band(plot, index);
    }
    open_pen(plot, index);
    buffer_add(&plot->page.body, "<path d=\"");
    for (size_t i = 0; i < series->count; i++) {
        const bool joins_last = i > 0 && isfinite(values[i - 1]);
        const bool joins_next = i + 1 < series->count && isfinite(values[i + 1]);
        if (isfinite(values[i])) {
            add_point(plot, joins_last ? 'L' : 'M', x_of(series, i), values[i]);
            /* A point on its own would draw nothing, so it gets a small square. */
            buffer_add(&plot->page.body,
                       joins_last || joins_next ? "" : "m-1-1h2v2h-2z");
        }
    }
    buffer_add(&plot->page.body, "\"/></g>\n");
}

static void draw_plot(Buffer *out, const Chart *chart, Marks marks,
                      const ChartSeries *series, size_t count)
{
    Plot plot = {
        .page = page_start(chart), .marks = marks, .series = series, .count = count};
    draw_legend(&plot);
    page_paragraph(&plot.page, "start", chart->value_label);
    choose_axes(&plot);
    place_axes(&plot);
    draw_grid(&plot);
    for (size_t i = 0; i < count; i++) {
        (marks == COLUMNS ? draw_columns : draw_line)(&plot, i);
    }
    if (chart->reference_label != NULL) {
        const double y = axis_pixel(&plot.y, chart->reference);
        page_reference_line(&plot.page, plot.x.from, y, plot.x.to, y);
    }
    plot.page.y = plot.y.from;
    page_x_labels(&plot.page, &plot.x, chart->x_label);
    page_finish(out, &plot.page);
}

void chart_histogram(Buffer *out, const Chart *chart, const ChartSeries *series,
                     size_t count)
{
    draw_plot(out, chart, COLUMNS, series, count);
}

void chart_lines(Buffer *out, const Chart *chart, const ChartSeries *series,
                 size_t count)
{
    draw_plot(out, chart, LINES, series, count);
}
