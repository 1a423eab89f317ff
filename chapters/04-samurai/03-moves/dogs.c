#include "step.h"

int main(void)
{
    const Stage stage = stage_of("A0(5,1)>4 A1(2,3)>2 B0(4,3)>2 B1(5,4)>5", false);
    before_and_after((Panel){{1, 1}, {5, 5}, 0}, stage, step);
    return 0;
}
