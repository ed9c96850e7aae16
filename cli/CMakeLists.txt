# The tauec command. command.h says how a command is added.

file(GLOB sources CONFIGURE_DEPENDS *.c io/*.c keys/*.c keys/forms/*.c commands/*.c commands/*/*.c)
add_executable(tauec_command ${sources})
set_target_properties(tauec_command PROPERTIES OUTPUT_NAME tauec)
target_compile_definitions(tauec_command PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_include_directories(tauec_command PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tauec_command PRIVATE tauec_static tauec_bench)
install(TARGETS tauec_command)

include(commands/pla.cmake)

option(TAUEC_WITH_JANSSON "Use Jansson, if found, for keys in JWK" ON)
if(TAUEC_WITH_JANSSON AND PKG_CONFIG_FOUND)
  pkg_check_modules(jansson QUIET IMPORTED_TARGET jansson>=2.11)
endif()
if(TAUEC_WITH_JANSSON AND jansson_FOUND)
  target_link_libraries(tauec_command PRIVATE PkgConfig::jansson)
  set_property(SOURCE keys/forms/jwk.c APPEND PROPERTY COMPILE_DEFINITIONS CLI_HAVE_JANSSON)
elseif(TAUEC_WITH_JANSSON)
  message(WARNING "pkg-config does not find Jansson, so the command will not read or write JWK")
endif()

if(NOT CMAKE_CROSSCOMPILING)
  set(runnable $<TARGET_FILE:tauec_command>)
endif()
add_custom_command(OUTPUT tauec.1
  COMMAND ${CMAKE_COMMAND} -DTAUEC=${runnable} -DVERSION=${PROJECT_VERSION} -DOUTPUT=tauec.1
    -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/tauec.1.in -P ${PROJECT_SOURCE_DIR}/cmake/manpage.cmake
  DEPENDS tauec_command tauec.1.in ${PROJECT_SOURCE_DIR}/cmake/manpage.cmake
  VERBATIM)
add_custom_target(tauec_manpage ALL DEPENDS tauec.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tauec.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
