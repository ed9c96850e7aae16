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

# The objects that ship differ only in having real VPCLMULQDQ instructions.
if(TARGET tauec_core_vpclmul)
  add_executable(test_core_shipped $<TARGET_OBJECTS:core_tests> ${TAUEC_CORE_OBJECTS})
  add_dependencies(core_programs test_core_shipped)
  add_test(NAME core.vpclmul COMMAND test_core_shipped --need vpclmul)
  set_tests_properties(core.vpclmul PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED the real")
endif()
