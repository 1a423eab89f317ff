if(NOT TARGET class-parts)
    message(STATUS "Skipping the tests of the class tools, which need: tools/setup class")
    return()
endif()

add_unit_test(class.parts LIBRARIES class-parts
    SOURCES adjustments.c gradebooks.c lists.c matching.c names.c order.c project_folders.c
        rosters.c scores.c tokens.c)

add_executable(class-listener listener.c)
set_target_properties(class-listener PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

foreach(name IN ITEMS assign canvas encodings gradescope_results late marks moodle
        near_misses own_files points same_files screening term upload)
    add_script_test(class.${name} ${name}.sh)
endforeach()
foreach(name IN ITEMS adjustments answers archives assign_refusals browser_zips credit exam faults
        gradescope gradescope_users
        handout own_chapter project_answers project_gradescope project_leaks project_marks
        project_runs project_sandbox project_secrets released resume runaways sandbox
        sandbox_types secrets seeds stall)
    add_script_test(class.${name} ${name}.sh SLOW)
endforeach()

add_script_test(class.handout_site handout_site.sh SLOW)
set_tests_properties(class.answers class.handout_site PROPERTIES FIXTURES_REQUIRED book)
add_script_test(class.handout_commands handout_commands.sh SLOW)
set_tests_properties(class.handout_commands PROPERTIES TIMEOUT 3600)

add_unit_test(class.variants LIBRARIES class-parts SOURCES variant_scripts.c)
add_script_test(class.variant_assign variant_assign.sh SLOW)
add_script_test(class.variant_proofs variant_proofs.sh SLOW)
set_tests_properties(class.variant_proofs PROPERTIES TIMEOUT 1800)
