# Each test_NAME.c is a CUnit program, run as unit.NAME. The other C files here serve them all.
find_library(CUNIT_LIBRARY cunit REQUIRED)
find_package(Threads REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
file(GLOB support_sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM support_sources ${test_sources})

add_library(tauec_test_support STATIC ${support_sources})
target_include_directories(tauec_test_support PUBLIC . ${CUNIT_INCLUDE_DIR})
target_link_libraries(tauec_test_support PUBLIC tauec_testing ${CUNIT_LIBRARY} Threads::Threads)

foreach(source IN LISTS test_sources)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "^test_" "" name ${program})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE tauec_test_support)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME unit.${name} COMMAND ${program})
endforeach()

# Memcheck repeats the library's suites on one curve of each kind.
set(only_secret_batch every_operation_on_every_curve zigbee_certificates_and_oakley_keys
  freeing_drops_what_has_not_run)
foreach(name keys ecdsa points icnr icnr_files ecqv batch secret_batch faults pla)
  tauec_add_valgrind_test(memcheck.${name}
    --leak-check=full --errors-for-leak-kinds=definite,indirect $<TARGET_FILE:test_${name}>
    ${only_${name}})
  set_tests_properties(memcheck.${name} PROPERTIES
    ENVIRONMENT "TAUEC_TEST_CURVES=sect163k1 c2pnb176v1 secp112r2 Oakley-EC2N-3")
endforeach()

add_test(NAME unit.symbols COMMAND ${CMAKE_COMMAND}
  -DNM=${CMAKE_NM}
  -DLIBRARY=$<TARGET_FILE:tauec>
  -DARCHIVE=$<TARGET_FILE:tauec_static>
  -DHEADERS=${PROJECT_SOURCE_DIR}/include/tauec
  "-DCORE_OBJECTS=${TAUEC_CORE_OBJECTS}"
  -P ${CMAKE_CURRENT_LIST_DIR}/check_symbols.cmake)
