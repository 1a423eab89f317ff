#include "step.h"

int main(void)
{
    const Stage stage = stage_of("A1!(2,3)>2 A2!(4,4)", false);
    before_and_after((Panel){{1, 2}, {5, 4}, 0}, stage, step);
    return 0;
}
