if(NOT TARGET gunbai)
    return()
endif()

add_unit_test(gunbai.language
    SOURCES language_test.c refusals_test.c agreement_test.c generate.c reference.c trial.c
        walker.c
    LIBRARIES gunbai-parts)

foreach(name run strangers match bots repl debug profile tournament)
    add_script_test(gunbai.${name} ${name}.sh)
endforeach()
