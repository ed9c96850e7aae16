# libFuzzer needs clang, so ./run builds this folder as a project of its own. As a part of the main
# build it only compiles the targets, for the warnings and the linter, and adds the short run.
set(targets signatures certificates cryptograms packets captures ieee1609 arithmetic)
list(TRANSFORM targets APPEND .c OUTPUT_VARIABLE sources)
set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  if(NOT TARGET tauec_command)
    return()
  endif()
  add_library(fuzz_targets OBJECT ${sources} clock.c keys.c support.c)
  target_compile_definitions(fuzz_targets PRIVATE _GNU_SOURCE)
  target_include_directories(fuzz_targets PRIVATE ${root}/cli)
  target_link_libraries(fuzz_targets PRIVATE tauec_testing)
  if(instrumented)
    tauec_add_skipped_test(fuzz "the fuzzers cannot link an instrumented build")
  else()
    add_test(NAME fuzz COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR})
    set_tests_properties(fuzz PROPERTIES SKIP_RETURN_CODE 77 COST 100)
  endif()
  return()
endif()

cmake_minimum_required(VERSION 3.20)
project(tauec_fuzzers LANGUAGES C)
find_package(OpenSSL 3.0 REQUIRED)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
  -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)
add_compile_definitions(_GNU_SOURCE= TAUEC_VERSION="fuzz")
include_directories(${root}/include ${root}/src ${root}/cli ${OPENSSL_INCLUDE_DIR})

# Fields and point formulas have no branches to explore, so they come from the main build.
file(GLOB_RECURSE library CONFIGURE_DEPENDS ${root}/src/*.c)
list(FILTER library EXCLUDE REGEX /src/field/|/src/curve/|/src/device/)
file(GLOB core CONFIGURE_DEPENDS ${root}/src/curve/*.c)
add_library(library OBJECT ${library} ${core} clock.c)
target_compile_definitions(library PRIVATE clock_gettime=stopped_clock)
link_libraries(${TAUEC_ARCHIVE} OpenSSL::Crypto)

foreach(target IN LISTS targets)
  add_executable(${target} ${target}.c support.c $<TARGET_OBJECTS:library>)
endforeach()
target_sources(packets PRIVATE ${root}/cli/commands/pla/capture/link.c)
target_sources(captures PRIVATE ${root}/cli/commands/pla/capture/pcapng.c)

file(GLOB readers CONFIGURE_DEPENDS ${root}/cli/*.c ${root}/cli/io/*.c ${root}/cli/keys/*.c
  ${root}/cli/keys/forms/*.c)
list(FILTER readers EXCLUDE REGEX /main.c$)
add_executable(keys keys.c ${readers} $<TARGET_OBJECTS:library>)
target_compile_definitions(keys PRIVATE CLI_HAVE_JANSSON)
target_link_libraries(keys PRIVATE jansson)
target_link_options(keys PRIVATE LINKER:--wrap=exit)
