# The programs on many processes, and on many threads.
foreach(topic IN ITEMS dominion gunbai failures)
    add_script_test(scale.${topic} ${topic}.sh)
endforeach()
add_script_test(scale.alone alone.sh)
