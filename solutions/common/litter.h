/* Files to remove if a signal such as Ctrl-C ends the program. The program still dies
   by that signal. One that handles or ignores a signal itself is left to do so.
   Threads may call these at the same time. Not for WebAssembly, which has no signals.
 */
#ifndef COMMON_LITTER_H
#define COMMON_LITTER_H

/* `path` is on loan until litter_forget is given the same pointer. */
void litter_note(const char *path);
void litter_forget(const char *path);

#endif
