# Writes the manual page PAGE from the --help of PROGRAM, so that the two cannot disagree.
cmake_minimum_required(VERSION 3.24)

# A build may not be able to reach the display that its environment names.
set(ENV{QT_QPA_PLATFORM} offscreen)
unset(ENV{QT_QPA_PLATFORMTHEME})

execute_process(COMMAND ${PROGRAM} --help --language en
    OUTPUT_VARIABLE HELP ERROR_VARIABLE notes RESULT_VARIABLE status)
string(REPLACE "\\" "\\e" HELP "${HELP}")
if(NOT status EQUAL 0 OR NOT HELP MATCHES "^Usage: ([^\n]*)\n\n(.*)\n\nOptions:(.*)\n\nExamples:(.*)\n$")
    message(FATAL_ERROR "The help of ${PROGRAM} cannot be read (${status}):\n${notes}${HELP}")
endif()
set(usage "${CMAKE_MATCH_1}")
set(description "${CMAKE_MATCH_2}")
set(options "${CMAKE_MATCH_3}")
set(examples "${CMAKE_MATCH_4}")

# An indented line is a command or an option, followed by what it does.
string(REGEX REPLACE "\n  ([a-z]+) +" "\n.TP\n.B \\1\n" description "${description}")
string(REPLACE "\n\n" "\n.PP\n" description "${description}")
string(REGEX REPLACE "\n  (-[^ \n]+( [^ \n]+)?)[ \n]+" "\n.TP\n.B \\1\n" options "${options}")
string(REPLACE "\n  " "\n" examples "${examples}")

set(HELP ".SH SYNOPSIS\n${usage}\n.SH DESCRIPTION\n${description}\n.SH OPTIONS${options}")
string(APPEND HELP "\n.SH EXAMPLES\n.nf${examples}\n.fi")
# A plain hyphen is typeset as a character that a shell does not take for one.
string(REPLACE "-" "\\-" HELP "${HELP}")

cmake_path(GET PAGE FILENAME name)
file(READ ${CMAKE_CURRENT_LIST_DIR}/${name}.in template)
string(CONFIGURE "${template}" text @ONLY)
file(WRITE ${PAGE} "${text}")
