#include "gunbai/game/builtins.h"

#include <stdlib.h>

#include "common/memory.h"
#include "gunbai/data/table.h"

enum { NO_SUCH_CELL = -2, NO_SUCH_AGENT = -1 };

static Host *host_of(const Machine *machine)
{
    return machine->host;
}

static const World *world_of(const Machine *machine)
{
    return host_of(machine)->position->world;
}

static Status answer(Value *result, int32_t number)
{
    *result = value_of(number);
    return STATUS_RUNNING;
}

static Status unless_full(bool had_room)
{
    return had_room ? STATUS_RUNNING : STATUS_OUT_OF_MEMORY;
}

static bool put(Machine *machine, Value *holder, int32_t key, Value value)
{
    Value *element = machine_element(machine, holder, key);
    if (element != NULL) {
        *element = value;
    }
    return element != NULL;
}

static bool put_xy(Machine *machine, Value *holder, int x, int y)
{
    return put(machine, holder, 0, value_of(x)) && put(machine, holder, 1, value_of(y));
}

static bool put_cell(Machine *machine, Value *holder, int32_t key, Cell cell)
{
    Value pair = value_of(0);
    return put_xy(machine, &pair, cell.x, cell.y) && put(machine, holder, key, pair);
}

static Status team_id(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    return answer(result, host_of(machine)->seat);
}

static Status remaining_turns(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    const World *world = world_of(machine);
    return answer(result, world_rules(world).turns - world_progress(world).turn);
}

static Status countdown(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    return answer(result, world_progress(world_of(machine)).countdown);
}

static Status field_size(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    const Board board = world_board(world_of(machine));
    return unless_full(put_xy(machine, result, board.width, board.height));
}

static Status gate_positions(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    const Board board = world_board(world_of(machine));
    bool ok = true;
    for (int gate = 0; ok && gate < GATES; gate++) {
        ok = put_cell(machine, result, gate, board_gate(board, gate));
    }
    return unless_full(ok);
}

static Status agent_positions(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    bool ok = true;
    for (int team = 0; ok && team < TEAMS; team++) {
        Value cells = value_of(0);
        for (int member = 0; ok && member < TEAM_SIZE; member++) {
            const Agent agent =
                world_agent(world_of(machine), team * TEAM_SIZE + member);
            ok = put_cell(machine, &cells, member, agent.cell);
        }
        ok = ok && put(machine, result, team, cells);
    }
    return unless_full(ok);
}

static Status hexel_owner(Machine *machine, const Value *arguments, Value *result)
{
    const World *world = world_of(machine);
    const Cell cell = {value_number(arguments[0]), value_number(arguments[1])};
    const bool exists = board_has(world_board(world), cell);
    return answer(result, exists ? world_owner(world, cell) : NO_SUCH_CELL);
}

static Status agent_status(Machine *machine, const Value *arguments, Value *result)
{
    const int32_t team = value_number(arguments[0]);
    const int32_t member = value_number(arguments[1]);
    if (team < 0 || team >= TEAMS || member < 0 || member >= TEAM_SIZE) {
        return answer(result, NO_SUCH_AGENT);
    }
    return answer(result,
                  world_agent(world_of(machine), team * TEAM_SIZE + member).frozen);
}

static Status random_value(Machine *machine, const Value *arguments, Value *result)
{
    const int32_t n = value_number(arguments[0]);
    return answer(result,
                  n <= 0 ? 0 : luck_draw(&host_of(machine)->position->luck) % n);
}

static Status move(Machine *machine, const Value *arguments, Value *result)
{
    Value table = arguments[0];
    int commands[TEAM_SIZE];
    for (int member = 0; member < TEAM_SIZE; member++) {
        const Value *element = machine_element(machine, &table, member);
        if (element == NULL) {
            return STATUS_OUT_OF_MEMORY;
        }
        const int32_t wish = value_number(*element);
        commands[member] = wish >= PASS && wish < DIRECTIONS ? wish : ILLEGAL;
    }
    for (int member = 0; member < TEAM_SIZE; member++) {
        host_of(machine)->commands[member] = commands[member];
    }
    return answer(result, 0);
}

/* The table is made only when it is asked for, since many scripts never ask. */
static Status storage(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    Host *host = host_of(machine);
    *result = value_with_table(value_of(0), host->storage);
    if (host->storage != NO_TABLE) {
        return STATUS_RUNNING;
    }
    const Storage *kept = &host->position->storage[host->seat];
    bool ok = machine_give_table(machine, result);
    for (int key = 0; ok && key < STORAGE_KEYS; key++) {
        ok = !kept->has[key] || put(machine, result, key, value_of(kept->values[key]));
    }
    host->storage = ok ? value_table(*result) : NO_TABLE;
    return unless_full(ok);
}

static Status array(Machine *machine, const Value *arguments, Value *result)
{
    (void)arguments;
    return unless_full(machine_give_table(machine, result));
}

static const Builtin BUILTINS[] = {
    {"gb_team_id", NULL, 0, 0, team_id},
    {"gb_remaining_turns", NULL, 0, 0, remaining_turns},
    {"gb_turns_before_enabling_syzygies", NULL, 0, 0, countdown},
    {"gb_field_size", NULL, 0, 0, field_size},
    {"gb_gate_positions", NULL, 0, 0, gate_positions},
    {"gb_agent_positions", NULL, 0, 0, agent_positions},
    {"gb_hexel_owner", "get_hexel_owner", 2, 0, hexel_owner},
    {"gb_agent_status", "get_agent_status", 2, 0, agent_status},
    {"gb_random_value", "random", 1, 0, random_value},
    {"gb_move", "move", 1, 0, move},
    {"gb_storage", NULL, 0, 0, storage},
    {NULL, "Array", 0, 1, array},
    {0},
};

Dialect dialect_of(Profile profile, int64_t limit)
{
    Dialect dialect =
        profile == PROFILE_2012 ? dialect_2012(BUILTINS) : dialect_2013(BUILTINS);
    if (limit != 0) {
        dialect.limit = limit;
    }
    return dialect;
}

Host host_new(Position *position, int seat)
{
    return (Host){
        .position = position, .seat = seat, .commands = {PASS, PASS, PASS, PASS}};
}

void host_keep_storage(const Host *host, Arena *arena)
{
    if (host->storage == NO_TABLE) {
        return;
    }
    Storage *kept = &host->position->storage[host->seat];
    const size_t count = table_count(arena, host->storage);
    int32_t *keys = memory_new(count + 1, sizeof(int32_t));
    table_keys(arena, host->storage, keys);
    for (size_t i = 0; i < count; i++) {
        if (keys[i] >= 0 && keys[i] < STORAGE_KEYS) {
            kept->has[keys[i]] = true;
            kept->values[keys[i]] =
                value_number(*table_at(arena, host->storage, keys[i]));
        }
    }
    free(keys);
}
