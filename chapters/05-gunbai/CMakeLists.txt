add_chapter(TITLE "Gunbai Script")
add_program(gunbai MAIN gunbai/cli/main.c
    SOURCES
        gunbai/cli/check.c gunbai/cli/debug.c gunbai/cli/editor.c gunbai/cli/logbook.c
        gunbai/cli/match.c gunbai/cli/profile.c gunbai/cli/repl_command.c gunbai/cli/run.c
        gunbai/cli/sample.c gunbai/cli/solo.c gunbai/cli/terms.c
        gunbai/cli/tournament_command.c gunbai/compile/script.c gunbai/contest/entries.c
        gunbai/contest/sharing.c gunbai/contest/tournament.c
        gunbai/debug/arguments.c gunbai/debug/debugger.c gunbai/debug/info.c
        gunbai/debug/inspect.c gunbai/debug/looking.c gunbai/debug/moving.c
        gunbai/debug/session.c gunbai/debug/show.c gunbai/debug/stopping.c
        gunbai/debug/traps.c
        gunbai/game/profiler.c gunbai/print/costs.c
        gunbai/print/listing.c gunbai/print/results.c gunbai/print/site.c
        gunbai/print/standings.c samurai/print/draw.c samurai/print/screen.c
        samurai/print/position_print.c samurai/print/log_print.c samurai/print/lists.c
        samurai/print/viewer.c samurai/read/map.c samurai/read/words.c
        samurai/read/draft.c samurai/read/position_read.c samurai/read/log_scan.c
        samurai/read/log_opening.c samurai/read/log_compare.c samurai/read/log_turn.c
        samurai/read/log_scores.c samurai/read/log_read.c samurai/cli/setup_options.c
    EMBED "gunbai/bots/*.gb" gunbai/print/site.css "samurai/viewer/*"
    LIBRARIES jansson edit
    USES_MPI PLAY repl)
