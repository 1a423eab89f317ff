# The learner's folder, work/, and what editors need to know about it.

# Copies the starter at steps/<path> to work/<path>, unless that would lose something.
# The hash of the starter that was last copied is kept in work/.starters: a file that
# still has that hash is untouched, and may follow a new starter.
function(hand_over path)
    set(starter "${PROJECT_SOURCE_DIR}/steps/${path}")
    set(copy "${PROJECT_SOURCE_DIR}/work/${path}")
    set(memo "${PROJECT_SOURCE_DIR}/work/.starters/${path}.sha256")
    if(NOT EXISTS "${starter}")
        message(FATAL_ERROR "The starter steps/${path} is missing")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${starter}")

    file(SHA256 "${starter}" starter_hash)
    set(last_hash "")
    if(EXISTS "${memo}")
        file(READ "${memo}" last_hash)
    endif()
    set(copy_hash "${last_hash}") # a missing copy has nothing to lose
    if(EXISTS "${copy}")
        file(SHA256 "${copy}" copy_hash)
    endif()

    if(copy_hash STREQUAL last_hash)
        get_filename_component(folder "${copy}" DIRECTORY)
        file(MAKE_DIRECTORY "${folder}")
        file(COPY_FILE "${starter}" "${copy}" ONLY_IF_DIFFERENT)
        set(copy_hash "${starter_hash}")
    endif()
    if(copy_hash STREQUAL starter_hash AND NOT last_hash STREQUAL starter_hash)
        file(WRITE "${memo}" "${starter_hash}")
    endif()
endfunction()

# Puts a step's files into compile_commands.json, by way of a target that is never
# built. `names` are below solutions/; `others` are the step's try.c and tests.
function(describe_to_editors folder names others)
    string(REPLACE "/" "." target "editor.${folder}")
    set(forwarding "${CMAKE_CURRENT_BINARY_DIR}/include")
    set(sources ${others})
    foreach(name IN LISTS names)
        get_filename_component(file "${name}" NAME)
        set(copy "${PROJECT_SOURCE_DIR}/work/${folder}/${file}")
        if(file MATCHES "\\.h$")
            write_if_changed("${forwarding}/${name}" "#include \"${copy}\"\n")
        elseif(file MATCHES "\\.c$")
            # GENERATED, so that CMake goes on working if the learner deletes it.
            set_source_files_properties("${copy}" PROPERTIES GENERATED TRUE)
            list(APPEND sources "${copy}")
        endif()
    endforeach()

    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
    set_target_properties(${target} PROPERTIES
        COMPILE_OPTIONS "${LANGUAGE_FLAGS};${OPENMP_FLAGS};${LEARNER_FLAGS}")
    target_include_directories(${target} PRIVATE
        "${forwarding}" "${PROJECT_SOURCE_DIR}/solutions" "${PROJECT_SOURCE_DIR}/tests")
endfunction()
