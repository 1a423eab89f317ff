#include <stdio.h>

typedef struct {
    int hours;
    int minutes;
} Time;

static void an_hour_later(Time *time)
{
    const Time now = *time;
    *time = (Time){.hours = now.hours + 1, .minutes = now.minutes};
}

int main(void)
{
    Time lunch = {.hours = 12, .minutes = 30};
    an_hour_later(&lunch);
    printf("Lunch is now at %d:%d.\n", lunch.hours, lunch.minutes);
    return 0;
}
