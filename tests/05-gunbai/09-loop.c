#include <stdlib.h>
#include <string.h>

#include "05-gunbai/assembly.h"
#include "gunbai/loop/repl.h"

STEP_SUITE(loop);

/* A typist who shows prompts, and for whom the line ^C is Ctrl-C. */
static LineStatus read_or_cancel(void *self, const char *prompt, Buffer *text)
{
    Typist *typist = self;
    fputs(prompt, typist->echo);
    if (strncmp(typist->rest, "^C\n", 3) == 0) {
        typist->rest += 3;
        return LINE_CANCELLED;
    }
    Typist quiet = {.rest = typist->rest};
    const LineStatus status = typist_reader(&quiet).read(&quiet, prompt, text);
    typist->rest = quiet.rest;
    return status;
}

typedef struct {
    Assembly assembly;
    Typist typist;
    Repl repl;
} Desk;

static const Repl *sit_down(Desk *desk, const char *typed)
{
    desk->assembly = assembly_new(dialect_2012(NO_BUILTINS), NULL, 0);
    desk->typist = (Typist){.rest = typed, .echo = output_new()};
    desk->repl = (Repl){{read_or_cancel, &desk->typist},
                        desk->typist.echo,
                        desk->assembly.program,
                        assembly_start(&desk->assembly)};
    return &desk->repl;
}

/* Gives all that was shown. */
static const char *get_up(Desk *desk)
{
    assembly_free(&desk->assembly);
    return output_close(desk->typist.echo);
}

Test(loop, a_note_is_like_printf)
{
    Desk desk;
    trying("repl_note(repl, \"%%s of %%d, 100%%%%\", \"two\", 3), and repl_note(repl, "
           "\"end\")");
    repl_note(sit_down(&desk, ""), "%s of %d, 100%%", "two", 3);
    repl_note(&desk.repl, "end");
    expect_text("# two of 3, 100%\n# end\n", get_up(&desk));
}

static void reads(const char *typed, const char *entry, const char *prompts)
{
    Desk desk;
    trying("repl_read, when the typing is %s,", quoted(typed));
    char *text = repl_read(sit_down(&desk, typed));
    const char *result = text == NULL ? "NULL" : quoted(text);
    free(text);
    expect_same(entry == NULL ? "NULL" : quoted(entry), result);
    const char *seen = get_up(&desk);
    expect_that(strcmp(seen, prompts) == 0,
                "should prompt with %s, but prompted with %s", quoted(prompts),
                quoted(seen));
}

Test(loop, an_entry_is_a_line_or_a_whole_block)
{
    reads("x = 1\ny = 2\n", "x = 1\n", "> ");
    reads("\nx\n", "\n", "> ");
    reads("if 1\nx = 2\nendif\ny\n", "if 1\nx = 2\nendif\n", "> . . ");
    reads("func f()\nwhile 0\n\nendwhile\nendfunc\n",
          "func f()\nwhile 0\n\nendwhile\nendfunc\n", "> . . . . ");
}

Test(loop, an_entry_can_be_cut_short)
{
    reads("", NULL, "> ");
    reads("if 1\n", "if 1\n", "> . ");
    reads("if 1\n^C\nx\n", "x\n", "> . > ");
    reads("^C\n", NULL, "> > ");
}

static void answers(const char *entry, const char *expected)
{
    Desk desk;
    trying("repl_eval(%s)", quoted(entry));
    repl_eval(sit_down(&desk, ""), entry);
    expect_text(expected, get_up(&desk));
}

Test(loop, an_entry_shows_its_output_value_and_cost)
{
    answers("2 + 3\n", "5\n# cost 3\n");
    answers("x = 2\n", "# cost 3\n");
    answers("0\n", "0\n# cost 1\n");
    answers("print '100%d', 7\n", "100%d7\n");
    answers("\n", "");
    answers("t[1] = 2\nprint 'first'\nt\n", "first\n{ 1: 2}\n# cost 6\n");
    answers("print '\x1b[2J'\n", "\\x1B[2J\n");
}

Test(loop, a_failure_is_a_note)
{
    answers("1 / 0\n", "# Zero division with /\n# cost 3\n");
    answers("print 'so far', 1 % 0\n", "so far\n# Zero division with %\n");
    answers("while 1\nendwhile\n", "# Cost limit exceeded\n# cost 2000\n");
    answers("x = * 2\n",
            "input:1:5: expected a value, but found \"*\"\nx = * 2\n    ^\n");
}

Test(loop, the_loop_remembers_and_goes_on)
{
    const char *typed = "t[0] = 6\nprint 1 / 0\n)\nfunc f(n)\nreturn n * "
                        "t[0]\nendfunc\nprint 1\nf(7)\n";
    Desk desk;
    trying("repl_loop, when the typing is %s,", quoted(typed));
    repl_loop(sit_down(&desk, typed));
    expect_text("> # cost 5\n> # Zero division with /\n"
                "> input:1:1: expected a value, but found \")\"\n)\n^\n"
                "> . . > 1\n> 42\n# cost 9\n> ",
                get_up(&desk));
}
