#include <stdio.h>

#include "../loop.h"

int main(void)
{
    for (int at = 0; at < LOOP_LENGTH; at++) {
        Buffer text = {0};
        instruction_show(&text, LOOP[at]);
        printf("@%d  %s\n", at, buffer_text(&text));
        buffer_free(&text);
    }
    return 0;
}
