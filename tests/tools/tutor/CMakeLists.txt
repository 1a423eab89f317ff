add_unit_test(tutor.parts SOURCES hints.c saves.c selection.c wrap.c LIBRARIES tutor-parts)

foreach(name IN ITEMS check editors help launcher list play reset watch)
    add_script_test(tutor.${name} ${name}.sh)
endforeach()
