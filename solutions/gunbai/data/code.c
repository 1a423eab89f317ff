#include "gunbai/data/code.h"

#include <inttypes.h>
#include <string.h>

#define AS_NAME(name, operands) #name,
static const char *const NAMES[] = {OPERATIONS(AS_NAME)};

#define AS_OPERANDS(name, operands) operands,
static const char *const OPERANDS[] = {OPERATIONS(AS_OPERANDS)};

const char *operation_name(Operation operation)
{
    return NAMES[operation];
}

const char *operation_operands(Operation operation)
{
    return OPERANDS[operation];
}

bool operation_writes(Operation operation)
{
    return OPERANDS[operation][0] == 'w';
}

bool operation_find(const char *name, Operation *operation)
{
    for (int i = 0; i < OPERATION_COUNT; i++) {
        if (strcmp(NAMES[i], name) == 0) {
            *operation = (Operation)i;
            return true;
        }
    }
    return false;
}

static const char *prefix(char letter)
{
    if (letter == 'j') {
        return "@";
    }
    return letter == 'n' ? "" : "s";
}

void instruction_show(Buffer *out, Instruction instruction)
{
    const int32_t operands[] = {instruction.a, instruction.b, instruction.c};
    const char *letters = operation_operands(instruction.operation);
    buffer_add(out, operation_name(instruction.operation));
    for (int i = 0; i < 3 && letters[i] != '\0'; i++) {
        buffer_printf(out, " %s%" PRId32, prefix(letters[i]), operands[i]);
    }
    if (instruction.cost != 0) {
        buffer_printf(out, " (cost %d)", instruction.cost);
    }
}
