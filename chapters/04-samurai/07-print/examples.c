#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *plain = "fox";
    const char *red = "\x1b[31mfox\x1b[0m";
    printf("%zu bytes, and %zu bytes\n", strlen(plain), strlen(red));
    char padded[32];
    snprintf(padded, sizeof padded, "%-8s", red);
    printf("%%-8s adds %zu spaces to the red one\n", strlen(padded) - strlen(red));
    return 0;
}
