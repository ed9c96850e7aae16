find_program(VALGRIND valgrind)
find_path(VALGRIND_INCLUDE_DIR valgrind/memcheck.h)

# Adds a test that runs Valgrind with the remaining arguments, or one that says why it cannot.
function(tauec_add_valgrind_test name)
  if(NOT VALGRIND OR NOT VALGRIND_INCLUDE_DIR)
    tauec_add_skipped_test(${name} "Valgrind is not installed")
  elseif(CMAKE_CROSSCOMPILING OR instrumented)
    tauec_add_skipped_test(${name} "Valgrind cannot judge a foreign or an instrumented build")
  else()
    add_test(NAME ${name} COMMAND ${VALGRIND} --quiet --error-exitcode=1 ${ARGN})
  endif()
endfunction()
