#include <stdio.h>

#include "nim/messages.h"

int main(void)
{
    printf(message_text(MESSAGE_HEAP, ENGLISH), 15);
    printf(message_text(MESSAGE_HEAP, JAPANESE), 15);
    printf(message_text(MESSAGE_OUT_OF_RANGE, ENGLISH), 1, 3);
    printf(message_text(MESSAGE_OUT_OF_RANGE, JAPANESE), 1, 3);
    return 0;
}
