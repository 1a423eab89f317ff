# The three kinds of CTest test: a step's check, a Criterion program and a script.

find_package(Criterion)
if(DATA_FIRST_DEV AND NOT Criterion_FOUND)
    message(FATAL_ERROR "The tests need Criterion: tools/setup course")
elseif(NOT Criterion_FOUND)
    message(WARNING "Criterion is missing. The games will build, but no step can be "
        "checked. On Debian or Ubuntu: sudo apt-get install libcriterion-dev")
endif()

# Every step's test asks for this first, so that ctest needs no build before it.
add_test(NAME build-the-checker
    COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" -DTARGET=check
        -P "${CMAKE_CURRENT_LIST_DIR}/LockedBuild.cmake")
set_tests_properties(build-the-checker PROPERTIES FIXTURES_SETUP checker LABELS learner)

configure_file("${CMAKE_CURRENT_LIST_DIR}/CTestCustom.cmake.in"
    "${PROJECT_BINARY_DIR}/CTestCustom.cmake" @ONLY)

# The learner's test of a step and, for authors, its proof. The proof's name has a dot
# for the slash, so that `ctest -R nim/02` picks the learner's test alone.
function(add_step_tests id)
    add_test(NAME "${id}" COMMAND check "${id}")
    set_tests_properties("${id}" PROPERTIES
        FIXTURES_REQUIRED checker LABELS learner TIMEOUT 600)
    if(DATA_FIRST_DEV)
        string(REPLACE "/" "." name "proof/${id}")
        add_test(NAME "${name}" COMMAND prove "${id}")
        set_tests_properties("${name}" PROPERTIES LABELS proof TIMEOUT 600)
    endif()
endfunction()

# add_unit_test(<name> SOURCES <file>... [LIBRARIES <target>...])
function(add_unit_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} common Criterion::Criterion)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300
        ENVIRONMENT "ROOT=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR}")
endfunction()

# add_script_test(<name> <file.sh> [<argument>...]): see tests/support/script.sh.
function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set(path "PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
        ENVIRONMENT "ROOT=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR}"
        ENVIRONMENT_MODIFICATION "${path}/bin;${path}/tools")
endfunction()
