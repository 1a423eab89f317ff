add_chapter(TITLE "Old Maid")
add_program(old-maid MAIN old-maid/main.c
    SOURCES old-maid/batch.c old-maid/deal_file.c old-maid/report_odds.c
        old-maid/report_tally.c old-maid/solve.c old-maid/table_options.c
    LIBRARIES jansson)
