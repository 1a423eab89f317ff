#include <stdio.h>

static void print_order(FILE *out, const char *dish, int count)
{
    fprintf(out, "%d of %s, please.\n", count, dish);
}

static void print_question(FILE *out)
{
    const char *question = "Anything else? ";
    fprintf(out, "%s", question);
    fflush(out);
}

int main(void)
{
    print_order(stdout, "soup", 2);
    print_question(stdout);
    printf("\n");
    return 0;
}
