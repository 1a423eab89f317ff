#include <assert.h>
#include <stdio.h>

typedef struct {
    int hours;   /* 0 to 23 */
    int minutes; /* 0 to 59 */
} Time;

static Time time_new(int hours, int minutes)
{
    assert(hours >= 0 && hours < 24);
    assert(minutes >= 0 && minutes < 60);
    return (Time){.hours = hours, .minutes = minutes};
}

int main(void)
{
    const Time lunch = time_new(12, 30);
    printf("Lunch is at %d:%d.\n", lunch.hours, lunch.minutes);
    return 0;
}
