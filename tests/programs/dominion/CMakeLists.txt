if(TARGET dominion)
    add_unit_test(dominion.cards SOURCES cards_test.c later_cards_test.c
        LIBRARIES dominion-parts)
    add_unit_test(dominion.strategies SOURCES strategies_test.c conditions_test.c warnings_test.c
        LIBRARIES dominion-parts)
    add_unit_test(dominion.chaos SOURCES chaos_test.c LIBRARIES dominion-parts)
    add_unit_test(dominion.figures SOURCES figures_test.c LIBRARIES dominion-parts)
    add_script_test(dominion.commands commands.sh)
    add_script_test(dominion.files files.sh)
    add_script_test(dominion.xml xml.sh)
endif()
