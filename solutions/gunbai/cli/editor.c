#include "gunbai/cli/editor.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/terminal.h"
#include "common/text_file.h"

enum { LINES_REMEMBERED = 1000 };

struct Editor {
    bool is_live;
    EditLine *line; /* NULL unless there is a terminal that can redraw a line */
    History *history;
    const char *prompt;
};

static const char *prompt_of(EditLine *line)
{
    void *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return ((Editor *)editor)->prompt;
}

Editor *editor_new(void)
{
    Editor *editor = memory_new(1, sizeof(Editor));
    editor->is_live = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (editor->is_live && terminal_is_live(stdout)) {
        setlocale(LC_CTYPE, ""); /* or libedit takes nothing but ASCII */
        HistEvent event;
        editor->history = history_init();
        history(editor->history, &event, H_SETSIZE, LINES_REMEMBERED);
        editor->line = el_init("gunbai", stdin, stdout, stderr);
        el_set(editor->line, EL_CLIENTDATA, editor);
        el_set(editor->line, EL_PROMPT, prompt_of);
        el_set(editor->line, EL_EDITOR, "emacs");
        el_set(editor->line, EL_SIGNAL, 1);
        el_set(editor->line, EL_HIST, history, editor->history);
    }
    return editor;
}

void editor_free(Editor *editor)
{
    if (editor->line != NULL) {
        el_end(editor->line);
        history_end(editor->history);
    }
    free(editor);
}

bool editor_is_live(const Editor *editor)
{
    return editor->is_live;
}

static void do_nothing(int signal_number)
{
    (void)signal_number;
}

/* While we wait, Ctrl-C does no more than break off the wait. */
static LineStatus read_typed(Editor *editor, Buffer *text)
{
    struct sigaction ours = {.sa_handler = do_nothing};
    struct sigaction before;
    sigemptyset(&ours.sa_mask);
    sigaction(SIGINT, &ours, &before);
    int length = 0;
    const char *line = el_gets(editor->line, &length);
    const bool is_cancelled = length < 0 && errno == EINTR;
    sigaction(SIGINT, &before, NULL);
    if (line == NULL) {
        fputs("\n", stdout);
        return is_cancelled ? LINE_CANCELLED : LINE_NONE;
    }
    if (line[0] != '\n') {
        HistEvent event;
        history(editor->history, &event, H_ENTER, line);
    }
    buffer_add_bytes(text, line, strcspn(line, "\n"));
    buffer_add(text, "\n");
    return LINE_READ;
}

/* A zero would cut the line short unseen, so it becomes a byte that is refused. */
static LineStatus read_plain(Buffer *text)
{
    int c = getchar();
    if (c == EOF) {
        return LINE_NONE;
    }
    for (; c != EOF && c != '\n'; c = getchar()) {
        const char byte = (char)(c == '\0' ? '\1' : c);
        if (c != '\r' && text->length <= TEXT_FILE_LIMIT) {
            buffer_add_bytes(text, text->length == TEXT_FILE_LIMIT ? "\1" : &byte, 1);
        }
    }
    buffer_add(text, "\n");
    return LINE_READ;
}

static LineStatus read_line(void *self, const char *prompt, Buffer *text)
{
    Editor *editor = self;
    editor->prompt = prompt;
    if (editor->is_live && editor->line == NULL) {
        fputs(prompt, stdout);
    }
    fflush(stdout);
    return editor->line != NULL ? read_typed(editor, text) : read_plain(text);
}

Reader editor_reader(Editor *editor)
{
    return (Reader){.read = read_line, .self = editor};
}
