#include "lib/report/chart.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "helpers.h"
#include "lib/report/chart_axis.h"

/* The number in the attribute that `name` opens, at or after `element`. */
static double attribute(const char *element, const char *name)
{
    const char *found = strstr(element, name);
    cr_assert_not_null(found, "no %s", name);
    return strtod(found + strlen(name), NULL);
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

TEST(chart, bars_are_in_proportion_and_labelled)
{
    const ChartBar bars[] = {
        {"<one>", 0.1, 0.08, 0.12}, {"two", 0.3, 0, 0}, {"none", NAN, 0, 0}};
    const Chart chart = {.title = "A & B",
                         .is_share = true,
                         .reference = 0.25,
                         .reference_label = "fair"};
    Buffer svg = {0};
    chart_bars(&svg, &chart, bars, COUNT(bars));
    cr_assert_eq(occurrences(svg.bytes, "<rect"), 2);
    const char *first = strstr(svg.bytes, "<rect");
    const char *second = strstr(first + 1, "<rect");
    cr_expect_float_eq(attribute(second, "width=\""), 3 * attribute(first, "width=\""),
                       0.2);
    cr_expect_eq(occurrences(svg.bytes, "stroke-width=\"1.5\""), 1, "one interval");
    static const char *const PARTS[] = {
        "<title>A &amp; B</title>",
        ">&lt;one&gt;<",
        ">30.0%<",
        ">0%<",
        ">none<",
        ">fair<",
    };
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        expect_within(svg.bytes, PARTS[i]);
    }
    buffer_free(&svg);
}

TEST(chart, series_have_a_legend_and_differ_by_more_than_colour)
{
    const double values[] = {1, 2, NAN, 3, 4};
    const ChartSeries series[] = {
        {.name = "one", .values = values, .count = 5, .first_x = 17},
        {.name = "two", .values = values, .count = 2, .first_x = 17},
    };
    Buffer svg = {0};
    chart_lines(&svg, &(Chart){.x_label = "turn"}, series, 2);
    static const char *const PARTS[] = {
        ">one<", ">two<", ">turn<", ">21<", "dasharray=\"none\"", "dasharray=\"7 3\"",
    };
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        expect_within(svg.bytes, PARTS[i]);
    }
    cr_expect_null(strstr(svg.bytes, ">17.5<"));
    buffer_free(&svg);
    chart_histogram(&svg, &(Chart){0}, series, 2);
    cr_expect_eq(occurrences(svg.bytes, "V"), 12, "six columns, each up and down");
    buffer_free(&svg);
}

static double draw_number(uint64_t *state)
{
    const double size = pow(10, (double)draw(state, 20) - 8);
    return ((double)draw(state, 2001) - 1000) * size;
}

TEST(chart, any_axis_has_a_few_ticks_that_cover_its_values)
{
    uint64_t state = 9;
    for (int trial = 0; trial < 2000; trial++) {
        const double a = draw_number(&state);
        const double b = trial % 10 == 0 ? a : draw_number(&state);
        const Axis axis = axis_rounded(axis_over(extent_with((Extent){a, a}, b), 5, 0));
        const int count = axis_tick_count(&axis);
        cr_assert(count >= 2 && count <= 8, "%g to %g has %d ticks", a, b, count);
        cr_assert_leq(axis_tick(&axis, 0), fmin(a, b) + axis.step / 1000);
        cr_assert_geq(axis_tick(&axis, count - 1), fmax(a, b) - axis.step / 1000);
    }
}

static void expect_sound(Buffer *svg)
{
    const char *text = buffer_text(svg);
    cr_assert(strstr(text, "nan") == NULL && strstr(text, "inf") == NULL, "%s", text);
    cr_assert_null(strstr(text, "</script"));
    cr_assert_eq(occurrences(text, "<"), occurrences(text, ">"));
    cr_assert_eq(occurrences(text, "<g"), occurrences(text, "</g>"));
    for (text = strstr(text, " y=\""); text != NULL; text = strstr(text + 1, " y=\"")) {
        const double y = attribute(text, " y=\"");
        cr_assert(y >= 0 && y <= attribute(svg->bytes, "height=\""), "%s", svg->bytes);
    }
    buffer_free(svg);
}

TEST(chart, any_data_gives_a_sound_picture)
{
    enum { MOST = 5 };
    uint64_t state = 10;
    for (int trial = 0; trial < 100; trial++) {
        char *label = draw_text(&state, 40);
        const size_t count = draw(&state, MOST + 1);
        double values[MOST];
        ChartBar bars[MOST];
        for (size_t i = 0; i < MOST; i++) {
            const double odd[] = {NAN, INFINITY, 0, draw_number(&state)};
            values[i] = odd[draw(&state, COUNT(odd))];
            bars[i] = (ChartBar){label, values[i], values[0], values[i]};
        }
        const Chart chart = {label,          label, label, trial % 2,
                             trial % 3 == 0, 1,     label, trial * 7};
        const ChartSeries series = {label, values, count, .low = values,
                                    .high = values};
        Buffer svg = {0};
        chart_bars(&svg, &chart, bars, count);
        expect_sound(&svg);
        chart_histogram(&svg, &chart, &series, 1);
        expect_sound(&svg);
        chart_lines(&svg, &chart, &series, 1);
        expect_sound(&svg);
        free(label);
    }
}
