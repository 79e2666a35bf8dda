# Writes the manual page: the frame, with each command's --help in place of @commands@.
# Usage: cmake -DPROGRAM=FILE -DFRAME=FILE -DPAGE=FILE -P make_manual.cmake
# Versions of CLI11 lay the help out differently, so it is quoted and hardly parsed. It has
# semicolons and brackets, so it is never made a list.
cmake_minimum_required(VERSION 3.21)

set(page_width 73) # What the margin leaves of a terminal's 80 columns.
set(option_width 30) # Of CLI11's column of options.

# Breaks a long line at blanks. Its last column goes on under itself.
function(fold result line)
    set(folded "")
    string(REGEX MATCH "^.*  " margin "${line}")
    string(LENGTH "${margin}" margin_width)
    if(line MATCHES "^ +-" AND margin_width LESS option_width)
        set(margin_width ${option_width})
    endif()
    string(REPEAT " " ${margin_width} margin)
    string(LENGTH "${line}" width)
    while(width GREATER page_width)
        math(EXPR reach "${page_width} + 1")
        string(SUBSTRING "${line}" 0 ${reach} head)
        string(FIND "${head}" " " blank REVERSE)
        if(blank LESS_EQUAL margin_width)
            break()
        endif()
        string(SUBSTRING "${line}" 0 ${blank} head)
        string(APPEND folded "${head}\n")
        math(EXPR blank "${blank} + 1")
        string(SUBSTRING "${line}" ${blank} -1 line)
        string(PREPEND line "${margin}")
        string(LENGTH "${line}" width)
    endwhile()
    set(${result} "${folded}${line}" PARENT_SCOPE)
endfunction()

# Makes a display that shows the text as it is, so that what is copied from it can be run.
function(quote result text)
    string(STRIP "${text}" text)
    string(REGEX REPLACE " *\n" "\n" text "${text}\n")
    set(lines "")
    while(text MATCHES "^([^\n]*)\n(.*)$")
        set(text "${CMAKE_MATCH_2}")
        fold(line "${CMAKE_MATCH_1}")
        string(APPEND lines "\n${line}")
    endwhile()
    string(REPLACE "\\" "\\e" lines "${lines}")
    string(REPLACE "-" "\\-" lines "${lines}")
    string(REPLACE "'" "\\(aq" lines "${lines}")
    string(REPLACE "\n." "\n\\&." lines "${lines}")
    set(${result} ".Bd -literal${lines}\n.Ed\n" PARENT_SCOPE)
endfunction()

# Makes a section of the command that the other arguments name, or one of each command under it.
function(describe result)
    list(JOIN ARGN " " name)
    execute_process(COMMAND "${PROGRAM}" ${ARGN} --help OUTPUT_VARIABLE help
                    COMMAND_ERROR_IS_FATAL ANY)
    string(TOLOWER "${help}" lower)
    string(REGEX MATCH "\nsubcommands:(\n [^\n]*)+" listing "${lower}")
    string(REGEX MATCHALL "\n  [a-z][-a-z]*" subcommands "${listing}")

    set(sections "")
    if(subcommands)
        foreach(word IN LISTS subcommands)
            string(STRIP "${word}" word)
            describe(section ${ARGN} ${word})
            string(APPEND sections "${section}")
        endforeach()
    elseif(name STREQUAL "")
        message(FATAL_ERROR "Found no commands in the program's help:\n${help}")
    else()
        quote(display "${help}")
        set(sections ".Ss ${name}\n${display}")
    endif()
    set(${result} "${sections}" PARENT_SCOPE)
endfunction()

describe(commands)
string(STRIP "${commands}" commands)
file(READ "${FRAME}" page)
string(REPLACE "@commands@" "${commands}" page "${page}")
file(WRITE "${PAGE}" "${page}")
