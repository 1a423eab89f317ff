# A chapter's finished program.

# The libraries that a program may ask for: a header of each, and its Debian package.
set(LIBRARY_jansson jansson.h libjansson-dev)
set(LIBRARY_expat expat.h libexpat1-dev)
set(LIBRARY_edit histedit.h libedit-dev)

# Writes the table that common/embedded.h declares, holding the files that match
# `patterns`, to the C file `path`.
function(embed_files path patterns)
    set(solutions "${PROJECT_SOURCE_DIR}/solutions")
    list(TRANSFORM patterns PREPEND "${solutions}/")
    file(GLOB names RELATIVE "${solutions}" CONFIGURE_DEPENDS ${patterns})
    set(arrays "")
    set(rows "")
    foreach(name IN LISTS names)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${solutions}/${name}")
        file(READ "${solutions}/${name}" hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(MAKE_C_IDENTIFIER "${name}" array)
        string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
        string(APPEND rows "    {\"${name}\", (const char *)${array}, sizeof ${array} - 1},\n")
    endforeach()
    write_if_changed("${path}" "#include \"common/embedded.h\"\n\n${arrays}
const EmbeddedFile embedded_files[] = {\n${rows}    {NULL, NULL, 0},\n};\n")
endfunction()

# add_program(<name> MAIN <file.c> [SOURCES <file.c>...] [EMBED <pattern>...]
#             [LIBRARIES jansson|expat|edit...] [USES_MPI] [PLAY <argument>...])
#
# Call it after add_chapter. The program is the steps' files and these. All but MAIN
# also form the library <name>-parts, for tests. Without one of its LIBRARIES the
# program is skipped, and the chapter's steps still work. USES_MPI lets it find the
# module of common/carrier.h, if that is built. `tutor play` gives it the PLAY
# arguments when the learner gives none.
function(add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "USES_MPI" "MAIN" "SOURCES;EMBED;LIBRARIES;PLAY")
    refuse_unknown_arguments()
    get_property(sources GLOBAL PROPERTY CHAPTER_SOURCES)
    get_property(needs GLOBAL PROPERTY CHAPTER_NEEDS)
    list(APPEND sources ${needs} ${arg_SOURCES})
    if(jansson IN_LIST arg_LIBRARIES)
        list(APPEND sources common/json.c)
    endif()
    list(REMOVE_DUPLICATES sources)
    list(TRANSFORM sources PREPEND "solutions/")
    record(program ${name})
    record_each(program-argument ${arg_PLAY})
    record_each(program-source ${sources} "solutions/${arg_MAIN}")
    list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/")

    set(main "${PROJECT_SOURCE_DIR}/solutions/${arg_MAIN}")
    if(arg_EMBED)
        set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c")
        embed_files("${embedded}" "${arg_EMBED}")
        record(program-source "${embedded}")
        # With the table comes its reader, which the linker would otherwise meet too late.
        list(APPEND sources "${embedded}" "${PROJECT_SOURCE_DIR}/solutions/common/embedded.c")
    endif()

    set(missing "")
    set(folders "")
    set(libraries "")
    foreach(library IN LISTS arg_LIBRARIES)
        list(GET LIBRARY_${library} 0 header)
        list(GET LIBRARY_${library} 1 package)
        find_path(${library}_INCLUDE_DIR ${header})
        find_library(${library}_LIBRARY ${library})
        if(${library}_INCLUDE_DIR AND ${library}_LIBRARY)
            list(APPEND folders "${${library}_INCLUDE_DIR}")
            list(APPEND libraries "${${library}_LIBRARY}")
            record_each(program-compile-flag -idirafter "${${library}_INCLUDE_DIR}")
        else()
            list(APPEND missing ${package})
        endif()
    endforeach()
    record_each(program-link-flag ${libraries})
    record_each(program-missing ${missing})
    if(missing)
        list(JOIN missing ", " missing)
        message(STATUS "Skipping the program ${name}, which needs ${missing}")
        return()
    endif()

    # Every shuffle calls random.c. Compiled here, link-time optimisation can inline it.
    add_library(${name}-parts STATIC ${sources}
        "${PROJECT_SOURCE_DIR}/solutions/common/random.c")
    target_include_directories(${name}-parts SYSTEM PUBLIC ${folders})
    target_link_libraries(${name}-parts PUBLIC common ${libraries})
    add_executable(${name} "${main}")
    target_link_libraries(${name} PRIVATE ${name}-parts)
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    set_target_properties(${name} ${name}-parts PROPERTIES
        INTERPROCEDURAL_OPTIMIZATION_RELEASE "${HAVE_LTO}")
    if(arg_USES_MPI AND TARGET data-first-mpi)
        add_dependencies(${name} data-first-mpi)
        set(modules "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib/data-first")
        set_target_properties(${name} PROPERTIES
            BUILD_RPATH "${modules}" INSTALL_RPATH "${modules}")
    endif()
endfunction()
