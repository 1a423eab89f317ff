/* The course, as tools/cmake/Manifest.cmake describes it in <build>/course.tsv. */
#ifndef CHECK_COURSE_H
#define CHECK_COURSE_H

#include <stdbool.h>

#include "check/list.h"
#include "common/problem.h"

/* What learners write. The two lists run in parallel. */
typedef struct {
    List names; /* below solutions/: "nim/eval.c" */
    List paths; /* below steps/ and any work folder: "01-nim/02-eval/eval.c" */
} StepFiles;

/* A step, or a chapter's "all", which comes last and has every file and every test. */
typedef struct {
    char *id;      /* "nim/02" or "nim/all" */
    char *chapter; /* "nim" */
    char *slug;    /* "eval" or "all" */
    char *folder;  /* below chapters/: "01-nim/02-eval", or "01-nim" for "all" */
    char *title;
    int points;
    bool is_all;
    StepFiles files;
    List sources; /* the book's C files that it links, from the root */
    List tests;   /* its C files of tests, from the root */

    /* Only in a handout: see borrowing.h. */
    StepFiles borrowed;
    List needs; /* the ids of the steps whose borrowed files it really uses */
} Step;

typedef struct {
    char *id;     /* "nim" */
    char *folder; /* "01-nim" */
    char *title;
    char *program;  /* "nim-game" */
    List arguments; /* that start a game, if it needs any */
    List missing;   /* libraries that the program needs and this machine lacks */
    List sources;   /* all of the program's C files, from the root or absolute */
    List compile_flags;
    List link_flags;
} Chapter;

typedef struct {
    char *root;  /* absolute */
    char *build; /* absolute */
    char *version;
    char *compiler;
    char *compiler_version;
    List compile_flags;   /* for every file */
    List link_flags;      /* for every program */
    List learner_flags;   /* the warnings for the learner's files */
    List sanitizer_flags; /* empty where sanitizers do not work */
    List criterion_compile_flags;
    List criterion_link_flags;
    List launcher;  /* words to put before a sanitized program, such as setarch -R */
    List stand_ins; /* folders that hold second layouts of the types, from the root */
    bool finds_leaks;
    char *assignment; /* its title, if this is a handout; else NULL */
    List withheld;    /* the book's files that a handout lacks, from the root */
    Chapter *chapters;
    int chapter_count;
    Step *steps; /* in the order of the book */
    int step_count;
} Course;

/* Reads the course that was configured in `build` (COURSE_BUILD, for the tools' own).
   On failure there is nothing to free. */
bool course_load(const char *build, Course *course, Problem *problem);
void course_free(Course *course);
void step_free(Step *step);
void step_files_free(StepFiles *files);

/* The step or chapter with exactly this id, or NULL. */
const Step *course_step(const Course *course, const char *id);
const Chapter *course_chapter(const Course *course, const char *id);

#endif
