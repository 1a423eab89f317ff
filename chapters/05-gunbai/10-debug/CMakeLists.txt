add_step(TITLE "Stop when it goes wrong" FILES gunbai/debug/stop.c POINTS 8)
