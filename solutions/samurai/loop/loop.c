#include "samurai/loop/loop.h"

#include <stddef.h>

void turns_append(Turns *turns, Turn *turn)
{
    if (turns->last == NULL) {
        turns->first = turn;
    } else {
        turns->last->next = turn;
    }
    turns->last = turn;
    turns->count++;
}

void turns_free(Turns *turns)
{
    Turn *turn = turns->first;
    while (turn != NULL) {
        Turn *next = turn->next;
        turn_free(turn);
        turn = next;
    }
    *turns = (Turns){0};
}

void match_turn(const Match *match)
{
    Answer answers[TEAMS];
    for (int seat = 0; seat < TEAMS; seat++) {
        const Team team = match->teams[seat];
        answers[seat] = team.ask(team.self, match->position, seat);
    }
    if (match->record != NULL) {
        turns_append(&match->record->turns,
                     turn_new(match->record, match->position, answers));
    }
    const Commands commands = answers_commands(answers);
    world_play(match->position->world, &commands, match->referee);
}

void match_play(const Match *match)
{
    while (!world_is_over(match->position->world)) {
        match_turn(match);
    }
}

Position *record_replay(const Record *record, int count)
{
    Position *position = position_clone(record->start);
    Referee *referee = referee_new(world_board(position->world));
    const Turn *turn = record->turns.first;
    for (int i = 0; i < count && turn != NULL; i++) {
        turn_repeat(turn, position, referee);
        turn = turn->next;
    }
    referee_free(referee);
    return position;
}
