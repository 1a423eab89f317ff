# cmake -DROOT=<checkout> -DTARGET=<target> -P Prepare.cmake
#
# Configures <checkout>/build, which also hands over the starters that work/ lacks,
# and builds a target there. Several tutors may do so at once.
cmake_minimum_required(VERSION 3.22)

set(BUILD "${ROOT}/build")
set(cache "${BUILD}/CMakeCache.txt")
file(LOCK "${BUILD}/build.lock")

# CMake refuses a build folder that has moved. The presets' folders, the book and the
# verdicts are no part of that, and stay.
if(EXISTS "${cache}")
    file(STRINGS "${cache}" home REGEX "^CMAKE_HOME_DIRECTORY:" ENCODING UTF-8)
    string(REGEX REPLACE "^[^=]*=" "" home "${home}")
    file(REAL_PATH "${home}" home)
    if(NOT home STREQUAL ROOT)
        file(REMOVE_RECURSE "${cache}" "${BUILD}/CMakeFiles" "${BUILD}/parts")
    endif()
endif()

set(generator "")
find_program(ninja ninja)
if(ninja AND NOT EXISTS "${cache}" AND NOT DEFINED ENV{CMAKE_GENERATOR})
    set(generator -G Ninja)
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${ROOT}" -B "${BUILD}" ${generator}
    COMMAND_ERROR_IS_FATAL ANY)

file(LOCK "${BUILD}/build.lock" RELEASE)
include("${ROOT}/tools/cmake/LockedBuild.cmake")
