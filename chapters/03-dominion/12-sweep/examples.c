#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    int age;
} Person;

static int youngest_first(const void *one, const void *other)
{
    const Person *a = one;
    const Person *b = other;
    if (a->age != b->age) {
        return a->age < b->age ? -1 : 1;
    }
    return 0;
}

int main(void)
{
    Person people[] = {
        {.name = "Ann", .age = 41},
        {.name = "Ben", .age = 7},
        {.name = "Chiyo", .age = 19},
    };
    qsort(people, 3, sizeof people[0], youngest_first);
    printf("%s, %s, %s\n", people[0].name, people[1].name, people[2].name);
    return 0;
}
