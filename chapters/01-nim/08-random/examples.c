#include <stdint.h>
#include <stdio.h>

int main(void)
{
    const uint32_t big = 4000000000;
    const uint32_t wrapped = big * 2;
    const uint64_t widened = (uint64_t)big * 2;
    const uint32_t low_half = (uint32_t)widened;
    const uint32_t top_half = (uint32_t)(widened >> 32);
    printf("wrapped %u; halves of the true product: %u and %u\n", wrapped, top_half,
           low_half);
    return 0;
}
