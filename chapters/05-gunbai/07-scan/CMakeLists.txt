add_step(TITLE "Text to tokens" FILES gunbai/read/scan.c GIVEN gunbai/read/token.c POINTS 10)
