#include "common/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

/* Makes room for `length` more bytes and a zero, and returns where they go. */
static char *make_room(Buffer *buffer, size_t length)
{
    const size_t needed = buffer->length + length + 1;
    if (buffer->bytes == NULL || needed > buffer->capacity) {
        buffer->capacity = needed * 2;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->length;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    char *end = make_room(buffer, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    const int measured = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    if (measured > 0) {
        const size_t length = (size_t)measured;
        vsnprintf(make_room(buffer, length), length + 1, format, arguments);
        buffer->length += length;
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes == NULL ? "" : buffer->bytes;
}

char *buffer_release(Buffer *buffer)
{
    char *text = buffer->bytes == NULL ? memory_string("") : buffer->bytes;
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *string_printf(const char *format, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_release(&buffer);
}
