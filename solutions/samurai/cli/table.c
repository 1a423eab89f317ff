#include "samurai/cli/table.h"

#include "common/stream.h"
#include "samurai/cli/person.h"
#include "samurai/loop/bot.h"
#include "samurai/loop/random_bot.h"

const char *const player_names[PLAYER_KINDS + 1] = {"human", "random", "lookahead",
                                                    NULL};

/* Prints the state, and then the news, which it empties. */
static void show(const Table *table, const World *world, Buffer *news)
{
    Buffer text = {0};
    story_state(&text, world, &table->audience);
    stream_send(table->screen, &text);
    stream_send(table->screen, news);
}

static PersonState consult(const Table *table, Person people[TEAMS],
                           const Position *position, Buffer *news)
{
    bool is_shown = false;
    for (int seat = 0; seat < TEAMS; seat++) {
        if (table->players[seat] != PLAYER_HUMAN || people[seat].auto_turns > 0) {
            continue;
        }
        if (!is_shown) {
            show(table, position->world, news);
            is_shown = true;
        }
        const PersonState state =
            person_consult(&people[seat], position, seat, &table->audience);
        if (state != PERSON_READY) {
            return state;
        }
    }
    if (is_shown) {
        fputs("\n", table->screen);
    }
    return PERSON_READY;
}

static bool goes_on(const Table *table, const World *world)
{
    return !world_is_over(world) && world_progress(world).turn < table->stop_turn;
}

static PersonState play_turns(const Table *table, const Match *match,
                              Person people[TEAMS])
{
    const World *world = match->position->world;
    const Language language = table->audience.language;
    PersonState state = PERSON_READY;
    Buffer news = {0};
    if (goes_on(table, world)) {
        buffer_add(&news, saying_text(SAY_HELP, language));
    }
    while (goes_on(table, world)) {
        state = consult(table, people, match->position, &news);
        if (state != PERSON_READY) {
            break;
        }
        match_turn(match);
        buffer_free(&news);
        story_events(&news, world, match->referee, language);
    }
    if (state == PERSON_READY) {
        show(table, world, &news);
    }
    if (!world_is_over(world)) {
        fprintf(table->screen, saying_text(SAY_STOPPED, language),
                world_progress(world).turn);
    }
    buffer_free(&news);
    return state;
}

bool table_play(const Table *table, Position *position, Record *record)
{
    const Rules rules = world_rules(position->world);
    Bot *bot = bot_new(rules);
    Person people[TEAMS];
    Match match = {
        .position = position, .referee = referee_new(rules.board), .record = record};
    for (int seat = 0; seat < TEAMS; seat++) {
        people[seat] = person_new(bot_team(bot), table->screen, table->recordings);
        const Team teams[PLAYER_KINDS] = {person_team(&people[seat]), random_bot(),
                                          bot_team(bot)};
        match.teams[seat] = teams[table->players[seat]];
    }
    const PersonState state = play_turns(table, &match, people);
    referee_free(match.referee);
    bot_free(bot);
    return state != PERSON_GONE;
}
