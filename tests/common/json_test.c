#include "common/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/escape.h"
#include "helpers.h"

TEST(json, estimates_and_digits)
{
    Buffer out = {0};
    json_add_to_page(&out,
                     json_from_estimate((Estimate){9, 0.1 + 0.2, 2, {-1, 1.0 / 3}}));
    expect_buffer(&out, "{\"mean\":0.3,\"sd\":2.0,\"ci95\":[-1.0,0.333333333333]}");
    json_add_to_page(&out, json_from_estimate(share_estimate(1, 1)));
    expect_buffer(&out, "{\"mean\":1.0,\"sd\":null,\"ci95\":null}");

    char *printed = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&printed, &length);
    json_print(stream,
               json_pack("[o, o]", json_from_double(INFINITY), json_from_text(NULL)));
    fclose(stream);
    cr_expect_str_eq(printed, "[\n  null,\n  null\n]\n");
    free(printed);
}

static void expect_reads_back(Buffer *json, const char *text)
{
    json_t *read = json_loads(buffer_text(json), JSON_DECODE_ANY, NULL);
    cr_assert(json_is_string(read), "%s", buffer_text(json));
    cr_assert_null(strchr(buffer_text(json), '<'));
    Buffer valid = {0};
    escape_damage(&valid, text);
    expect_buffer(&valid, json_string_value(read));
    json_decref(read);
    buffer_free(json);
}

TEST(json, any_text_reads_back_from_a_page)
{
    uint64_t state = 8;
    for (int trial = 0; trial < 1000; trial++) {
        char *text = draw_text(&state, 8);
        Buffer json = {0};
        json_add_to_page(&json, json_from_text(text));
        expect_reads_back(&json, text);
        escape_json(&json, text);
        expect_reads_back(&json, text);
        free(text);
    }
}
