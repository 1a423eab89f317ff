#include "common/file_name.h"

#include <string.h>

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

int file_name_offset(const char *path)
{
    return (int)(file_name(path) - path);
}
