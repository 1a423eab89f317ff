add_chapter(TITLE "SamurAI")
add_program(samurai MAIN samurai/main.c
    SOURCES
        samurai/cli/files.c samurai/cli/person.c samurai/cli/play.c
        samurai/cli/setup_options.c samurai/cli/table.c
        samurai/print/lists.c samurai/print/log_print.c samurai/print/messages.c
        samurai/print/screen.c samurai/print/story.c samurai/print/viewer.c
        samurai/read/log_compare.c samurai/read/log_opening.c samurai/read/log_read.c
        samurai/read/log_scan.c samurai/read/log_scores.c samurai/read/log_turn.c
        samurai/read/typed.c
        samurai/data/board.c samurai/data/hex.c samurai/data/luck.c samurai/data/position.c samurai/data/profile.c samurai/data/query.c samurai/data/world.c samurai/eval/box.c samurai/eval/eval.c samurai/eval/lines.c samurai/eval/moves.c samurai/eval/referee.c samurai/eval/score.c samurai/eval/siege.c samurai/eval/survey.c samurai/eval/syzygy.c samurai/loop/bot.c samurai/loop/loop.c samurai/loop/random_bot.c samurai/loop/record.c samurai/print/draw.c samurai/print/position_print.c samurai/read/map.c samurai/read/words.c samurai/read/draft.c samurai/read/position_read.c
    EMBED "samurai/viewer/*")
