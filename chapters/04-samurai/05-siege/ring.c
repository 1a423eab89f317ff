#include "besiege.h"

int main(void)
{
    const Stage stage = stage_of(FENCE "A1(4,6) B1(4,3) b(5,3) b(5,4) C0(4,5)", true);
    before_and_after((Panel){{1, 1}, {7, 7}, 0}, stage, besiege);
    return 0;
}
