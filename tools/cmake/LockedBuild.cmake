# cmake -DBUILD=<folder> -DTARGET=<target> -P LockedBuild.cmake
#
# Builds a target while holding the build folder's lock. Two builds at once in one
# folder damage Ninja's log.

file(LOCK "${BUILD}/build.lock" RESULT_VARIABLE refusal)
if(refusal)
    message(FATAL_ERROR "Cannot lock ${BUILD}/build.lock: ${refusal}")
endif()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(
    COMMAND "${CMAKE_COMMAND}" --build "${BUILD}" --parallel ${cores} --target ${TARGET}
    COMMAND_ERROR_IS_FATAL ANY)
