# The tests compile their own copy of common, so that it runs under the sanitizers.
get_target_property(common_sources common SOURCES)
file(GLOB tests CONFIGURE_DEPENDS *_test.c)

find_path(jansson_INCLUDE_DIR jansson.h)
find_library(jansson_LIBRARY jansson)
if(jansson_INCLUDE_DIR AND jansson_LIBRARY)
    list(APPEND common_sources "${PROJECT_SOURCE_DIR}/solutions/common/json.c")
else()
    message(STATUS "Skipping the tests of common/json.c, which need libjansson-dev")
    list(FILTER tests EXCLUDE REGEX "/json_test\\.c$")
endif()

add_unit_test(common.units SOURCES helpers.c ${tests} ${common_sources})
target_compile_options(common.units PRIVATE -O0 ${SANITIZER_FLAGS})
target_link_options(common.units PRIVATE ${SANITIZER_FLAGS})
set_target_properties(common.units PROPERTIES
    CROSSCOMPILING_EMULATOR "${SANITIZER_LAUNCHER}")
if(SANITIZER_FINDS_LEAKS)
    target_compile_definitions(common.units PRIVATE FINDS_LEAKS)
endif()
if(jansson_INCLUDE_DIR AND jansson_LIBRARY)
    target_include_directories(common.units SYSTEM PRIVATE "${jansson_INCLUDE_DIR}")
    target_link_libraries(common.units PRIVATE "${jansson_LIBRARY}")
endif()

# Signals, pipes and terminals can only be tried on a whole program.
add_executable(common-sample sample_program.c)
target_link_libraries(common-sample PRIVATE common)
set_target_properties(common-sample PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_script_test(common.output output.sh "$<TARGET_FILE:common-sample>")
add_script_test(common.terminal terminal.sh "$<TARGET_FILE:common-sample>")
