#include "01-nim/script.h"
#include "nim/loop.h"

STEP_SUITE(loop);

static void play(Script *script, const char *typed, Seating seating, int stones,
                 bool finishes)
{
    trying("loop_play from %d stones, with %d players and the input %s,", stones,
           seating_count(seating), quoted(typed));
    const bool finished = loop_play(script->console, seating, world_new(stones, 1));
    script_end(script);
    expect_bool(finishes, finished);
}

Test(loop, one_move_can_end_the_game)
{
    Script script = script_begin("2\n", ENGLISH);
    script_turn(&script, 3, 1, 3);
    script_add(&script, MESSAGE_HEAP, 1, 0);
    script_add(&script, MESSAGE_WINNER, 1, 0);
    play(&script, "2\n", two_people(), 3, true);
}

Test(loop, two_people_take_turns)
{
    const char *typed = "3\n3\n3\n3\n3\n";
    Script script = script_begin(typed, ENGLISH);
    for (int move = 0; move < 5; move++) {
        script_turn(&script, 15 - 3 * move, move % 2 + 1, 3);
    }
    script_add(&script, MESSAGE_HEAP, 0, 0);
    script_add(&script, MESSAGE_WINNER, 2, 0);
    play(&script, typed, two_people(), 15, true);
}

static void refuses(const char *line, int stones, Message reason)
{
    const int largest = stones < 3 ? stones : 3;
    const char *typed = shown("%s\n%s\n%d\n", line, line, stones - 1);
    Script script = script_begin(typed, ENGLISH);
    script_turn(&script, stones, 1, largest);
    for (int i = 0; i < 2; i++) {
        script_add(&script, reason, 1, largest);
        script_ask(&script, 1, largest);
    }
    script_add(&script, MESSAGE_HEAP, 1, 0);
    script_add(&script, MESSAGE_WINNER, 1, 0);
    play(&script, typed, two_people(), stones, true);
}

Test(loop, a_wrong_answer_gets_the_reason_and_the_question_again)
{
    refuses("two", 4, MESSAGE_NOT_A_NUMBER);
    refuses("4", 4, MESSAGE_OUT_OF_RANGE);
    refuses("0", 4, MESSAGE_OUT_OF_RANGE);
    refuses("3", 2, MESSAGE_OUT_OF_RANGE);
    refuses("99999999999", 4, MESSAGE_OUT_OF_RANGE);
}

Test(loop, the_end_of_the_input_ends_the_loop)
{
    Script script = script_begin("3\n", ENGLISH);
    script_turn(&script, 15, 1, 3);
    script_turn(&script, 12, 2, 3);
    play(&script, "3\n", two_people(), 15, false);
}

static Lineup any_lineup(void)
{
    Lineup lineup = {.count = any_between(2, MOST_SEATS),
                     .max_take = any_between(1, 5),
                     .seed = (uint64_t)any_between(1, 1000)};
    for (int seat = 0; seat < lineup.count; seat++) {
        lineup.kinds[seat] = (PlayerKind)any_between(
            PLAYER_HUMAN, lineup.count == 2 ? PLAYER_PERFECT : PLAYER_RANDOM);
    }
    return lineup;
}

/* Decides what the people will type by playing the game through beforehand. */
static void plays_through(Lineup lineup, int start, Language language)
{
    Script script = {.console = {.out = output_new(), .language = language}};
    Buffer typed = {0};
    Seating seating = seating_new(lineup);
    int stones = start;
    int move = 0;
    for (; stones >= 2; move++) {
        const int largest = stones < lineup.max_take ? stones : lineup.max_take;
        const bool is_computer = lineup.kinds[move % lineup.count] != PLAYER_HUMAN;
        const int take = is_computer
                             ? seating_choose(seating, world_new(stones, move % 2 + 1))
                             : any_between(1, largest);
        script_turn(&script, stones, move % lineup.count + 1, largest);
        buffer_printf(is_computer ? &script.expected : &typed, "%d\n", take);
        stones -= take;
        seating = seating_next(seating);
    }
    const int loser = (stones == 1 ? move : move - 1) % lineup.count + 1;
    script_add(&script, MESSAGE_HEAP, stones, 0);
    script_add(&script, lineup.count == 2 ? MESSAGE_WINNER : MESSAGE_LOSER,
               lineup.count == 2 ? 3 - loser : loser, 0);
    script.console.in = input_of(buffer_text(&typed));
    play(&script, buffer_text(&typed), seating_new(lineup), start, true);
    buffer_free(&typed);
}

Test(loop, a_computer_answers_for_itself)
{
    const Lineup lineup = {
        .count = 2, .kinds = {PLAYER_PERFECT, PLAYER_RANDOM}, .max_take = 3};
    plays_through(lineup, 4, ENGLISH);
    plays_through(lineup, 15, ENGLISH);
}

Test(loop, the_seating_says_who_moves_how_much_they_may_take_and_who_loses)
{
    plays_through((Lineup){.count = 3, .max_take = 1}, 4, ENGLISH);
    for (int game = 0; game < 60; game++) {
        const Lineup lineup = any_lineup();
        plays_through(lineup, any_between(10, 30), game < 50 ? ENGLISH : JAPANESE);
    }
}
