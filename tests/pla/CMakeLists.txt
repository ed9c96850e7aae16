# Makes the large captures of the tests here and of tests/full/pla-*.
add_executable(pla-traffic traffic.c)
target_link_libraries(pla-traffic PRIVATE tauec_static)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(pla-load load.c)
  target_compile_definitions(pla-load PRIVATE _GNU_SOURCE)

  set(cli ${PROJECT_SOURCE_DIR}/cli)
  add_executable(pla_backlog backlog.c ${cli}/commands/pla/hop/backlog.c ${cli}/io/report.c)
  target_include_directories(pla_backlog PRIVATE ${cli})
  target_link_libraries(pla_backlog PRIVATE tauec_static)
  add_test(NAME pla.backlog COMMAND pla_backlog)
endif()
