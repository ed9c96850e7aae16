if(NOT TARGET tauec_engine)
  tauec_add_skipped_test(engine "the engine was not built")
  return()
endif()

find_library(CUNIT_LIBRARY cunit REQUIRED)
add_executable(engine_tests test_engine.c)
target_compile_definitions(engine_tests PRIVATE
  OPENSSL_SUPPRESS_DEPRECATED MODULE_PATH="$<TARGET_FILE:tauec_engine>")
target_include_directories(engine_tests SYSTEM PRIVATE ${CUNIT_INCLUDE_DIR})
target_link_libraries(engine_tests PRIVATE tauec_static ${CUNIT_LIBRARY})
add_dependencies(engine_tests tauec_engine)
add_test(NAME engine COMMAND engine_tests)

tauec_add_valgrind_test(engine.memcheck --leak-check=full --keep-debuginfo=yes
  $<TARGET_FILE:engine_tests> --brief)
