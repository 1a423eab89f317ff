#include "05-gunbai/values.h"
#include "gunbai/data/table.h"

STEP_SUITE(table);

enum { ROOMY = 32 * 1024 * 1024 };

static TableId new_table(Arena *arena)
{
    trying("table_new(an arena with plenty of room)");
    const TableId id = table_new(arena);
    expect_that(id != NO_TABLE, "should give an id, but gave NO_TABLE");
    return id;
}

/* `given` is the test's own count of the keys, since a damaged table's may be wild. */
static Value *place(Arena *arena, TableId id, int given, int32_t key)
{
    trying("table_at(a table of %d keys, %d)", given, (int)key);
    Value *value = table_at(arena, id, key);
    expect_that(value != NULL, "should give a place, but gave NULL");
    return value;
}

static void holds(Arena *arena, TableId id, int given, int32_t key, int32_t number)
{
    const Value value = *place(arena, id, given, key);
    expect_that(value_equals(value, value_of(number)),
                "should point to %s, but pointed to %s", pair_shown(number, NO_TABLE),
                value_shown(value));
}

static void counts(const Arena *arena, TableId id, size_t count)
{
    trying("table_count(a table that was given %zu different keys)", count);
    expect_unsigned(count, table_count(arena, id));
}

/* Adds `count` keys, `step` apart, and finds them all again. */
static void fill(Arena *arena, int32_t first, int32_t step, int count)
{
    const TableId id = new_table(arena);
    for (int i = 0; i < count; i++) {
        holds(arena, id, i, first + i * step, 0);
        *place(arena, id, i + 1, first + i * step) = value_of(i + 1);
    }
    for (int i = 0; i < count; i++) {
        holds(arena, id, count, first + i * step, i + 1);
    }
    counts(arena, id, (size_t)count);
}

Test(table, a_missing_key_is_added_with_0)
{
    Arena arena = arena_new(ROOMY);
    const TableId id = new_table(&arena);
    counts(&arena, id, 0);
    holds(&arena, id, 0, 7, 0);
    counts(&arena, id, 1);
    *place(&arena, id, 1, 7) = value_of(42);
    holds(&arena, id, 1, 7, 42);
    holds(&arena, id, 1, 0, 0);
    counts(&arena, id, 2);
    arena_free(&arena);
}

Test(table, keys_survive_collisions_and_growth)
{
    Arena arena = arena_new(ROOMY);
    fill(&arena, 1, 64, 10);
    fill(&arena, 0, 1, 3000);
    fill(&arena, -1, -1, 300);
    fill(&arena, INT32_MIN, 1, 3);
    fill(&arena, INT32_MAX, -65536, 500);
    for (int i = 0; i < 40; i++) {
        fill(&arena, any_between(-1000, 1000), any_between(1, 300), any_between(1, 70));
    }
    arena_free(&arena);
}

Test(table, two_tables_do_not_disturb_each_other)
{
    Arena arena = arena_new(ROOMY);
    const TableId ids[] = {new_table(&arena), new_table(&arena)};
    for (int i = 0; i < 80; i++) {
        *place(&arena, ids[i % 2], i / 2, i / 2) = value_of(i);
    }
    for (int i = 0; i < 80; i++) {
        holds(&arena, ids[i % 2], 40, i / 2, i);
    }
    arena_free(&arena);
}

Test(table, every_key_is_listed_once)
{
    Arena arena = arena_new(ROOMY);
    const TableId id = new_table(&arena);
    for (int count = 1; count <= 50; count++) {
        place(&arena, id, count - 1, 7 * (count - 1) - 21);
        int32_t keys[51];
        keys[count] = 1000;
        bool seen[50] = {false};
        trying("table_keys(a table whose %d keys go -21, -14, -7 and so on)", count);
        table_keys(&arena, id, keys);
        for (int i = 0; i < count; i++) {
            const int index = keys[i] / 7 + 3;
            expect_that(keys[i] % 7 == 0 && index >= 0 && index < count && !seen[index],
                        "should write each key once, but number %d is %d", i,
                        (int)keys[i]);
            seen[index] = true;
        }
        expect_that(keys[count] == 1000, "should write no more than its keys");
    }
    arena_free(&arena);
}

Test(table, a_full_arena_loses_nothing)
{
    for (size_t size = ARENA_ALIGNMENT; size <= 4096; size += ARENA_ALIGNMENT) {
        Arena arena = arena_new(size);
        trying("table_new(an arena of only %zu bytes), and table_at until it is full",
               size);
        const TableId id = table_new(&arena);
        int count = 0;
        for (Value *value;
             id != NO_TABLE && (value = table_at(&arena, id, 5 * count)) != NULL;) {
            *value = value_of(++count);
        }
        expect_that(size < 4096 || count >= 16,
                    "should have room for 16 keys, but took %d", count);
        for (int i = 0; i < count; i++) {
            holds(&arena, id, count, 5 * i, i + 1);
        }
        if (id != NO_TABLE) {
            counts(&arena, id, (size_t)count);
        }
        arena_free(&arena);
    }
}

/* Searching every entry would take five thousand million steps. */
Test(table, a_hundred_thousand_keys_are_quick)
{
    Arena arena = arena_new(ROOMY);
    const TableId id = new_table(&arena);
    trying("table_at, for each of 100,000 keys");
    for (int i = 0; i < 100000; i++) {
        expect_that(table_at(&arena, id, 3 * i) != NULL,
                    "should fit in 32 MiB, but gave NULL for key %d", 3 * i);
    }
    counts(&arena, id, 100000);
    arena_free(&arena);
}
