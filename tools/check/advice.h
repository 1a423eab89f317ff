/* Plain sentences for what compilers and sanitizers say. */
#ifndef CHECK_ADVICE_H
#define CHECK_ADVICE_H

/* For the first line of one error from gcc or clang. */
const char *advice_for_compiler(const char *diagnostic);

/* For a report from AddressSanitizer or UBSan; NULL if `report` is not one. */
const char *advice_for_sanitizer(const char *report);

#endif
