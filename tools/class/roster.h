/* Who is in the class, and which of them each submission is from. */
#ifndef CLASS_ROSTER_H
#define CLASS_ROSTER_H

#include "class/sheet.h"
#include "class/students.h"

typedef struct {
    int row; /* in the sheet */
    char *name;
    char *id;               /* "" if there is none */
    const Student *student; /* NULL if they sent nothing */
} Person;

/* `Roster roster = {0};` is no roster at all. */
typedef struct {
    Sheet sheet;
    int heading;       /* the row of headings, or -1 */
    bool is_worksheet; /* Moodle's, whose ids are participant numbers */
    Person *people;
    int count;
} Roster;

/* Reads Canvas's gradebook, Moodle's worksheet, or any list with a name on each row.
   Free the roster even if this fails. */
bool roster_read(Roster *roster, const char *path, Problem *problem);

/* Matches by id where the download and the roster have the same kind; otherwise by a
   name, login or address that fits one person alone. Flags a student who fits none. */
void roster_match(Roster *roster, Class *class);

/* The person whom a submission is from, or NULL. */
const Person *roster_person(const Roster *roster, const Student *student);

/* The person's cell under a heading; "" if there is none. */
const char *roster_cell(const Roster *roster, const Person *person,
                        const char *heading);

void roster_free(Roster *roster);

#endif
