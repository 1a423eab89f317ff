add_chapter(TITLE "SamurAI")
add_program(samurai MAIN samurai/main.c
    SOURCES
        samurai/cli/files.c samurai/cli/person.c samurai/cli/play.c
        samurai/cli/setup_options.c samurai/cli/table.c
        samurai/print/lists.c samurai/print/log_print.c samurai/print/messages.c
        samurai/print/story.c samurai/print/viewer.c
        samurai/read/log_compare.c samurai/read/log_opening.c samurai/read/log_read.c
        samurai/read/log_scan.c samurai/read/log_scores.c samurai/read/log_turn.c
        samurai/read/typed.c
    EMBED "samurai/viewer/*"
    PLAY play --size 15x11)
