#include <stdio.h>

typedef struct {
    int rain[365];
} Year;

static Year with_rain(const Year *year, int day, int millimetres)
{
    Year copy = *year;
    copy.rain[day] = millimetres;
    return copy;
}

int main(void)
{
    const Year dry = {.rain = {0}};
    const Year wet = with_rain(&dry, 100, 12);
    printf("Day 100: %d mm in one year, %d in the other.\n", dry.rain[100],
           wet.rain[100]);
    printf("A Year is %zu bytes, and its address is %zu.\n", sizeof(Year),
           sizeof(Year *));
    return 0;
}
