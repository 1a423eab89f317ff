/* Scenes, for the tests of a step. */
#ifndef TESTS_DOMINION_EXPECT_SCENE_H
#define TESTS_DOMINION_EXPECT_SCENE_H

#include "03-dominion/scene.h"
#include "support/step.h"

static inline void expect_scene(const char *expected)
{
    expect_same(shown("{%s}", expected), shown("{%s}", scene_describe(expected)));
}

/* Sets up a scene as `game`, makes the call, and looks at what has become of it. */
#define EXPECT_CHANGE(before, call, after)   \
    do {                                     \
        Game *game = scene_start(before);    \
        trying("%s on {%s}", #call, before); \
        call;                                \
        expect_scene(after);                 \
    } while (0)

/* The same, for a call that gives a number. */
#define EXPECT_VALUE(before, call, value)    \
    do {                                     \
        Game *game = scene_start(before);    \
        trying("%s on {%s}", #call, before); \
        expect_int(value, call);             \
    } while (0)

#endif
