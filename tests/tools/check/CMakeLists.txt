add_unit_test(check.parts SOURCES parts.c LIBRARIES checker)

foreach(topic IN ITEMS saving misbehaving faults leftovers cmake prove advice)
    add_script_test(check.${topic} ${topic}.sh)
endforeach()
