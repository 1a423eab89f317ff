/* Asks the headers for POSIX's functions too, such as getline. It must come first. */
#define _XOPEN_SOURCE 700

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Whether the line is one whole number, and nothing more. */
static bool read_number(const char *line, long *number)
{
    char *end = NULL; /* strtol points it at the first character that it did not use */
    errno = 0;
    *number = strtol(line, &end, 10);
    return end != line && errno == 0 && (*end == '\n' || *end == '\0');
}

int main(void)
{
    char *line = NULL; /* getline allocates it, and makes it grow */
    size_t room = 0;
    long largest = LONG_MIN;
    while (getline(&line, &room, stdin) != -1) {
        long number = 0;
        if (read_number(line, &number)) {
            largest = number > largest ? number : largest;
            printf("The largest so far is %ld.\n", largest);
        } else {
            fprintf(stderr, "That is not a whole number that I can hold.\n");
        }
    }
    free(line);
    return 0;
}
