# As a project of its own, this builds without OpenSSL, which suits a cross compiler.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.20)
  project(tauec_core_tests LANGUAGES C)
  set(CMAKE_C_STANDARD 11)
  include(../../src/core.cmake)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(core_tests OBJECT ${sources})
target_include_directories(core_tests PRIVATE $<TARGET_PROPERTY:tauec_core,INCLUDE_DIRECTORIES>)

add_executable(test_core $<TARGET_OBJECTS:core_tests> ${TAUEC_CORE_TESTING_OBJECTS})
add_test(NAME core COMMAND test_core)
add_custom_target(core_programs DEPENDS test_core)

add_test(NAME core.contracts COMMAND test_core --contracts)

# The objects that ship have the real instructions where the others emulate them.
if(TAUEC_EMULATED_BACKENDS)
  add_executable(test_core_shipped $<TARGET_OBJECTS:core_tests> ${TAUEC_CORE_OBJECTS})
  add_dependencies(core_programs test_core_shipped)
  add_executable(test_core_shipped_static EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:core_tests> ${TAUEC_CORE_OBJECTS})
  target_link_options(test_core_shipped_static PRIVATE -static)
endif()
foreach(backend IN LISTS TAUEC_EMULATED_BACKENDS)
  add_test(NAME core.${backend} COMMAND test_core_shipped --only ${backend})
  set_tests_properties(core.${backend} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED the real")
endforeach()
