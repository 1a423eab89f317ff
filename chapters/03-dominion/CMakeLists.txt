add_chapter(TITLE "Dominion")
add_program(dominion MAIN dominion/main.c
    SOURCES
        dominion/command/agenda.c dominion/command/batches.c dominion/command/check.c
        dominion/command/delivery.c dominion/command/person.c dominion/command/play.c
        dominion/command/reference.c dominion/command/retell.c
        dominion/print/as_csv.c dominion/print/as_json.c dominion/print/as_text.c
        dominion/print/card_list.c dominion/print/cells.c dominion/print/narrate.c
        dominion/print/phrases.c dominion/print/report.c dominion/print/results.c
        dominion/print/rows.c dominion/print/tables.c
        dominion/read/card_file.c dominion/read/experiment.c dominion/read/locate.c
        dominion/read/settings.c dominion/read/source.c dominion/read/xml.c
        dominion/read/xml_rule.c dominion/read/xml_tag.c
        dominion/strategy/warnings.c
        dominion/study/census.c dominion/study/optimise.c dominion/study/pool.c
        dominion/study/setup.c dominion/study/simulate.c dominion/study/table_setup.c
        dominion/study/trial.c
    EMBED dominion/strategies/*.txt dominion/experiments/*.txt
    LIBRARIES jansson expat
    USES_MPI PLAY play)
