#include <stdio.h>

typedef struct {
    int hours;
    int minutes;
} Time;

static Time half_past(int hour)
{
    return (Time){.hours = hour, .minutes = 30};
}

static int minutes_since_midnight(Time time)
{
    return time.hours * 60 + time.minutes;
}

int main(void)
{
    printf("%d\n", minutes_since_midnight(half_past(9)));
    return 0;
}
