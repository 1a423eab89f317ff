foreach(topic IN ITEMS saving misbehaving faults cmake)
    add_script_test(check.${topic} ${topic}.sh)
endforeach()
