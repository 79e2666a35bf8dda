# What release 1 called its options and its command. See docs/upgrading.md.
set(old_program pacman6)

# An old option is moved to its new name, so that it does not outrank that in a later run.
function(read_old_options)
    foreach(option TESTS WERROR SANITIZE FUZZ_RUNS)
        if(DEFINED PACMAN6_${option})
            set(GHOSTREEF_${option} "${PACMAN6_${option}}" CACHE STRING "" FORCE)
            unset(PACMAN6_${option} CACHE)
        endif()
    endforeach()
endfunction()

# A link to the program, built and installed beside it. Release 1 never ran on Windows, so there it
# is only a copy in the build folder.
function(add_old_command)
    include(GNUInstallDirs)
    set(link "$<TARGET_FILE_DIR:ghostreef>/${old_program}${CMAKE_EXECUTABLE_SUFFIX}")
    if(WIN32)
        set(make_link copy_if_different "$<TARGET_FILE:ghostreef>")
    else()
        set(make_link create_symlink "$<TARGET_FILE_NAME:ghostreef>")
    endif()
    add_custom_command(TARGET ghostreef POST_BUILD
                       COMMAND "${CMAKE_COMMAND}" -E ${make_link} "${link}" VERBATIM)
    add_custom_target(${old_program})
    add_dependencies(${old_program} ghostreef)
    if(NOT WIN32)
        install(PROGRAMS "${link}" TYPE BIN)
    endif()
endfunction()
