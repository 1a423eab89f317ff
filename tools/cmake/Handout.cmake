# The steps of a handout. `tutor assign` has already worked out what each is built from,
# and left that in the form of course.tsv's records (see Manifest.cmake).

function(add_assigned_steps path)
    if(NOT EXISTS "${path}")
        return() # The grader's copy, which reads assignment.json instead.
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" records)
    set_property(GLOBAL APPEND_STRING PROPERTY COURSE_RECORDS "${records}")

    string(REGEX MATCHALL "\nstep\t[^\t]+\t[^\t]+\t[^\t]+" steps "${records}")
    foreach(step IN LISTS steps)
        string(REPLACE "\t" ";" fields "${step}")
        list(GET fields 1 id)
        list(GET fields 3 folder)
        string(REGEX MATCHALL "\nfile\t[^\t]+\t${folder}/" names "${records}")
        list(TRANSFORM names REPLACE "\nfile\t([^\t]+)\t.*" "\\1")
        foreach(name IN LISTS names)
            get_filename_component(file "${name}" NAME)
            hand_over("${folder}/${file}")
        endforeach()
        describe_to_editors("${folder}" "${names}"
            "chapters/${folder}/try.c;tests/${folder}.c")
        add_step_tests("${id}")
    endforeach()
endfunction()
