/* The rule that this lesson's figures show. */
#ifndef CHAPTER_SAMURAI_BESIEGE_H
#define CHAPTER_SAMURAI_BESIEGE_H

#include "../picture.h"
#include "samurai/eval/siege.h"

enum { PLACES = 9 * 9 };

#define FENCE \
    "a(3,2) a(4,2) a(5,2) a(3,3) a(6,3) a(2,4) a(6,4) a(3,5) a(6,5) a(3,6) a(5,6) "

static inline void besiege(World *world, const Commands *commands)
{
    (void)commands;
    bool wet[PLACES];
    Cell queue[PLACES];
    Cell captured[PLACES];
    Survey *survey = survey_new(world_board(world));
    survey_take(survey, world);
    const Territory *territory = survey_territory(survey, 0);
    const int count = siege_find(world, territory, (Flood){wet, queue}, captured);
    for (int i = 0; i < count; i++) {
        world_set_owner(world, captured[i], territory->team);
    }
    survey_free(survey);
}

#endif
