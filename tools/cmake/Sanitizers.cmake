# Tries the sanitizers on an empty program, so that a machine on which they do not
# work is never mistaken for a learner's bug. Sets SANITIZER_FLAGS (empty if they
# fail), SANITIZER_LAUNCHER and SANITIZER_FINDS_LEAKS.

function(probe_sanitizers)
    set(flags -fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/sanitizer-probe")
    file(WRITE "${probe}.c" "int main(void) { return 0; }\n")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} "${probe}.c" -o "${probe}"
        OUTPUT_QUIET ERROR_QUIET)

    # Older AddressSanitizers crash at random on kernels that scatter addresses widely.
    set(launcher "")
    execute_process(COMMAND setarch -R true RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
    if(NOT refused)
        set(launcher setarch -R)
    endif()

    foreach(leaks IN ITEMS 1 0)
        execute_process(
            COMMAND "${CMAKE_COMMAND}" -E env ASAN_OPTIONS=detect_leaks=${leaks}
                ${launcher} "${probe}"
            RESULT_VARIABLE failed TIMEOUT 10 OUTPUT_QUIET ERROR_QUIET)
        if(NOT failed)
            set(SANITIZER_FLAGS "${flags}" CACHE INTERNAL "")
            set(SANITIZER_LAUNCHER "${launcher}" CACHE INTERNAL "")
            set(SANITIZER_FINDS_LEAKS ${leaks} CACHE INTERNAL "")
            return()
        endif()
    endforeach()
    message(WARNING "AddressSanitizer does not work here, so steps will be checked "
        "without it. ./tutor doctor says how to mend that.")
endfunction()

# A failure is not remembered: the missing package may be there next time.
if(NOT SANITIZER_FLAGS)
    probe_sanitizers()
endif()
