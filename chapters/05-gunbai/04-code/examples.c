#include <stdio.h>

#define COINS(X) \
    X(COPPER, 1) \
    X(SILVER, 2) \
    X(GOLD, 3)

#define AS_CONSTANT(name, worth) COIN_##name,
typedef enum { COINS(AS_CONSTANT) COIN_COUNT } Coin;

#define AS_WORD(name, worth) #name,
static const char *const WORDS[] = {COINS(AS_WORD)};

#define AS_WORTH(name, worth) worth,
static const int WORTHS[] = {COINS(AS_WORTH)};

int main(void)
{
    printf("%s is worth %d\n", WORDS[COIN_SILVER], WORTHS[COIN_SILVER]);
    return 0;
}
