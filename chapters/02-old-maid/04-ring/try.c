#include "old-maid/ring.h"

int main(void)
{
    Seat seats[MOST_SEATS];
    ring_link(seats, 4);
    printf("The ring has %d seats.\n", ring_length(&seats[0]));
    ring_print(stdout, &seats[0]);
    ring_print(stdout, &seats[2]);
    return 0;
}
