/* A sandbox takes about as long to make as a short run does. So all the runs of a test
   share one, whose first process, sandbox_init.c, starts each of them.

   The two talk in packets, over the socket that is its standard input. It sends a
   RunEnd as soon as it is ready, and another in answer to each RunRequest. */
#ifndef SUPPORT_PROJECT_SANDBOX_PACKETS_H
#define SUPPORT_PROJECT_SANDBOX_PACKETS_H

#include <sys/resource.h>
#include <sys/socket.h>

enum { STREAMS = 3, LONGEST_COMMAND = 1 << 17 };

/* It is sent as far as its last word, and carries the run's standard streams. */
typedef struct {
    struct rlimit processor;
    char words[LONGEST_COMMAND]; /* each with its null terminator */
} RunRequest;

typedef union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(STREAMS * sizeof(int))];
} StreamsInTransit;

/* When this is sent, nothing that the run started is left. */
typedef struct {
    long long milliseconds; /* on the processor, of all the runs so far */
    long long status;       /* as wait gives it */
} RunEnd;

#endif
