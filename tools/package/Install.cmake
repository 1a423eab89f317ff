# What `cmake --install` puts where. Nothing that is installed holds the prefix or the
# path of this checkout, so the first may be moved and the second removed.
# book/manual/installing.md is the user's account of it.

include(GNUInstallDirs)

# Script.cmake runs at install time, and reads these.
set(settings "${PROJECT_BINARY_DIR}/package/Settings.cmake")
set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/data-first")
write_if_changed("${settings}" "
set(ROOT [[${PROJECT_SOURCE_DIR}]])
set(BUILD [[${PROJECT_BINARY_DIR}]])
set(PROGRAM_DIR [[${CMAKE_INSTALL_BINDIR}]])
set(COURSE_DIR [[${CMAKE_INSTALL_DATADIR}/data-first]])
set(BOOK_DIR [[${documents}/html]])
set(MAN_DIR [[${CMAKE_INSTALL_MANDIR}]])
include([[${CMAKE_CURRENT_LIST_DIR}/Script.cmake]])
")

write_if_changed("${PROJECT_BINARY_DIR}/package/.installed"
    "This course is installed. To work in it, make a copy: tutor init DIR\n")

function(install_by function component)
    install(CODE "include([[${settings}]])\n${function}()" COMPONENT ${component})
endfunction()

function(install_completion command component)
    install(FILES "${CMAKE_CURRENT_LIST_DIR}/completion.bash" RENAME ${command}
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions"
        COMPONENT ${component})
endfunction()

# Every program that add_program did not skip. Strategies and bots are compiled in.
function(install_programs)
    get_property(records GLOBAL PROPERTY COURSE_RECORDS)
    string(REGEX MATCHALL "\nprogram\t[^\n]+" programs "${records}")
    list(TRANSFORM programs REPLACE "\nprogram\t" "")
    foreach(program IN LISTS programs)
        if(TARGET ${program})
            install(TARGETS ${program} COMPONENT programs)
            install_completion(${program} programs)
        else()
            install(CODE "message(WARNING \"${program} is left out, for want of a library. \"
                \"Run tools/setup programs, then configure and build again.\")"
                COMPONENT programs)
        endif()
    endforeach()
endfunction()

# The installed tutor is a link to the course's own launcher, which finds the course by
# following it.
function(install_tutor)
    file(RELATIVE_PATH launcher "${CMAKE_INSTALL_FULL_BINDIR}"
        "${CMAKE_INSTALL_FULL_DATADIR}/data-first/tutor")
    set(link "${PROJECT_BINARY_DIR}/package/tutor")
    file(CREATE_LINK "${launcher}" "${link}" SYMBOLIC RESULT refusal)
    if(refusal) # as on a FAT disk, where the course must still work
        install(CODE "message(FATAL_ERROR \"Build on a disk that can hold links\")"
            COMPONENT course)
    endif()
    install(FILES "${link}" TYPE BIN COMPONENT course)
    install_completion(tutor course)
endfunction()

install_programs()
if(TARGET data-first-mpi)
    install(TARGETS data-first-mpi LIBRARY DESTINATION lib/data-first COMPONENT programs)
endif()
install_by(install_course course)
install_tutor()
install_by(install_book book)
install_by(install_man_pages man)
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright COMPONENT programs)

include("${CMAKE_CURRENT_LIST_DIR}/Package.cmake")
