/* The subcommands of `samurai`. Each is like main. */
#ifndef SAMURAI_COMMANDS_H
#define SAMURAI_COMMANDS_H

int play_command(int argc, char **argv);
int verify_command(int argc, char **argv);
int view_command(int argc, char **argv);
int position_command(int argc, char **argv);
int show_command(int argc, char **argv);

#endif
