# Every folder here is a suite: its CMakeLists.txt adds C tests, and its test_*.py files become one
# CTest test. A skipped test prints a line that starts with SKIPPED, which scripts/test repeats.

function(tauec_add_skipped_test name reason)
  message(STATUS "Skipping the ${name} tests: ${reason}")
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED ${name}: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endfunction()

# Sets `out` to the folders that hold a file matching `pattern`.
function(tauec_find_suites out pattern)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */${pattern})
  list(TRANSFORM files REPLACE "/.*" "")
  list(REMOVE_DUPLICATES files)
  set(${out} ${files} PARENT_SCOPE)
endfunction()

# Sets TAUEC_PYTHON to an interpreter that has pytest. The system's comes before the one on PATH,
# because the distribution's packages are installed for it alone.
function(tauec_find_python)
  find_program(python_on_path python3)
  mark_as_advanced(python_on_path)
  foreach(python /usr/bin/python3 ${python_on_path})
    execute_process(COMMAND ${python} -c "import pytest"
      RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      set(TAUEC_PYTHON ${python} CACHE FILEPATH "The Python that runs pytest" FORCE)
      return()
    endif()
  endforeach()
endfunction()

# Sanitizers and coverage counters change what is on the stack, and what Valgrind sees.
if(TAUEC_SANITIZE OR CMAKE_C_FLAGS MATCHES "-fsanitize|--coverage")
  set(instrumented ON)
  add_compile_definitions(TAUEC_INSTRUMENTED)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/valgrind.cmake)

# For a cross build, which lacks the libraries of the other suites.
if(TAUEC_ONLY_SUITE)
  add_subdirectory(${TAUEC_ONLY_SUITE})
  return()
endif()

if(NOT TAUEC_PYTHON)
  tauec_find_python()
endif()
find_path(CUNIT_INCLUDE_DIR CUnit/CUnit.h)

if(CUNIT_INCLUDE_DIR)
  tauec_find_suites(c_suites CMakeLists.txt)
  foreach(suite IN LISTS c_suites)
    add_subdirectory(${suite})
    get_directory_property(added_tests DIRECTORY ${suite} TESTS)
    get_directory_property(added_targets DIRECTORY ${suite} BUILDSYSTEM_TARGETS)
    if(NOT added_tests AND NOT added_targets)
      tauec_add_skipped_test(${suite} "what it tests was not built")
    endif()
  endforeach()
else()
  tauec_add_skipped_test(C "CUnit is not installed")
endif()

if(TAUEC_PYTHON)
  tauec_find_suites(python_suites test_*.py)
  foreach(suite IN LISTS python_suites)
    add_test(NAME pytest.${suite}
      COMMAND ${TAUEC_PYTHON} -m pytest -q --build-dir=${PROJECT_BINARY_DIR} tests/${suite}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    # pytest's last line starts with the count of skips only when nothing passed or failed.
    set_tests_properties(pytest.${suite} PROPERTIES
      SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in ")
  endforeach()
else()
  tauec_add_skipped_test(Python "pytest is not installed")
endif()
