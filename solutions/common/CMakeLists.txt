# json.c needs Jansson, so add_program adds it to the programs that ask for that.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/json\\.c$")

add_library(common STATIC ${sources})
target_include_directories(common PUBLIC "${PROJECT_SOURCE_DIR}/solutions")
target_link_libraries(common PUBLIC m)
if(OpenMP_C_FOUND)
    target_link_libraries(common PUBLIC OpenMP::OpenMP_C)
endif()

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/mpi/carrier.c") # a handout goes without
    add_subdirectory(mpi)
endif()
