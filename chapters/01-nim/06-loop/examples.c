#include <stdio.h>

static void boil_water(int cups);
static void pour(int cups);

static void make_tea(int cups)
{
    boil_water(cups);
    pour(cups);
}

static void boil_water(int cups)
{
    printf("Boiling %d ml.\n", cups * 250);
}

static void pour(int cups)
{
    if (cups == 1) {
        printf("Pouring a cup.\n");
    } else if (cups == 2) {
        printf("Pouring tea for two.\n");
    } else {
        printf("Fetching the big pot.\n");
    }
}

int main(void)
{
    make_tea(2);
    return 0;
}
