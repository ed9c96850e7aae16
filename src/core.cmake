# The arithmetic core: src/field and src/curve. It sets TAUEC_CORE_OBJECTS, and for the tests
# TAUEC_CORE_TESTING_OBJECTS, in which the two-lane back end runs on any CPU with AVX2.
set(core_dir ${CMAKE_CURRENT_LIST_DIR})

file(GLOB core_sources CONFIGURE_DEPENDS ${core_dir}/field/*.c ${core_dir}/field/portable/*.c
     ${core_dir}/curve/*.c ${core_dir}/curve/generated/*.c)
file(GLOB binary_instances CONFIGURE_DEPENDS ${core_dir}/curve/generated/binary/*.c)
file(GLOB prime_instances CONFIGURE_DEPENDS ${core_dir}/curve/generated/prime/*.c)
list(REMOVE_ITEM core_sources ${core_dir}/field/backend.c)

set(core_families "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(core_families TAUEC_WITH_X86)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(core_families TAUEC_WITH_PMULL)
endif()

# One object library, which joins the lists that USE names: CORE, CORE_TESTING, or by default both.
function(tauec_core_part name)
  cmake_parse_arguments(part "" "BACKEND;USE" "SOURCES;FLAGS" ${ARGN})
  if(NOT part_SOURCES)
    return()
  endif()
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${part_SOURCES})
  target_include_directories(${name} PUBLIC ${core_dir})
  target_compile_definitions(${name} PRIVATE ${core_families})
  target_compile_options(${name} PRIVATE ${part_FLAGS})
  if(part_BACKEND)
    string(TOUPPER ${part_BACKEND} upper)
    target_compile_definitions(${name} PRIVATE TAUEC_BUILD=${part_BACKEND} TAUEC_BUILD_${upper})
  endif()
  if(NOT part_USE)
    set(part_USE CORE CORE_TESTING)
  endif()
  foreach(use ${part_USE})
    set(TAUEC_${use}_OBJECTS ${TAUEC_${use}_OBJECTS} $<TARGET_OBJECTS:${name}> PARENT_SCOPE)
  endforeach()
endfunction()

set(TAUEC_CORE_OBJECTS "")
set(TAUEC_CORE_TESTING_OBJECTS "")
tauec_core_part(tauec_core SOURCES ${core_sources})
tauec_core_part(tauec_core_detect USE CORE SOURCES ${core_dir}/field/backend.c)
tauec_core_part(tauec_core_detect_emulated USE CORE_TESTING SOURCES ${core_dir}/field/backend.c
                FLAGS -DTAUEC_EMULATE_VPCLMUL)
tauec_core_part(tauec_core_portable BACKEND portable SOURCES ${binary_instances} ${prime_instances})

if(core_families STREQUAL TAUEC_WITH_X86)
  # Left to itself, gcc orders the long sums of a binary product so that they spill more.
  set(clmul -mpclmul)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    list(APPEND clmul -fno-tree-reassoc -fno-tree-ter -fschedule-insns -fsched-pressure)
  endif()
  tauec_core_part(tauec_core_pclmul BACKEND pclmul SOURCES ${binary_instances}
                  FLAGS ${clmul} -msse4.1)
  tauec_core_part(tauec_core_avx BACKEND avx SOURCES ${binary_instances} FLAGS ${clmul} -mavx)
  tauec_core_part(tauec_core_vpclmul BACKEND vpclmul USE CORE SOURCES ${binary_instances}
                  FLAGS ${clmul} -mavx2 -mvpclmulqdq)
  tauec_core_part(tauec_core_vpclmul_emulated BACKEND vpclmul USE CORE_TESTING
                  SOURCES ${binary_instances} FLAGS ${clmul} -mavx2 -DTAUEC_EMULATE_VPCLMUL)
  tauec_core_part(tauec_core_adx BACKEND adx SOURCES ${prime_instances} FLAGS -mbmi2 -madx)
elseif(core_families STREQUAL TAUEC_WITH_PMULL)
  tauec_core_part(tauec_core_pmull BACKEND pmull SOURCES ${binary_instances}
                  FLAGS -march=armv8-a+crypto)
endif()
