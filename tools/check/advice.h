/* Plain sentences for what compilers and sanitizers say. */
#ifndef CHECK_ADVICE_H
#define CHECK_ADVICE_H

/* For one error from gcc or clang, and the line of code that it is about. */
const char *advice_for_compiler(const char *diagnostic, const char *code);

/* For a report from AddressSanitizer or UBSan; NULL if `report` is not one. */
const char *advice_for_sanitizer(const char *report);

#endif
