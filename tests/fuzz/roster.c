/* A spreadsheet, read as a class's roster and as Moodle's worksheet. */
#include "class/roster.h"

#include "class/worksheet.h"
#include "fuzz/fuzz.h"

static bool try_roster(const char *path)
{
    Roster roster = {0};
    Problem problem;
    const bool ok = roster_read(&roster, path, &problem) || fuzz_refused(&problem);
    for (int i = 0; ok && i < roster.count; i++) {
        const Person *person = &roster.people[i];
        REQUIRE(person->row < roster.sheet.count && person->name != NULL);
        REQUIRE(roster_cell(&roster, person, "Section") != NULL);
    }
    roster_free(&roster);
    return ok;
}

static void try_worksheet(const char *path)
{
    Worksheet worksheet = {0};
    Problem problem;
    if (worksheet_read(&worksheet, path, &problem) || fuzz_refused(&problem)) {
        REQUIRE(worksheet.grade_column >= 0);
    }
    roster_free(&worksheet.roster);
}

bool fuzz(Input *input)
{
    try_worksheet(fuzz_file(input, ".csv"));
    return try_roster(input->path);
}
