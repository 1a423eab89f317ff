/* Lines from standard input: on a terminal, with a prompt, editing and history. */
#ifndef GUNBAI_EDITOR_H
#define GUNBAI_EDITOR_H

#include <stdbool.h>

#include "gunbai/loop/reader.h"

typedef struct Editor Editor;

Editor *editor_new(void);
void editor_free(Editor *editor);

/* Whether a person is typing. */
bool editor_is_live(const Editor *editor);

Reader editor_reader(Editor *editor);

#endif
