# Checks what the built libraries define and what they call.
cmake_minimum_required(VERSION 3.20)

# Sets `out` to the symbols that nm lists for the remaining arguments.
function(list_symbols out)
  execute_process(COMMAND ${NM} --portability ${ARGN}
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "\n[A-Za-z_][A-Za-z0-9_]*[ @]" symbols "\n${text}")
  list(TRANSFORM symbols REPLACE "[\n @]" "")
  list(REMOVE_DUPLICATES symbols)
  if(NOT symbols)
    message(FATAL_ERROR "nm ${ARGN} lists nothing")
  endif()
  set(${out} ${symbols} PARENT_SCOPE)
endfunction()

function(expect_none problem)
  if(ARGN)
    message(SEND_ERROR "${problem}: ${ARGN}")
  endif()
endfunction()

# What sanitizers, coverage, stack protection and the compiler's own run-time add.
set(toolchain "^(__|_GLOBAL_OFFSET_TABLE_$|llvm_)")

file(GLOB headers ${HEADERS}/*.h)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nTAUEC_API[^(]*" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".*[ *\n]" "")
  list(APPEND declared ${declarations})
endforeach()

list_symbols(exported --dynamic --defined-only ${LIBRARY})
list(FILTER exported EXCLUDE REGEX "${toolchain}|^mangle_path$")
set(missing ${declared})
list(REMOVE_ITEM missing ${exported})
list(REMOVE_ITEM exported ${declared})
expect_none("Declared but not exported" ${missing})
expect_none("Exported but not declared" ${exported})

list_symbols(global --extern-only --defined-only ${ARCHIVE})
list(FILTER global EXCLUDE REGEX "^tauec_|${toolchain}")
expect_none("Global in the static library without the prefix" ${global})

list_symbols(called --undefined-only ${ARCHIVE})
list(FILTER called INCLUDE REGEX
  "^(EC_|BN_GF2m|(__)?v?f?printf|f?puts$|perror$|_?exit$|abort$|[mc]alloc$|realloc$|getenv$)")
expect_none("The library prints, exits, trusts any environment, or bypasses OpenSSL's heap or its own curves" ${called})

list_symbols(core_called --undefined-only ${CORE_OBJECTS})
list(FILTER core_called EXCLUDE REGEX "^tauec_|^(mem(cpy|set|move|cmp)|getauxval)$|${toolchain}")
expect_none("The arithmetic calls outside itself" ${core_called})
