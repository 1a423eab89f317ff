add_chapter(TITLE "Gunbai Script")
add_program(gunbai MAIN gunbai/cli/main.c
    SOURCES
        gunbai/cli/debug.c gunbai/cli/editor.c gunbai/cli/logbook.c gunbai/cli/match.c gunbai/cli/meter.c
        gunbai/cli/profile.c gunbai/cli/repl_command.c gunbai/cli/run.c
        gunbai/cli/terms.c gunbai/cli/tournament_command.c gunbai/compile/blocks.c
        gunbai/compile/compile.c gunbai/compile/emitter.c gunbai/compile/expression.c
        gunbai/compile/script.c gunbai/contest/contest.c gunbai/contest/entries.c
        gunbai/contest/tournament.c gunbai/data/arena.c gunbai/data/code.c
        gunbai/data/dialect.c gunbai/data/grow.c gunbai/data/machine.c
        gunbai/data/program.c gunbai/data/slice.c gunbai/data/symbols.c
        gunbai/data/table.c gunbai/data/value.c gunbai/debug/debugger.c
        gunbai/debug/inspect.c gunbai/debug/looking.c gunbai/debug/moving.c
        gunbai/debug/session.c gunbai/debug/stop.c gunbai/debug/traps.c
        gunbai/eval/calls.c gunbai/eval/chores.c gunbai/eval/eval.c gunbai/eval/text.c
        gunbai/game/builtins.c gunbai/game/player.c gunbai/game/profiler.c
        gunbai/game/series.c gunbai/game/standing.c gunbai/loop/reader.c
        gunbai/loop/repl.c gunbai/print/costs.c gunbai/print/grid.c
        gunbai/print/listing.c gunbai/print/results.c gunbai/print/site.c
        gunbai/print/standings.c gunbai/print/visible.c gunbai/read/parse.c
        gunbai/read/parser.c gunbai/read/scan.c gunbai/read/statement.c
        gunbai/read/token.c
        samurai/data/hex.c samurai/data/board.c samurai/data/profile.c
        samurai/data/world.c samurai/data/query.c samurai/data/luck.c
        samurai/data/position.c samurai/eval/moves.c samurai/eval/syzygy.c
        samurai/eval/lines.c samurai/eval/survey.c samurai/eval/box.c
        samurai/eval/siege.c samurai/eval/referee.c samurai/eval/eval.c
        samurai/eval/score.c samurai/loop/record.c samurai/loop/loop.c
        samurai/print/draw.c samurai/print/screen.c samurai/print/position_print.c
        samurai/print/log_print.c samurai/print/lists.c samurai/print/viewer.c
        samurai/read/map.c samurai/read/words.c samurai/read/draft.c
        samurai/read/position_read.c samurai/read/log_scan.c samurai/read/log_opening.c
        samurai/read/log_compare.c samurai/read/log_turn.c samurai/read/log_scores.c
        samurai/read/log_read.c samurai/cli/setup_options.c
    EMBED "gunbai/bots/*.gb" gunbai/print/site.css "samurai/viewer/*"
    LIBRARIES jansson edit)
