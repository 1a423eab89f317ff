#include <stdio.h>

#include "gunbai/data/value.h"

static void show(const char *name, Value value)
{
    printf("%s: number %d, table %u, %s\n", name, (int)value_number(value),
           (unsigned)value_table(value), value_is_true(value) ? "true" : "false");
}

int main(void)
{
    const Value five = value_of(5);
    const Value t = value_with_table(five, 17);
    show("five ", five);
    show("t    ", t);
    show("empty", value_with_table(value_of(0), 97));
    printf("t == five is %d; a Value has %zu bytes\n", value_equals(t, five),
           sizeof(Value));
    return 0;
}
