#include <stdio.h>

static int bill_by_changing(int price)
{
    price = price - price / 10;
    price = price + 500;
    price = price + price / 10;
    return price;
}

static int bill_by_naming(int price)
{
    const int discounted = price - price / 10;
    const int delivered = discounted + 500;
    const int tax = delivered / 10;
    return delivered + tax;
}

int main(void)
{
    printf("%d and %d\n", bill_by_changing(2000), bill_by_naming(2000));
    return 0;
}
