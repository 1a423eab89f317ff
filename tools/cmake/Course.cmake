# What a chapter's and a step's CMakeLists.txt call. Ids and numbers come from the
# folders' names, and files are named from solutions/. The given files of
# solutions/common are never listed: including one's header links it.

include(Manifest)
include(Program)
include(Work)

function(refuse_unknown_arguments)
    if(arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
    endif()
endfunction()

# Records a step. Each of `files` is "<name below solutions/>\t<path below work/>".
function(record_step id slug folder points title files sources tests)
    record(step "${id}" "${slug}" "${folder}" "${points}" "${title}")
    record_each(file ${files})
    list(REMOVE_DUPLICATES sources)
    foreach(file IN LISTS files)
        string(REGEX REPLACE "\t.*" "" name "${file}")
        list(REMOVE_ITEM sources "${name}")
    endforeach()
    list(TRANSFORM sources PREPEND "solutions/")
    record_each(source ${sources})
    record_each(test ${tests})
    add_step_tests("${id}")
endfunction()

# add_chapter(TITLE <text> [GIVEN <file.c>...])
#
# Adds the steps in the folders below, then the chapter's "all". Every step links GIVEN.
function(add_chapter)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "TITLE" "GIVEN")
    refuse_unknown_arguments()
    get_filename_component(chapter_folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    string(REGEX REPLACE "^[0-9]+-" "" chapter_id "${chapter_folder}")
    record(chapter "${chapter_id}" "${chapter_folder}" "${arg_TITLE}")
    if(EXISTS "${PROJECT_SOURCE_DIR}/tests/${chapter_folder}/layout")
        record(stand-in "tests/${chapter_folder}/layout")
    endif()

    set_property(GLOBAL PROPERTY CHAPTER_SOURCES ${arg_GIVEN})
    set_property(GLOBAL PROPERTY CHAPTER_FILES "")
    set_property(GLOBAL PROPERTY CHAPTER_TESTS "")
    set_property(GLOBAL PROPERTY CHAPTER_NEEDS "")
    file(GLOB lists CONFIGURE_DEPENDS "[0-9][0-9]-*/CMakeLists.txt")
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()

    get_property(sources GLOBAL PROPERTY CHAPTER_SOURCES)
    get_property(files GLOBAL PROPERTY CHAPTER_FILES)
    get_property(tests GLOBAL PROPERTY CHAPTER_TESTS)
    get_property(needs GLOBAL PROPERTY CHAPTER_NEEDS)
    list(APPEND sources ${needs})
    if(files)
        record_step("${chapter_id}/all" all "${chapter_folder}" 0
            "${arg_TITLE}: all of your files together"
            "${files}" "${sources}" "${tests}")
    endif()
endfunction()

# add_step(TITLE <text> FILES <file>... [GIVEN <file.c>...] [NEEDS <file.c>...]
#          POINTS <n>)
#
# The learner writes FILES. The step links all that the steps before it did, and GIVEN.
# NEEDS names the files of later steps that it, or a step before it, must call.
function(add_step)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "TITLE;POINTS" "FILES;GIVEN;NEEDS")
    refuse_unknown_arguments()
    if(NOT arg_TITLE OR NOT arg_FILES OR NOT arg_POINTS)
        message(FATAL_ERROR "add_step needs TITLE, FILES and POINTS")
    endif()
    get_filename_component(step_folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    string(SUBSTRING "${step_folder}" 0 2 number)
    string(SUBSTRING "${step_folder}" 3 -1 slug)
    set(folder "${chapter_folder}/${step_folder}")

    set(files "")
    foreach(name IN LISTS arg_FILES)
        get_filename_component(file "${name}" NAME)
        hand_over("${folder}/${file}")
        list(APPEND files "${name}\t${folder}/${file}")
    endforeach()
    describe_to_editors("${folder}" "${arg_FILES}"
        "try.c;${PROJECT_SOURCE_DIR}/tests/${folder}.c")

    list(FILTER arg_FILES INCLUDE REGEX "\\.c$")
    set_property(GLOBAL APPEND PROPERTY CHAPTER_SOURCES ${arg_GIVEN} ${arg_FILES})
    set_property(GLOBAL APPEND PROPERTY CHAPTER_NEEDS ${arg_NEEDS})
    set_property(GLOBAL APPEND PROPERTY CHAPTER_FILES ${files})
    set_property(GLOBAL APPEND PROPERTY CHAPTER_TESTS "tests/${folder}.c")
    get_property(sources GLOBAL PROPERTY CHAPTER_SOURCES)
    get_property(needs GLOBAL PROPERTY CHAPTER_NEEDS)
    list(APPEND sources ${needs})
    record_step("${chapter_id}/${number}" "${slug}" "${folder}" "${arg_POINTS}"
        "${arg_TITLE}" "${files}" "${sources}" "tests/${folder}.c")
endfunction()
