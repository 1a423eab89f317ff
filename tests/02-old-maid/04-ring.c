#include <stdlib.h>

#include "common/memory.h"
#include "old-maid/ring.h"
#include "support/step.h"

STEP_SUITE(ring);

Test(ring, each_seat_points_to_the_next_and_the_last_to_the_first)
{
    for (int count = MOST_SEATS; count >= 1; count--) {
        Seat seats[MOST_SEATS + 1];
        for (int i = 0; i <= MOST_SEATS; i++) {
            seats[i] = (Seat){.number = -1};
        }
        trying("ring_link(seats, %d)", count);
        advise("Each seat points to the one after it, and the last to the first.");
        ring_link(seats, count);
        for (int i = 0; i < count; i++) {
            expect_that(seats[i].number == i, "should set seats[%d].number to %d", i,
                        i);
            expect_that(seats[i].next == &seats[(i + 1) % count],
                        "should set seats[%d].next to &seats[%d]", i, (i + 1) % count);
        }
        expect_that(seats[count].number == -1 && seats[count].next == NULL,
                    "should leave seats[%d] alone", count);
    }
}

/* Linked here, and backwards in memory, so that only the pointers lead round. */
static void goes_round(int count, int from)
{
    Seat *seats = memory_new((size_t)count, sizeof(Seat));
    const char *expected = shown("%d", from);
    for (int i = 0; i < count; i++) {
        seats[i] = (Seat){count - 1 - i, &seats[(i + count - 1) % count]};
        expected = i == 0 ? expected : shown("%s -> %d", expected, (from + i) % count);
    }
    const Seat *start = &seats[count - 1 - from];
    trying("ring_length, from seat %d of a ring of %d,", from, count);
    expect_int(count, ring_length(start));
    FILE *out = output_new();
    trying("ring_print, from seat %d of a ring of %d,", from, count);
    ring_print(out, start);
    expect_text(shown("%s\n", expected), output_close(out));
    free(seats);
}

Test(ring, a_walk_goes_round_once_from_anywhere)
{
    goes_round(4, 2);
    for (int count = 1; count <= MOST_SEATS; count++) {
        for (int from = 0; from < count; from++) {
            goes_round(count, from);
        }
    }
}
