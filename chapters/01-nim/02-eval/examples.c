#include <stdio.h>

typedef struct {
    int hours;
    int minutes;
} Time;

static Time an_hour_later(Time time)
{
    time.hours = time.hours + 1;
    return time;
}

static int on_a_clock_face(Time time)
{
    return time.hours > 12 ? time.hours - 12 : time.hours;
}

int main(void)
{
    const Time lunch = {.hours = 12, .minutes = 30};
    const Time coffee = an_hour_later(lunch);
    printf("Lunch is at half past %d.\n", on_a_clock_face(lunch));
    printf("Coffee is at half past %d.\n", on_a_clock_face(coffee));
    return 0;
}
