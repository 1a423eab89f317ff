#include "old-maid/table_options.h"

#include "old-maid/deal_file.h"

enum { USUAL_PLAYERS = 4 };

Option option_players(Table *table)
{
    table->players = USUAL_PLAYERS;
    table->players_given = false;
    return (Option){.name = "--players",
                    .value = "N",
                    .help = "how many play, from 2 to 8 (default: 4)",
                    .integer = &table->players,
                    .min = FEWEST_SEATS,
                    .max = MOST_SEATS,
                    .given = &table->players_given};
}

Option option_deal(Table *table)
{
    table->deal_path = NULL;
    return (Option){.name = "--deal",
                    .value = "FILE",
                    .help = "start from these hands, one a line: [H:3][S:10][J:0]",
                    .text = &table->deal_path};
}

bool table_settle(Table *table, Problem *problem)
{
    if (table->deal_path == NULL) {
        return true;
    }
    if (!deal_file_read(table->deal_path, &table->deal, problem)) {
        return false;
    }
    if (table->players_given && table->players != table->deal.seats) {
        return problem_set(problem, "--players is %d, but %s has %d hands",
                           table->players, table->deal_path, table->deal.seats);
    }
    table->players = table->deal.seats;
    return true;
}
