# As a project of its own, this builds without OpenSSL, which suits a cross compiler.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.20)
  project(tauec_core_tests LANGUAGES C)
  set(CMAKE_C_STANDARD 11)
  include(../../src/core.cmake)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(test_core ${sources} ${TAUEC_CORE_TESTING_OBJECTS})
target_include_directories(test_core PRIVATE $<TARGET_PROPERTY:tauec_core,INCLUDE_DIRECTORIES>)
add_test(NAME core COMMAND test_core)
