#include <stdio.h>
#include <string.h>

static void write_time(char *text, size_t size, int hours, int minutes)
{
    snprintf(text, size, "%d:%02d", hours, minutes);
}

int main(void)
{
    char text[16];
    write_time(text, sizeof text, 12, 5);
    printf("\"%s\" has %zu characters, in %zu bytes of room.\n", text, strlen(text),
           sizeof text);
    text[2] = '\0';
    printf("Now it is \"%s\", and begins with '%c'.\n", text, text[0]);
    return 0;
}
