#include "besiege.h"

int main(void)
{
    const Stage stage = stage_of("a(1,0) a(2,0) a(3,0) a(4,0) a(0,1) A1(1,1)", true);
    before_and_after((Panel){{0, 0}, {4, 2}, 0}, stage, besiege);
    return 0;
}
