/* Text to tokens. */
#ifndef GUNBAI_SCAN_H
#define GUNBAI_SCAN_H

#include "gunbai/read/token.h"

/* The first token of `text`, which may hold any bytes. Nothing past its end is read.

   Passed over first: carriage returns, whatever text_file_space_size calls a space,
   and a comment, which runs from # up to the newline. Then the token is:

   TOKEN_END      nothing: an empty slice, at the end of the text
   TOKEN_NEWLINE  one \n
   TOKEN_NUMBER   all the digits in a row; TOKEN_HUGE_NUMBER if they pass INT32_MAX
   TOKEN_NAME     A-Z, a-z or _, then any of those and digits; or its token_keyword
   TOKEN_STRING   from ' to ', both included. A backslash takes the next byte with it,
                  unless that is a newline. If the line or the text ends first, it is
                  a TOKEN_OPEN_STRING, up to there
   a sign         as token_sign says; or else TOKEN_STRAY, one byte long */
Token scan_first(Slice text);

/* What is left of `text` after `token`, which was found in it. */
Slice scan_rest(Slice text, Token token);

#endif
