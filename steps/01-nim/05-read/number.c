/* Lesson:   chapters/01-nim/05-read/README.md
   Contract: solutions/common/number.h */
#include "common/number.h"

#include <stdbool.h>

#include "common/keyboard.h"

Number number_read(FILE *in)
{
    /* TODO: read one line, a key at a time, with keyboard_read(in):
       spaces, then digits, then spaces, then the end of the line. */
    return (Number){.kind = NUMBER_NOT_A_NUMBER};
}
