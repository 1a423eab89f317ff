if(NOT TARGET class-parts)
    message(STATUS "Skipping the tests of the class tools, which need: tools/setup class")
    return()
endif()

add_unit_test(class.parts SOURCES names.c scores.c sheets.c tokens.c LIBRARIES class-parts)

foreach(name IN ITEMS assign downloads gradescope handout marks own_steps resume sandbox
        secrets term)
    add_script_test(class.${name} ${name}.sh)
endforeach()
