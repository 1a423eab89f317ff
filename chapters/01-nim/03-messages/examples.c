#include <stdio.h>

typedef enum { SOUP, SALAD, DISH_COUNT } Dish;
typedef enum { SMALL, LARGE, SIZE_COUNT } Size;

static const int PRICES[DISH_COUNT][SIZE_COUNT] = {
    [SOUP] = {300, 450},
    [SALAD] = {400, 650},
};

static int price_of_large_soup(void)
{
    return PRICES[SOUP][LARGE];
}

int main(void)
{
    printf("%d\n", price_of_large_soup());
    return 0;
}
