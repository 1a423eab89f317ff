#include <stdbool.h>
#include <stdio.h>

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in(int year)
{
    if (is_leap(year)) {
        return 366;
    }
    return 365;
}

int main(void)
{
    for (int year = 1900; year <= 2000; year += 50) {
        printf("%d had %d days\n", year, days_in(year));
    }
    return 0;
}
