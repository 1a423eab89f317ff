#include "step.h"

int main(void)
{
    const Stage stage = stage_of("A1(2,3)>2 B1(4,3)>5 A2(2,5)>2 A3(3,5)>2", false);
    before_and_after((Panel){{1, 2}, {5, 6}, 0}, stage, step);
    return 0;
}
