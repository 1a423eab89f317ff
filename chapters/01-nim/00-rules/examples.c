#include <stdbool.h>
#include <stdio.h>

enum { ADULT_AGE = 18, FULL_FARE = 200 };

int fare(int age);
bool is_teenager(int age);

int fare(int age)
{
    if (age < ADULT_AGE) {
        return FULL_FARE / 2;
    }
    return FULL_FARE;
}

bool is_teenager(int age)
{
    return age >= 13 && age <= 19;
}

int main(void)
{
    printf("%d %d\n", fare(12), is_teenager(12));
    return 0;
}
