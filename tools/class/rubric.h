/* How a project's design is marked. The rubric is Markdown beside the project's lesson,
   and so goes into the handout. The marker reads that copy, as the students do. */
#ifndef CLASS_RUBRIC_H
#define CLASS_RUBRIC_H

#include "class/assignment.h"

/* From the handout's root, for the caller to free. Only a project has such a file. */
char *rubric_path(const Step *step);

/* The pieces of HTML that book/lua/html/rubric.lua has put beside them, in step with
   the tasks; "" for none. */
List rubrics_read(const Assignment *assignment, const char *handout);

#endif
