file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

add_library(tutor-parts STATIC ${sources})
target_link_libraries(tutor-parts PUBLIC checker)

add_executable(tutor main.c)
target_link_libraries(tutor PRIVATE tutor-parts)
target_compile_definitions(tutor PRIVATE "COURSE_ROOT=\"${PROJECT_SOURCE_DIR}\"")
