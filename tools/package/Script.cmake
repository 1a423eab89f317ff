# The parts of installing that are settled only when it happens: which files the course
# has, and the documents. Those take too long to make with every build.
cmake_policy(VERSION 3.22)

set(COURSE_FOLDERS book chapters solutions steps tests tools
    .ci .devcontainer .github .vscode)

# The folders above, and the files beside them. Where git can tell, a stray file that
# lies beside them is not shipped.
function(list_course result)
    file(GLOB files LIST_DIRECTORIES FALSE RELATIVE "${ROOT}" "${ROOT}/*")
    list(REMOVE_ITEM files .git CMakeUserPresets.json)
    if(EXISTS "${ROOT}/.git")
        execute_process(COMMAND git -c core.quotePath=false ls-files -- ${files}
            WORKING_DIRECTORY "${ROOT}" OUTPUT_VARIABLE tracked ERROR_QUIET)
        if(tracked)
            string(REGEX MATCHALL "[^\n]+" files "${tracked}")
        endif()
    endif()
    foreach(folder IN LISTS COURSE_FOLDERS)
        if(IS_DIRECTORY "${ROOT}/${folder}")
            list(APPEND files ${folder})
        endif()
    endforeach()
    list(TRANSFORM files PREPEND "${ROOT}/")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Whatever the owner's umask was, everyone may read a folder and run its scripts.
function(open_to_all folder)
    execute_process(COMMAND chmod -R u+w,go=u-w "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# put(<destination> <file or folder>...) is a macro so that the manifest hears of them.
macro(put destination)
    get_filename_component(folder "${destination}" ABSOLUTE BASE_DIR "${PREFIX}")
    message(STATUS "Installing: $ENV{DESTDIR}${folder}")
    file(INSTALL ${ARGN} DESTINATION "${folder}" MESSAGE_NEVER USE_SOURCE_PERMISSIONS
        PATTERN "*~" EXCLUDE PATTERN ".*.sw?" EXCLUDE)
    open_to_all("$ENV{DESTDIR}${folder}")
endmacro()

# Sets `made`. Without pandoc the rest is still worth installing.
function(make_documents kind)
    execute_process(COMMAND "${ROOT}/tools/package/documents" "${BUILD}" ${kind}
        RESULT_VARIABLE status)
    if(status EQUAL 3)
        message(WARNING "The component \"${kind}\" is left out, for want of its tools. "
            "Run tools/setup book, and install again.")
    elseif(status)
        message(FATAL_ERROR "Could not make the component \"${kind}\"")
    endif()
    string(COMPARE EQUAL "${status}" 0 made)
    set(made ${made} PARENT_SCOPE)
endfunction()

macro(install_course)
    list_course(files)
    # Steps are found by their folders, so one that an older release had must not stay.
    get_filename_component(course "${COURSE_DIR}" ABSOLUTE BASE_DIR "${PREFIX}")
    if(EXISTS "$ENV{DESTDIR}${course}/.installed")
        foreach(old IN LISTS COURSE_FOLDERS)
            file(REMOVE_RECURSE "$ENV{DESTDIR}${course}/${old}")
        endforeach()
    elseif(EXISTS "$ENV{DESTDIR}${course}/tutor")
        message(FATAL_ERROR "${course} is somebody's copy of the course. "
            "Move it, or choose another prefix.")
    endif()
    put("${COURSE_DIR}" "${BUILD}/package/.installed" ${files})
endmacro()

macro(install_book)
    make_documents(book)
    if(made)
        put("${BOOK_DIR}" "${BUILD}/book/")
    endif()
endmacro()

macro(install_man_pages)
    make_documents(man)
    if(made)
        get_filename_component(folder "${MAN_DIR}" ABSOLUTE BASE_DIR "${PREFIX}")
        file(INSTALL "${BUILD}/package/man/" DESTINATION "${folder}")
    endif()
endmacro()

# `--prefix` may be relative to the current folder, and CMake makes "/" into "".
get_filename_component(PREFIX "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
