#include <stdio.h>

typedef struct {
    enum { A_NUMBER, A_TEXT } kind; /* the tag: which member is in use */
    union {
        int number;
        const char *text;
    };
} Either;

static void show(Either either)
{
    if (either.kind == A_NUMBER) {
        printf("%d\n", either.number);
    } else {
        printf("%s\n", either.text);
    }
}

int main(void)
{
    show((Either){.kind = A_NUMBER, .number = 5});
    show((Either){.kind = A_TEXT, .text = "five"});
    return 0;
}
