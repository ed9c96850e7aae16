# cmake -DTAUEC=... -DVERSION=... -DTEMPLATE=... -DOUTPUT=... -P manpage.cmake
#
# Writes the manual page, taking its list of commands from their --help so that the two agree.
# With an empty TAUEC, as when cross-compiling, the page refers to --help instead.

# Appends to `commands` the section of the command that the arguments name, or of its subcommands.
function(describe)
  execute_process(COMMAND ${TAUEC} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  if(help MATCHES "\nCommands:(\n(  [^\n]*\n)+)")
    string(REGEX MATCHALL "\n  [a-z][a-z0-9-]*" subcommands "${CMAKE_MATCH_1}")
    list(TRANSFORM subcommands STRIP)
    foreach(subcommand IN LISTS subcommands)
      describe(${ARGN} ${subcommand})
    endforeach()
  else()
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "'" "\\(aq" help "${help}")
    string(REGEX REPLACE "\n        +" " " help "${help}") # joins what was wrapped
    string(REGEX MATCH "^Usage: ([^\n]*)\n\n(.*)\n\nOptions:(.*)\n\nExample:\n(.*)" _ "${help}")
    set(usage "${CMAKE_MATCH_1}")
    set(description "${CMAKE_MATCH_2}")
    set(options "${CMAKE_MATCH_3}")
    set(example "${CMAKE_MATCH_4}")
    string(REPLACE "\n\n" "\n.PP\n" description "${description}")
    string(REGEX REPLACE "\n  ([^ ]+ [^ ]*) +" "\n.TP\n.B \\1\n" options "${options}")
    list(JOIN ARGN " " title)
    string(APPEND commands
      ".SS ${title}\n.B ${usage}\n.PP\n${description}${options}\n.PP\n.EX\n${example}.EE\n")
  endif()
  set(commands "${commands}" PARENT_SCOPE)
endfunction()

if(TAUEC)
  describe()
else()
  set(commands ".B tauec \\-\\-help\nlists them.\n")
endif()
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
