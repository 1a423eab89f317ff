#include <errno.h>
#include <stdio.h>
#include <string.h>

static void try_to_open(const char *path)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        printf("%s: %s\n", path, strerror(errno));
        return;
    }
    printf("%s: open\n", path);
    fclose(file);
}

int main(void)
{
    try_to_open("/dev/null");
    try_to_open("no-such-file.txt");
    try_to_open("/dev/null/smithy.txt");
    return 0;
}
