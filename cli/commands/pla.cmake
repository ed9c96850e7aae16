# Each part of `tauec pla` is built if what it needs is there. Otherwise it says what is missing.
option(TAUEC_WITH_PCAP "Use libpcap, if found, for tauec pla sign and verify" ON)
option(TAUEC_WITH_NFQUEUE "Use libnetfilter_queue, if found, for tauec pla hop" ON)

function(tauec_add_pla_part folder macro)
  file(GLOB part CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pla/${folder}/*.c)
  target_sources(tauec_command PRIVATE ${part})
  target_link_libraries(tauec_command PRIVATE ${ARGN})
  set_property(SOURCE commands/pla.c APPEND PROPERTY COMPILE_DEFINITIONS ${macro})
endfunction()

function(tauec_add_pla_part_with library folder macro)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${library} QUIET IMPORTED_TARGET ${library})
  endif()
  if(${library}_FOUND)
    tauec_add_pla_part(${folder} ${macro} PkgConfig::${library})
  else()
    message(WARNING "pkg-config does not find ${library}, so a part of `tauec pla` is left out")
  endif()
endfunction()

find_package(PkgConfig QUIET)
find_package(Threads REQUIRED)
target_link_libraries(tauec_command PRIVATE Threads::Threads)

if(TAUEC_WITH_PCAP)
  tauec_add_pla_part_with(libpcap capture CLI_HAVE_PCAP)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  tauec_add_pla_part(live CLI_HAVE_TUN)
  tauec_add_pla_part(tunnel CLI_HAVE_TUN)
  if(TAUEC_WITH_NFQUEUE)
    tauec_add_pla_part_with(libnetfilter_queue hop CLI_HAVE_NFQUEUE)
  endif()
endif()

# Wireshark looks there under the prefixes /usr and ~/.local.
install(FILES ${PROJECT_SOURCE_DIR}/wireshark/tauec-pla.lua
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/wireshark/plugins)
