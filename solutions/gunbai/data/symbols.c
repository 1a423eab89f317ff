#include "gunbai/data/symbols.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/random.h"

enum { FIRST_CAPACITY = 64 };

/* It starts from an address, so that nobody can prepare names that all collide. */
static size_t hash(const Symbols *symbols, Slice name)
{
    uint64_t bits = (uintptr_t)symbols->places;
    for (size_t i = 0; i < name.length; i++) {
        bits = (bits ^ (unsigned char)name.start[i]) * RANDOM_STEP;
        bits ^= bits >> 32;
    }
    return (size_t)bits;
}

static Symbol **place_of(const Symbols *symbols, Slice name)
{
    const size_t mask = symbols->capacity - 1;
    size_t place = hash(symbols, name) & mask;
    while (symbols->places[place] != NULL &&
           !slice_is(name, symbols->places[place]->name)) {
        place = (place + 1) & mask;
    }
    return &symbols->places[place];
}

static void grow(Symbols *symbols)
{
    const Symbols old = *symbols;
    symbols->capacity = old.capacity == 0 ? FIRST_CAPACITY : 2 * old.capacity;
    symbols->places = memory_new(symbols->capacity, sizeof(Symbol *));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.places[i] != NULL) {
            *place_of(symbols, slice_of(old.places[i]->name)) = old.places[i];
        }
    }
    free(old.places);
}

Symbol *symbols_intern(Symbols *symbols, Slice name)
{
    if (2 * symbols->count >= symbols->capacity) {
        grow(symbols);
    }
    Symbol **place = place_of(symbols, name);
    if (*place == NULL) {
        Symbol *symbol = memory_new(1, sizeof(Symbol) + name.length + 1);
        symbol->global = symbol->local = symbol->function = symbol->builtin = NONE;
        memcpy(symbol->name, name.start, name.length);
        *place = symbol;
        symbols->count++;
    }
    return *place;
}

const Symbol *symbols_find(const Symbols *symbols, Slice name)
{
    return symbols->count == 0 ? NULL : *place_of(symbols, name);
}

void symbols_free(Symbols *symbols)
{
    for (size_t i = 0; i < symbols->capacity; i++) {
        free(symbols->places[i]);
    }
    free(symbols->places);
    *symbols = (Symbols){0};
}
