#include <stdio.h>
#include <string.h>

#include "samurai/read/map.h"

int main(void)
{
    const char *const rows[] = {"..aa.B..", "d d . . c c . . .", " . a a e . . . .",
                                ". . b b"};
    World *world = world_new((Rules){PROFILE_2012, {9, 9, 1, 3}, 300});
    Buffer out = {0};
    for (int y = 0; y < 4; y++) {
        const Place line = {.file = "mine.txt",
                            .line = y + 1,
                            .text = rows[y],
                            .length = strlen(rows[y])};
        Problem problem;
        if (!map_read_row(world, y, line, &problem)) {
            problem_format(&out, NULL, &problem);
        }
    }
    map_print(&out, world);
    printf("%s", buffer_text(&out));
    buffer_free(&out);
    world_free(world);
    return 0;
}
