#include "old-maid/ring.h"

void ring_link(Seat seats[], int count)
{
    for (int i = 0; i < count; i++) {
        seats[i] = (Seat){.number = i, .next = &seats[(i + 1) % count]};
    }
}

int ring_length(const Seat *start)
{
    int length = 1;
    for (const Seat *seat = start->next; seat != start; seat = seat->next) {
        length++;
    }
    return length;
}

void ring_print(FILE *out, const Seat *start)
{
    fprintf(out, "%d", start->number);
    for (const Seat *seat = start->next; seat != start; seat = seat->next) {
        fprintf(out, " -> %d", seat->number);
    }
    fprintf(out, "\n");
}
