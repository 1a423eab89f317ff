# What every program does alike, tried on each: its limits, and writes that go wrong.
foreach(topic IN ITEMS numbers sizes nesting writes checker)
    add_script_test(limits.${topic} ${topic}.sh)
endforeach()
