#include <stdio.h>
#include <string.h>

#include "dominion/read/read.h"

static void try_text(const char *text)
{
    const Catalog catalog = catalog_standard();
    Problem problem;
    TextFile file;
    Strategy strategy;
    if (!text_file_from(&file, "mine.txt", text, strlen(text), &problem)) {
        return;
    }
    if (read_strategy(&file, &catalog, NULL, &strategy, &problem)) {
        printf("%zu buy rules\n", strategy.wishes[ASK_BUY].count);
        fflush(stdout);
        strategy_free(&strategy);
    } else {
        problem_report("try", &problem);
    }
    text_file_free(&file);
}

int main(void)
{
    try_text("buy Province\nbuy Duchy if supply(Province) <= 4\nbuy Gold\n");
    try_text("buy Province\nbuy Dutchy if supply(Province) <= 4\nbuy Gold\n");
    try_text("buy Gold, Silver\n");
    return 0;
}
