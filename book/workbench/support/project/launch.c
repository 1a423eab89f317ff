/* In the page a program runs to its end before the test goes on, so its standard
   streams are files, in the test's own folder. */
#include "support/project/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <page.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "lib/files/file.h"
#include "lib/files/folder.h"
#include "lib/text/strings.h"
#include "support/project/command.h"
#include "support/project/linked/threads.h"
#include "support/project/stage.h"
#include "support/project/unchecked.h"
#include "support/step.h"

enum {
    TICK_MILLISECONDS = 100,
    TICKS_PER_SECOND = 1000 / TICK_MILLISECONDS,
    OUTPUT_LIMIT = 1 << 20,
    MOST_FILES = 1000,
};

#define INPUT "stdin"
#define OUTPUT "stdout"
#define ERRORS "stderr"
#define THREADS "threads"

/* Whoever types the input. */
typedef struct {
    const Case *run;
    int file;     /* that the program reads */
    size_t sent;  /* of the input */
    size_t heard; /* of the output, when the last line was sent */
    bool lacked_prompt;
} Keyboard;

static int open_stream(const char *name, int flags)
{
    const int file = open(name, flags, 0666);
    if (file < 0) {
        guard_fault(name);
    }
    return file;
}

static Buffer read_stream(const char *name)
{
    Buffer text = {0};
    file_read(name, SIZE_MAX, &text, NULL);
    return text;
}

static void send_up_to(Keyboard *keyboard, size_t end)
{
    const size_t length = end - keyboard->sent;
    if (write(keyboard->file, keyboard->run->input + keyboard->sent, length) !=
        (ssize_t)length) {
        guard_fault(INPUT);
    }
    keyboard->sent = end;
}

/* The program has read all that was sent, and is waiting. */
static void answer_prompt(void *context)
{
    Keyboard *keyboard = context;
    const Case *run = keyboard->run;
    if (keyboard->sent == run->input_length) {
        return;
    }
    Buffer output = read_stream(OUTPUT);
    size_t end = run->input_length;
    if (ends_with(buffer_text(&output) + keyboard->heard, run->prompt)) {
        const Case rest = {.input = run->input + keyboard->sent,
                           .input_length = end - keyboard->sent};
        end = keyboard->sent + case_length_of_lines(&rest, 1);
    } else {
        keyboard->lacked_prompt = true;
    }
    keyboard->heard = output.length;
    send_up_to(keyboard, end);
    buffer_free(&output);
}

static PageResult spawn(const Launch *launch, const Command *command,
                        Keyboard *keyboard)
{
    const PageCommand page = {
        .arguments = command->arguments.items,
        .environment = command->environment.items,
        .folder = launch->folder,
        .input = open_stream(INPUT, O_RDONLY),
        .output = open_stream(OUTPUT, O_WRONLY | O_CREAT | O_TRUNC),
        .errors = open_stream(ERRORS, O_WRONLY | O_CREAT | O_TRUNC),
        .processor_milliseconds = 1000 * launch->seconds,
        .most_output = OUTPUT_LIMIT,
        .wants_input = answer_prompt,
        .context = keyboard,
    };
    const PageResult result = page_spawn(&page);
    close(page.input);
    close(page.output);
    close(page.errors);
    return result;
}

static bool stage_is_spent(const Launch *launch, int milliseconds)
{
    for (int tick = 0; tick < milliseconds / TICK_MILLISECONDS; tick++) {
        write(launch->spent_file, ".", 1);
    }
    return launch->total_seconds > 0 &&
           lseek(launch->spent_file, 0, SEEK_END) >
               (off_t)launch->total_seconds * TICKS_PER_SECOND;
}

static Ending ending_of(const Launch *launch, PageResult result)
{
    const bool is_spent = stage_is_spent(launch, result.milliseconds);
    switch (result.end) {
    case PAGE_NOT_STARTED:
        errno = result.status;
        guard_fault("cannot start the program");
    case PAGE_TOO_SLOW:
        return ENDED_TOO_SLOW;
    case PAGE_TOO_LOUD:
        return ENDED_TOO_LOUD;
    default:
        break;
    }
    if (folder_exceeds(launch->folder, LAUNCH_MOST_BYTES, MOST_FILES) ||
        (result.end == PAGE_KILLED && result.status == SIGXFSZ)) {
        return ENDED_TOO_LARGE;
    }
    if (result.end == PAGE_KILLED) {
        return ENDED_BY_SIGNAL;
    }
    return is_spent && result.milliseconds >= TICK_MILLISECONDS ? ENDED_STAGE_TOO_SLOW
                                                                : ENDED_ITSELF;
}

static void note_threads(void)
{
    Buffer marks = read_stream(THREADS);
    remove(THREADS);
    if (contains(buffer_text(&marks), THREAD_IS_STUCK)) {
        unchecked_give_up("Threads that wait for each other. The page runs only one at "
                          "a time.");
    }
    if (contains(buffer_text(&marks), THREAD_BEGAN THREAD_BEGAN)) {
        unchecked_note(
            "Data races. The page runs threads one after another, each when "
            "it is joined,\nand they share even their thread-local variables.");
    }
    buffer_free(&marks);
}

Result launch_run(const Launch *launch)
{
    Command command;
    if (!command_read(launch->command, &command)) {
        unchecked_give_up("Tests that need a shell, make or ctest.");
    }
    char folder[FILENAME_MAX];
    list_addf(&command.environment, THREADS_FILE "=%s/" THREADS,
              getcwd(folder, sizeof folder));

    const Case *run = launch->run;
    Keyboard keyboard = {.run = run,
                         .file = open_stream(INPUT, O_WRONLY | O_CREAT | O_TRUNC)};
    send_up_to(&keyboard, run->prompt == NULL
                              ? run->input_length
                              : case_length_of_lines(run, run->unprompted_lines));
    const PageResult result = spawn(launch, &command, &keyboard);
    close(keyboard.file);
    list_free(&command.arguments);
    list_free(&command.environment);
    note_threads();
    return (Result){.ending = ending_of(launch, result),
                    .lacked_prompt = keyboard.lacked_prompt,
                    .output = read_stream(OUTPUT),
                    .errors = read_stream(ERRORS),
                    .status = result.status};
}
