add_step(TITLE "Sentences are data" FILES nim/messages.c POINTS 3)
