# The programs that compare traces, which tests/full/traces runs in full:
#
#   trace_shipped  libtauec.a, on the operations of shipped.c
#   trace_all      the core as it ships, below protocols that say what they declassify, on the cases
#                  that Valgrind gets
if(CMAKE_CROSSCOMPILING)
  set(tracer qemu.c)
else()
  add_library(trace_plugin MODULE EXCLUDE_FROM_ALL qemu_plugin.c log.c)
  find_library(ZYDIS_LIBRARY Zydis)
  find_file(ZYDIS_ENCODER Zydis/Encoder.h)
  if(NOT ZYDIS_LIBRARY OR NOT ZYDIS_ENCODER OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64
     OR instrumented)
    tauec_add_skipped_test(traces "it needs x86-64, Zydis 4 and a build that is not instrumented")
    return()
  endif()
  set(tracer x86.c x86_copy.c x86_planted.c log.c)
  set(tracer_libraries ${ZYDIS_LIBRARY})
  set_source_files_properties(x86.c log.c PROPERTIES COMPILE_OPTIONS -mgeneral-regs-only)
endif()

add_library(trace_judge OBJECT EXCLUDE_FROM_ALL ../driver.c ../planted.c compare.c ${tracer})
target_compile_definitions(trace_judge PRIVATE _GNU_SOURCE TAUEC_TRACED)
target_include_directories(trace_judge PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(trace_judge PUBLIC OpenSSL::Crypto ${tracer_libraries})
target_link_options(trace_judge PUBLIC -no-pie
  LINKER:--wrap=RAND_priv_bytes_ex,--wrap=RAND_bytes_ex,--wrap=clock_gettime,--wrap=getpid)

add_executable(trace_shipped shipped.c)
target_link_libraries(trace_shipped PRIVATE trace_judge tauec_static)
if(NOT CMAKE_CROSSCOMPILING)
  foreach(mode planted-leaks accelerated batches)
    add_test(NAME traces.${mode} COMMAND trace_shipped ${mode} sect163k1 sect163r2 P-256 secp256k1)
  endforeach()
endif()

# Only the sources that declassify are compiled again. The linker takes the rest from libtauec.a.
get_target_property(library_sources tauec_objects SOURCES)
foreach(source IN LISTS library_sources)
  file(STRINGS ${source} declassifies REGEX "protocol/declassify.h")
  if(declassifies)
    list(APPEND declassifying ${source})
  endif()
endforeach()
list(FILTER sources EXCLUDE REGEX "/(driver|planted|memcheck)\\.c$")
add_executable(trace_all EXCLUDE_FROM_ALL ${sources} ${declassifying})
target_compile_definitions(trace_all PRIVATE TAUEC_TRACED)
target_compile_options(trace_all PRIVATE -fPIC -fno-semantic-interposition)
target_link_libraries(trace_all PRIVATE trace_judge tauec_static)
target_link_options(trace_all PRIVATE LINKER:--wrap=EVP_CipherUpdate)
