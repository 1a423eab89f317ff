#include "class/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/words.h"
#include "common/memory.h"
#include "common/text_file.h"

enum { MOST_TITLE_ROWS = 100 }; /* above the headings */

static const char *const NAMES[] = {"Student", "Full name", "Name", "Student name",
                                    "氏名",    "名前",      "学生", NULL};
static const char *const GIVEN_NAMES[] = {"First name", "Given name", "名", NULL};
static const char *const FAMILY_NAMES[] = {"Last name", "Surname", "Family name", "姓",
                                           NULL};
static const char *const IDS[] = {"ID",        "Student ID", "User ID",
                                  "ID number", "学籍番号",   NULL};

/* The next byte that counts, in lower case; or 0 at the end. Names and headings are
   compared without their spaces and punctuation. */
static int next_letter(const char **text)
{
    while (**text != '\0') {
        const unsigned char byte = (unsigned char)**text;
        const size_t space = text_file_space_size(*text, strnlen(*text, 3));
        *text += space > 0 ? space : 1;
        if (space == 0 && (!isascii(byte) || isalnum(byte))) {
            return isascii(byte) ? tolower(byte) : byte;
        }
    }
    return 0;
}

static bool has_word(const char *text)
{
    return next_letter(&text) != 0;
}

static bool is_same_word(const char *one, const char *other)
{
    bool same = has_word(one);
    for (int letter = -1; same && letter != 0;) {
        letter = next_letter(&one);
        same = letter == next_letter(&other);
    }
    return same;
}

static int column_among(const Sheet *sheet, int row, const char *const *headings)
{
    for (; row >= 0 && *headings != NULL; headings++) {
        for (int i = 0; i < sheet->rows[row].count; i++) {
            if (is_same_word(sheet_cell(sheet, row, i), *headings)) {
                return i;
            }
        }
    }
    return -1;
}

/* Where the number starts in "Participant 123" or "参加者123"; or else NULL. */
static const char *participant_number(const char *cell)
{
    const char *digits = cell + strcspn(cell, "0123456789");
    return digits > cell && *digits != '\0' &&
                   digits[strspn(digits, "0123456789")] == '\0'
               ? digits
               : NULL;
}

static bool has_number(const Sheet *sheet, int row)
{
    bool found = false;
    for (int i = 0; i < sheet->rows[row].count; i++) {
        const char *cell = sheet_cell(sheet, row, i);
        found = found || (strpbrk(cell, ".,") != NULL &&
                          cell[strspn(cell, "0123456789.,")] == '\0');
    }
    return found;
}

/* Moodle translates every heading, so a worksheet is known by its shape: each row
   begins with the same word and a number, and has a maximum grade such as 100.00. */
static int worksheet_heading(const Sheet *sheet)
{
    int row = sheet->count;
    const char *last = sheet_cell(sheet, row - 1, 0);
    const char *number = participant_number(last);
    while (number != NULL && row > 0 &&
           participant_number(sheet_cell(sheet, row - 1, 0)) != NULL &&
           strncmp(sheet_cell(sheet, row - 1, 0), last, (size_t)(number - last)) == 0) {
        row--;
    }
    const bool has_shape =
        row > 0 && row < sheet->count && column_among(sheet, row - 1, NAMES) != 0 &&
        (has_number(sheet, row) || sheet_column(sheet, row - 1, "Identifier") == 0 ||
         contains(last, " ") || !isascii((unsigned char)*last));
    return has_shape ? row - 1 : -1;
}

static int find_heading(const Sheet *sheet)
{
    for (int row = 0; row < sheet->count && row <= MOST_TITLE_ROWS; row++) {
        if (column_among(sheet, row, NAMES) >= 0 ||
            column_among(sheet, row, IDS) >= 0 ||
            column_among(sheet, row, FAMILY_NAMES) >= 0) {
            return row;
        }
    }
    return -1;
}

/* Where the headings put each fact about a person; -1 for one that is not there. */
typedef struct {
    int name, given, family, id;
} Columns;

static Columns find_columns(const Sheet *sheet, int heading)
{
    return (Columns){.name = column_among(sheet, heading, NAMES),
                     .given = column_among(sheet, heading, GIVEN_NAMES),
                     .family = column_among(sheet, heading, FAMILY_NAMES),
                     .id = column_among(sheet, heading, IDS)};
}

static char *name_in(const Roster *roster, Columns columns, int row)
{
    const Sheet *sheet = &roster->sheet;
    if (columns.name < 0 && columns.family >= 0) {
        const char *given = sheet_cell(sheet, row, columns.given);
        return string_printf("%s%s%s", sheet_cell(sheet, row, columns.family),
                             *given != '\0' ? ", " : "", given);
    }
    const int usual = roster->is_worksheet ? 1 : 0;
    return memory_string(
        sheet_cell(sheet, row, columns.name >= 0 ? columns.name : usual));
}

/* A spreadsheet may have taken the id for a number, and written 101.0. */
static char *whole_number(const char *id)
{
    const size_t digits = strspn(id, "0123456789");
    const char *rest = id + digits;
    const bool has_zeros = digits > 0 && (*rest == '.' || *rest == ',') &&
                           rest[1 + strspn(rest + 1, "0")] == '\0';
    return memory_slice(id, has_zeros ? digits : strlen(id));
}

static void add_person(Roster *roster, Columns columns, int row)
{
    const Sheet *sheet = &roster->sheet;
    const char *id = roster->is_worksheet
                         ? participant_number(sheet_cell(sheet, row, 0))
                         : sheet_cell(sheet, row, columns.id);
    Person person = {row, name_in(roster, columns, row),
                     whole_number(id != NULL ? id : ""), NULL};
    /* Canvas adds rows about the assignments, and a make-believe person. */
    if ((!has_word(person.name) && !has_word(person.id)) ||
        is_same_word(person.name, "Points Possible") ||
        is_same_word(person.name, "Student, Test")) {
        free(person.name);
        free(person.id);
        return;
    }
    roster->people = memory_grow(roster->people, (size_t)roster->count, sizeof(Person));
    roster->people[roster->count++] = person;
}

bool roster_read(Roster *roster, const char *path, Problem *problem)
{
    *roster = (Roster){0};
    if (!sheet_read(&roster->sheet, path, problem)) {
        return false;
    }
    roster->heading = worksheet_heading(&roster->sheet);
    roster->is_worksheet = roster->heading >= 0;
    if (!roster->is_worksheet) {
        roster->heading = find_heading(&roster->sheet);
    }
    const Columns columns = find_columns(&roster->sheet, roster->heading);
    for (int row = roster->heading + 1; row < roster->sheet.count; row++) {
        add_person(roster, columns, row);
    }
    return roster->count > 0 ||
           problem_set(problem, "%s has headings, but no people", path);
}

/* "Doe, Jane" is also "Jane Doe", and the other way round. */
static bool is_name_turned(const char *name, const char *sent)
{
    const char *gap =
        strchr(name, ',') != NULL ? strchr(name, ',') : strrchr(name, ' ');
    char *turned =
        gap != NULL ? string_printf("%s%.*s", gap, (int)(gap - name), name) : NULL;
    const bool same = turned != NULL && is_same_word(turned, sent);
    free(turned);
    return same;
}

static bool fits_by_name(const Roster *roster, const Person *person, const char *sent)
{
    bool fits = is_same_word(person->name, sent) || is_name_turned(person->name, sent);
    const List *row = &roster->sheet.rows[person->row];
    const size_t length = strlen(sent);
    for (int i = 0; i < row->count && length > 0 && !fits; i++) {
        const char *cell =
            row->items[i]; /* a login, or an address that begins with it */
        fits = strncasecmp(cell, sent, length) == 0 &&
               (cell[length] == '\0' || cell[length] == '@');
    }
    return fits;
}

/* Moodle's participant numbers are no user's id, and no other list has them. */
static bool shares_ids(const Roster *roster, const Student *student)
{
    const Origin origin = student->sender.origin;
    return roster->is_worksheet
               ? origin == ORIGIN_MOODLE
               : origin == ORIGIN_CANVAS &&
                     sheet_column(&roster->sheet, roster->heading, "ID") >= 0;
}

static void match_student(Roster *roster, const Class *class, Student *student)
{
    const Sender *sender = &student->sender;
    const bool by_id = shares_ids(roster, student);
    Person *found = NULL;
    int fits = 0;
    for (Person *person = roster->people; person < roster->people + roster->count;
         person++) {
        if (by_id ? strcmp(person->id, sender->id) == 0
                  : fits_by_name(roster, person, sender->name)) {
            found = person;
            fits++;
        }
    }
    int claims = 0;
    for (int i = 0; fits == 1 && !by_id && i < class->count; i++) {
        claims += fits_by_name(roster, found, class->students[i].sender.name);
    }
    if (fits == 1 && claims <= 1) {
        found->student = student;
        return;
    }
    list_addf(&student->flags, "%s the %s",
              fits == 0  ? "is not on"
              : fits > 1 ? "fits more than one person on"
                         : "is one of several submissions that fit one person on",
              roster->is_worksheet ? "worksheet" : "roster");
}

void roster_match(Roster *roster, Class *class)
{
    for (int i = 0; roster->count > 0 && i < class->count; i++) {
        match_student(roster, class, &class->students[i]);
    }
}

const Person *roster_person(const Roster *roster, const Student *student)
{
    for (int i = 0; i < roster->count; i++) {
        if (roster->people[i].student == student) {
            return &roster->people[i];
        }
    }
    return NULL;
}

const char *roster_cell(const Roster *roster, const Person *person, const char *heading)
{
    const Sheet *sheet = &roster->sheet;
    return person == NULL ? ""
                          : sheet_cell(sheet, person->row,
                                       sheet_column(sheet, roster->heading, heading));
}

void roster_free(Roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        free(roster->people[i].name);
        free(roster->people[i].id);
    }
    free(roster->people);
    sheet_free(&roster->sheet);
    *roster = (Roster){0};
}
