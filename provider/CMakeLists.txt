# A module that OpenSSL loads. It holds the whole library, and exports only its entry points. It
# stays in memory, since keys and error texts can outlive it, and is bound at once, since lazy
# binding takes kilobytes of its caller's stack. The trace writes to a file, so it is compiled here
# and not into the library.
function(tauec_add_module target folder)
  add_library(${target} MODULE ${ARGN} ${PROJECT_SOURCE_DIR}/src/ossl/usage.c)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME tauec PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE tauec_static)
  if(NOT APPLE)
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections
      LINKER:-z,nodelete LINKER:-z,now)
  endif()
  install(TARGETS ${target} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${folder})
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
tauec_add_module(tauec_provider ossl-modules ${sources})

# Our openssl.cnf starts from the one that this OpenSSL would otherwise read.
find_program(TAUEC_OPENSSL_PROGRAM openssl HINTS ${OPENSSL_INCLUDE_DIR}/../bin
  DOC "The openssl command of the OpenSSL that is built against")
set(openssl_dir /etc/ssl)
if(TAUEC_OPENSSL_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
  execute_process(COMMAND ${TAUEC_OPENSSL_PROGRAM} version -d OUTPUT_VARIABLE answer ERROR_QUIET)
  if(answer MATCHES "\"(.+)\"")
    set(openssl_dir ${CMAKE_MATCH_1})
  endif()
endif()
set(TAUEC_SYSTEM_OPENSSL_CNF ${openssl_dir}/openssl.cnf
  CACHE FILEPATH "The configuration that tauec's openssl.cnf includes")

include(config.cmake)
tauec_write_config("${PROJECT_BINARY_DIR}/share/tauec" "${PROJECT_BINARY_DIR}/share/tauec"
  "${PROJECT_BINARY_DIR}/ossl-modules/tauec.so" "${TAUEC_SYSTEM_OPENSSL_CNF}")

# The prefix is known only when installing, since `cmake --install --prefix` can change it.
string(CONFIGURE [[
  include("@CMAKE_CURRENT_SOURCE_DIR@/config.cmake")
  set(TAUEC_OPENSSL_PROGRAM "@TAUEC_OPENSSL_PROGRAM@")
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(config_dir "@CMAKE_INSTALL_DATADIR@/tauec" ABSOLUTE BASE_DIR "${prefix}")
  get_filename_component(lib_dir "@CMAKE_INSTALL_LIBDIR@" ABSOLUTE BASE_DIR "${prefix}")
  set(staged "@CMAKE_CURRENT_BINARY_DIR@/installed")
  tauec_write_config("${staged}" "${config_dir}" "${lib_dir}/ossl-modules/tauec.so"
    "@TAUEC_SYSTEM_OPENSSL_CNF@")
  file(INSTALL "${staged}/openssl.cnf" "${staged}/provider.cnf" DESTINATION "${config_dir}")
  file(REMOVE_RECURSE "${staged}")
]] install_config @ONLY)
install(CODE "${install_config}")
