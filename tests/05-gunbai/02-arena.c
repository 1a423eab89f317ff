#include <string.h>

#include "gunbai/data/arena.h"
#include "support/step.h"

STEP_SUITE(arena);

enum { REFUSED = -1 };

static Arena arena_of(size_t size)
{
    trying("arena_new(%zu)", size);
    const Arena arena = arena_new(size);
    expect_that(arena.bytes != NULL && arena.size == size && arena.used == 0,
                "should give a block of that size, with none of it used");
    return arena;
}

/* Takes a piece, which should be clear and start `offset` bytes in, and dirties it. */
static void takes(Arena *arena, size_t count, size_t size, long long offset,
                  size_t used)
{
    trying("arena_take(an arena of %zu bytes with %zu used, %zu, %zu)", arena->size,
           arena->used, count, size);
    unsigned char *piece = arena_take(arena, count, size);
    if (offset == REFUSED) {
        expect_that(piece == NULL, "should give NULL, since that does not fit");
    } else {
        expect_that(piece != NULL, "should fit, but gave NULL");
        expect_that(piece == arena->bytes + offset,
                    "should give the piece that starts %lld bytes in", offset);
        for (size_t i = 0; i < count * size; i++) {
            expect_that(piece[i] == 0, "should give zeros, but byte %zu is %d", i,
                        piece[i]);
        }
        memset(piece, 0xAB, count * size);
    }
    expect_that(arena->used == used, "should leave %zu bytes used, but left %zu", used,
                arena->used);
}

Test(arena, pieces_follow_one_another)
{
    Arena arena = arena_of(256);
    takes(&arena, 4, 4, 0, 16);
    takes(&arena, 2, 16, 16, 48);
    expect_that(arena.bytes[15] == 0xAB, "should leave the piece before it alone");
    arena_free(&arena);
}

Test(arena, every_piece_is_aligned)
{
    Arena arena = arena_of(65536);
    takes(&arena, 3, 1, 0, 16);
    takes(&arena, 1, 17, 16, 48);
    takes(&arena, 0, 8, 48, 48);
    for (int i = 0; i < 200; i++) {
        const size_t count = (size_t)any_between(1, 9);
        const size_t size = (size_t)any_between(1, 20);
        takes(&arena, count, size, (long long)arena.used,
              arena.used + (count * size + 15) / 16 * 16);
    }
    arena_free(&arena);
}

Test(arena, what_does_not_fit_is_refused)
{
    Arena arena = arena_of(64);
    takes(&arena, 65, 1, REFUSED, 0);
    takes(&arena, 1, 40, 0, 48);
    takes(&arena, 3, 6, REFUSED, 48);
    takes(&arena, 2, 8, 48, 64);
    takes(&arena, 1, 1, REFUSED, 64);
    arena_free(&arena);
}

Test(arena, a_huge_request_does_not_wrap_round)
{
    Arena arena = arena_of(64);
    takes(&arena, 1, 16, 0, 16);
    takes(&arena, SIZE_MAX / 8 + 2, 8, REFUSED, 16);
    takes(&arena, 1, SIZE_MAX, REFUSED, 16);
    takes(&arena, SIZE_MAX - 15, 1, REFUSED, 16);
    arena_free(&arena);
}

Test(arena, rewinding_takes_pieces_back)
{
    Arena arena = arena_of(64);
    takes(&arena, 1, 16, 0, 16);
    takes(&arena, 3, 16, 16, 64);
    trying("arena_rewind(a full arena of 64 bytes, 16)");
    arena_rewind(&arena, 16);
    expect_that(arena.used == 16 && arena.bytes[15] == 0xAB,
                "should keep just the first 16 bytes");
    takes(&arena, 6, 8, 16, 64);
    arena_rewind(&arena, 0);
    takes(&arena, 8, 8, 0, 64);
    arena_free(&arena);
}

Test(arena, offsets_and_pointers_match)
{
    Arena arena = arena_of(256);
    for (size_t offset = 0; offset < 256; offset += 16) {
        trying("arena_offset(arena, arena->bytes + %zu)", offset);
        expect_unsigned(offset, arena_offset(&arena, arena.bytes + offset));
        trying("arena_at(arena, %zu)", offset);
        expect_that(arena_at(&arena, offset) == arena.bytes + offset,
                    "should point that many bytes in");
    }
    trying("arena_free(arena)");
    arena_free(&arena);
}
