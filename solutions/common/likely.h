/* Telling the compiler which way a test nearly always goes. It lays the code out so
   that the usual way runs straight on, with no jump. No result changes, so use these
   only where a benchmark says that they help. */
#ifndef COMMON_LIKELY_H
#define COMMON_LIKELY_H

#define USUALLY(condition) __builtin_expect((condition), 1)
#define RARELY(condition) __builtin_expect((condition), 0)

#endif
