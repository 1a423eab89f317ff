#include "samurai/data/luck.h"

enum { SHORT_LAG = 3, WARM_UP = 310 };

/* Every later sum is some mix of 31 neighbouring ones: so many times the first, plus
   so many times the second... Mixes multiply as polynomials do, and that lets us
   leap n places ahead in about log n multiplications. */
typedef struct {
    uint32_t weights[LUCK_LAG];
} Mix;

static Mix mix_multiply(const Mix *a, const Mix *b)
{
    uint32_t product[2 * LUCK_LAG] = {0};
    for (int i = 0; i < LUCK_LAG; i++) {
        for (int j = 0; j < LUCK_LAG; j++) {
            product[i + j] += a->weights[i] * b->weights[j];
        }
    }
    for (int i = 2 * LUCK_LAG - 1; i >= LUCK_LAG; i--) {
        product[i - SHORT_LAG] += product[i];
        product[i - LUCK_LAG] += product[i];
    }
    Mix mix;
    for (int i = 0; i < LUCK_LAG; i++) {
        mix.weights[i] = product[i];
    }
    return mix;
}

/* The mix that makes the sum `places` after the first of the 31. */
static Mix mix_ahead(uint64_t places)
{
    Mix mix = {{1}};
    for (Mix power = {{0, 1}}; places > 0; places /= 2) {
        if (places % 2 == 1) {
            mix = mix_multiply(&mix, &power);
        }
        power = mix_multiply(&power, &power);
    }
    return mix;
}

static uint32_t next_sum(Luck *luck)
{
    const int oldest = luck->oldest;
    luck->recent[oldest] += luck->recent[(oldest + LUCK_LAG - SHORT_LAG) % LUCK_LAG];
    luck->oldest = (oldest + 1) % LUCK_LAG;
    return luck->recent[oldest];
}

static void leap(Luck *luck, uint64_t places)
{
    uint32_t sums[2 * LUCK_LAG];
    for (int i = 0; i < 2 * LUCK_LAG; i++) {
        sums[i] = luck->recent[luck->oldest];
        next_sum(luck);
    }
    const Mix mix = mix_ahead(places);
    luck->oldest = 0;
    for (int i = 0; i < LUCK_LAG; i++) {
        luck->recent[i] = 0;
        for (int j = 0; j < LUCK_LAG; j++) {
            luck->recent[i] += mix.weights[j] * sums[i + j];
        }
    }
}

Luck luck_at(int32_t start, uint64_t draws)
{
    Luck luck = {.start = start, .draws = draws, .oldest = SHORT_LAG};
    luck.recent[0] = (uint32_t)start;
    for (int i = 1; i < LUCK_LAG; i++) {
        luck.recent[i] = (uint32_t)(luck.recent[i - 1] * UINT64_C(16807) % INT32_MAX);
    }
    for (int i = 0; i < WARM_UP; i++) {
        next_sum(&luck);
    }
    if (draws > 0) {
        leap(&luck, draws);
    }
    return luck;
}

int32_t luck_draw(Luck *luck)
{
    luck->draws++;
    return (int32_t)(next_sum(luck) >> 1);
}

int32_t luck_start_of_game(int32_t start, uint64_t game)
{
    return (int32_t)(((uint64_t)start - 1 + game % LARGEST_START) % LARGEST_START) + 1;
}
