/* The languages that the games speak. */
#ifndef COMMON_LANGUAGE_H
#define COMMON_LANGUAGE_H

typedef enum { ENGLISH, JAPANESE, LANGUAGE_COUNT } Language;

/* The language that the user's system is set to, or English if we do not speak it. */
Language language_from_environment(void);

#endif
