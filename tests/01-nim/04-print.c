#include <sys/stat.h>

#include "nim/messages.h"
#include "nim/print.h"
#include "support/step.h"

STEP_SUITE(print);

static Console console_in(Language language)
{
    return (Console){.out = output_new(), .language = language};
}

static const char *describe(Console console)
{
    return console.language == ENGLISH ? "an English console" : "a Japanese console";
}

/* A message with its blanks filled in. One with fewer blanks ignores the rest. */
static const char *filled(Console console, Message message, int first, int second)
{
    return shown(message_text(message, console.language), first, second);
}

static void expect_printed(Console console, const char *expected)
{
    const char *printed = output_close(console.out);
    if (*printed == '\0') {
        advise("Nothing reached console.out. (printf always goes to the screen.)");
    }
    expect_text(expected, printed);
}

static void expect_question(Console console, const char *expected)
{
    struct stat file = {0};
    fstat(fileno(console.out), &file);
    const bool is_flushed = file.st_size == ftell(console.out);
    expect_printed(console, expected);
    expect_that(is_flushed, "printed the right words, but they are still waiting to be "
                            "sent.\nEnd a question with fflush.");
}

Test(print, the_heap)
{
    for (int stones = 15; stones >= 0; stones--) {
        const Console console = console_in(stones % 2 == 1 ? ENGLISH : JAPANESE);
        trying("print_heap(%s, {%d stones, player 2})", describe(console), stones);
        print_heap(console, world_new(stones, 2));
        expect_printed(console, filled(console, MESSAGE_HEAP, stones, 0));
    }
}

Test(print, the_two_questions)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Console console = console_in(language);
        trying("print_ask_heap(%s)", describe(console));
        print_ask_heap(console);
        expect_question(console, filled(console, MESSAGE_ASK_HEAP, 10, 0));

        for (int player = 1; player <= 8; player++) {
            const int largest = player % 5 + 2;
            console = console_in(language);
            trying("print_ask_take(%s, %d, %d)", describe(console), player, largest);
            print_ask_take(console, player, largest);
            expect_question(console,
                            shown("%s%s", filled(console, MESSAGE_TURN, player, 0),
                                  filled(console, MESSAGE_ASK_TAKE, largest, 0)));
        }
    }
}

Test(print, a_take_and_the_two_refusals)
{
    for (int number = 1; number <= 12; number++) {
        const Language language = number % 2 == 1 ? ENGLISH : JAPANESE;
        Console console = console_in(language);
        trying("print_take(%s, %d)", describe(console), number);
        print_take(console, number);
        expect_printed(console, shown("%d\n", number));

        console = console_in(language);
        trying("print_not_a_number(%s)", describe(console));
        print_not_a_number(console);
        expect_printed(console, filled(console, MESSAGE_NOT_A_NUMBER, 0, 0));

        console = console_in(language);
        trying("print_out_of_range(%s, %d, %d)", describe(console), number, number * 3);
        print_out_of_range(console, number, number * 3);
        expect_printed(console,
                       filled(console, MESSAGE_OUT_OF_RANGE, number, number * 3));
    }
}

Test(print, the_three_endings)
{
    for (int player = 1; player <= 8; player++) {
        const Language language = player % 2 == 1 ? ENGLISH : JAPANESE;
        Console console = console_in(language);
        trying("print_winner(%s, %d)", describe(console), player);
        print_winner(console, player);
        expect_printed(console, filled(console, MESSAGE_WINNER, player, 0));

        console = console_in(language);
        trying("print_loser(%s, %d)", describe(console), player);
        print_loser(console, player);
        expect_printed(console, filled(console, MESSAGE_LOSER, player, 0));

        console = console_in(language);
        trying("print_input_ended(%s)", describe(console));
        print_input_ended(console);
        expect_printed(console,
                       shown("\n%s", filled(console, MESSAGE_INPUT_ENDED, 0, 0)));
    }
}
