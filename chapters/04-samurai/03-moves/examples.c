#include <stdio.h>

int main(void)
{
    char in_place[] = "x.......";
    for (int i = 1; in_place[i] != '\0'; i++) {
        in_place[i] = in_place[i - 1];
    }
    const char before[] = "x.......";
    char after[] = "........";
    for (int i = 1; before[i] != '\0'; i++) {
        after[i] = before[i - 1];
    }
    printf("one buffer:  %s\ntwo buffers: %s\n", in_place, after);
    return 0;
}
