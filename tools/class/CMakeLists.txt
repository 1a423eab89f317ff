# Only instructors need these libraries, so without them this is left out in silence.
find_package(LibArchive QUIET)
find_path(jansson_INCLUDE_DIR jansson.h)
find_library(jansson_LIBRARY jansson)
if(NOT LibArchive_FOUND OR NOT jansson_INCLUDE_DIR OR NOT jansson_LIBRARY)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

add_library(class-parts STATIC ${sources} "${PROJECT_SOURCE_DIR}/solutions/common/json.c")
target_include_directories(class-parts SYSTEM PUBLIC "${jansson_INCLUDE_DIR}")
target_link_libraries(class-parts PUBLIC
    tutor-parts LibArchive::LibArchive "${jansson_LIBRARY}")

add_executable(tutor-class main.c)
target_link_libraries(tutor-class PRIVATE class-parts)
add_dependencies(tutor-class tutor)
