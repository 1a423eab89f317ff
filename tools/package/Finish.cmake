# CPack runs this when it has gathered a package's files, before it packs them.

include("${CPACK_DATA_FIRST_SETTINGS}")

function(fill_source_archive)
    list_course(files)
    set(ENV{DESTDIR} "")
    put("${CPACK_TEMPORARY_DIRECTORY}" ${files})
endfunction()

# An install may leave out what this machine cannot make. A package goes to other
# people, and must be whole.
function(finish_binary_package prefix)
    file(STRINGS "${BUILD}/course.tsv" skipped REGEX "^program-missing")
    file(GLOB pages "${prefix}/${MAN_DIR}/man?/*.[0-9]")
    if(skipped OR NOT pages OR NOT EXISTS "${prefix}/${BOOK_DIR}/index.html")
        message(FATAL_ERROR "The package would be incomplete. "
            "Run tools/setup package, then configure and build again.")
    endif()
    file(REMOVE_RECURSE "${prefix}/lib") # the module for MPI suits only this machine's
    execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
    open_to_all("${CPACK_TEMPORARY_DIRECTORY}")
endfunction()

# CPack can do this itself, but first starts a process for each of our thousands of files.
function(depend_on_libraries folder)
    file(GLOB programs "${folder}/*")
    list(REMOVE_ITEM programs "${folder}/tutor")
    # It expects to be among these, as it is when Debian builds a package.
    file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/debian/control" "")
    file(MAKE_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}/DEBIAN")
    execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 ${programs}
        WORKING_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY
        OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REPLACE "shlibs:Depends=" "" libraries "${libraries}")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "${libraries}, ${CPACK_DEBIAN_PACKAGE_DEPENDS}"
        PARENT_SCOPE)
endfunction()

if(CPACK_INSTALL_CMAKE_PROJECTS)
    set(staged "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
    finish_binary_package("${staged}")
    if(CPACK_GENERATOR STREQUAL "DEB")
        depend_on_libraries("${staged}/${PROGRAM_DIR}")
    endif()
else()
    fill_source_archive()
endif()
