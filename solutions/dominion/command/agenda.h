/* The trials that one command is to play. All are made before any is played, so a slip
   in the last wastes no time. */
#ifndef DOMINION_AGENDA_H
#define DOMINION_AGENDA_H

#include "common/cluster.h"
#include "dominion/read/experiment.h"
#include "dominion/study/trial.h"

enum { EVERY_TRIAL = 0 };

/* Start with {0}, and perhaps `searches`. Free it even after a failure. */
typedef struct {
    bool searches;         /* then its trial is left with no variants, for `optimise` */
    Experiment experiment; /* if it came from one */
    int count;
    Trial *trials[MOST_TRIALS];
    size_t strategy_bytes; /* that its trials must read, all told */
} Agenda;

/* One trial. The players join `settings`, after any that it has. */
bool agenda_from_players(Agenda *agenda, Words players, Settings *settings,
                         Problem *problem);

/* Trial `number` of an experiment, counting from 1; or EVERY_TRIAL. */
bool agenda_from_experiment(Agenda *agenda, const char *word, int number,
                            const Settings *command_line, Problem *problem);

/* Fails if its trial is a sweep, since a command that shows one game cannot be. */
bool agenda_has_one_variant(const Agenda *agenda, Problem *problem);

/* Fails if writing to `path`, which may be NULL, would lose a file that was read. */
bool agenda_is_spared(const Agenda *agenda, const char *path, Problem *problem);

/* Warns of idle rules, and picks a seed for the trials that have none. Both are told on
   standard error. */
void agenda_announce(Agenda *agenda);

/* Checks that every process has the same trials, and gives them the leader's seeds. */
bool agenda_share(Agenda *agenda, Cluster *cluster, Problem *problem);

void agenda_free(Agenda *agenda);

#endif
