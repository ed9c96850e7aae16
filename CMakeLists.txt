cmake_minimum_required(VERSION 3.20)
project(tauec
  VERSION 0.2.0
  DESCRIPTION "Fast, constant-time elliptic-curve cryptography for OpenSSL"
  LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" tauec_is_top_level)
option(TAUEC_BUILD_TOOLS "Build the command, the provider and the engine" ${tauec_is_top_level})
option(TAUEC_BUILD_TESTS "Build the tests and the examples" ${tauec_is_top_level})
option(TAUEC_BUILD_PYTHON "Build the Python package's module; pip sets this" OFF)
option(TAUEC_WERROR "Treat compiler warnings as errors" OFF)
option(TAUEC_DEB "Build with Debian's hardening flags, so that CPack can make a package" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
find_package(OpenSSL 3.0 REQUIRED)

# The build tree is laid out like the install tree.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(src/core.cmake)
include(cmake/sanitize.cmake)
set(parts src)
if(TAUEC_BUILD_TOOLS)
  list(APPEND parts provider engine bench cli)
endif()
if(TAUEC_BUILD_PYTHON)
  list(APPEND parts python)
endif()
if(TAUEC_BUILD_TESTS)
  enable_testing()
  list(APPEND parts examples tests)
endif()
foreach(part IN LISTS parts)
  add_subdirectory(${part})
endforeach()

include(cmake/package.cmake)
