#include <stdio.h>

typedef enum { RED, AMBER, GREEN } Light;

static void obey(Light light)
{
    switch (light) {
    case RED:
    case AMBER:
        printf("stop\n");
        break;
    case GREEN:
        printf("go\n");
        break;
    }
}

int main(void)
{
    obey(AMBER);
    return 0;
}
