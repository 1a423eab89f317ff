/* The subcommands. Each is like main. */
#ifndef GUNBAI_COMMANDS_H
#define GUNBAI_COMMANDS_H

int command_run(int argc, char **argv);
int command_check(int argc, char **argv);
int command_repl(int argc, char **argv);
int command_match(int argc, char **argv);
int command_debug(int argc, char **argv);
int command_profile(int argc, char **argv);
int command_tournament(int argc, char **argv);
int command_sample(int argc, char **argv);

#endif
