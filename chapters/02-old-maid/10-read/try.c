#include <stdio.h>
#include <string.h>

#include "old-maid/peek.h"
#include "old-maid/read.h"

static void try_line(const char *text)
{
    const Place line = {
        .file = "deal.txt", .line = 1, .text = text, .length = strlen(text)};
    Hand hand;
    Problem problem;
    if (read_hand(line, &hand, &problem)) {
        peek("read", hand);
    } else {
        problem_report("try", &problem);
    }
}

int main(void)
{
    try_line("[h:3] [s:10] [j:0]");
    try_line("[H:3][S:11][J:0]");
    try_line("[H:3][S:10");
    return 0;
}
