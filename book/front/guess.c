/* You think of a number, and the computer finds it: the book's method on one page. */
#include <stdbool.h>
#include <stdio.h>

/* All that the game must know: the number is at least `low` and at most `high`. */
typedef struct {
    int low;
    int high;
} World;

static int middle(World world)
{
    return (world.low + world.high) / 2;
}

/* The world after we are told whether the number is above the middle. */
static World world_go(bool is_above, World world)
{
    if (is_above) {
        return (World){middle(world) + 1, world.high};
    }
    return (World){world.low, middle(world)};
}

static bool is_over(World world)
{
    return world.low == world.high;
}

enum { QUESTION, FOUND };

static const char *const messages[] = {
    [QUESTION] = "Is it above %d? ",
    [FOUND] = "Then it is %d.\n",
};

/* The first letter of the next line, or EOF if there is no next line. */
static int read_answer(void)
{
    const int first = getchar();
    int next = first;
    while (next != '\n' && next != EOF) {
        next = getchar();
    }
    return first;
}

int main(void)
{
    World world = {1, 16};
    while (!is_over(world)) {
        printf(messages[QUESTION], middle(world));
        const int answer = read_answer();
        if (answer == EOF) {
            return 1;
        }
        if (answer == 'y' || answer == 'n') {
            world = world_go(answer == 'y', world);
        }
    }
    printf(messages[FOUND], world.low);
    return 0;
}
