if(NOT TARGET tauec_provider)
  return()
endif()

set(manual MANUAL_PATH="${PROJECT_SOURCE_DIR}/docs/provider.md")
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(differential_tests ${sources})
target_include_directories(differential_tests PRIVATE ../provider)
target_compile_definitions(differential_tests PRIVATE ${manual})
find_package(Threads REQUIRED)
target_link_libraries(differential_tests PRIVATE provider_support Threads::Threads)
add_dependencies(differential_tests tauec_provider)
add_test(NAME differential COMMAND differential_tests)

# The same under AddressSanitizer, for tests/full/openssl-versions. The arithmetic core takes
# minutes to compile, so its ordinary objects serve.
add_library(differential_provider_asan MODULE EXCLUDE_FROM_ALL ${TAUEC_CORE_OBJECTS})
foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
  set_property(TARGET differential_provider_asan APPEND PROPERTY ${property}
    $<TARGET_PROPERTY:tauec_provider,${property}> $<TARGET_PROPERTY:tauec_objects,${property}>)
endforeach()
target_link_options(differential_provider_asan PRIVATE
  $<TARGET_PROPERTY:tauec_provider,LINK_OPTIONS>)

add_executable(differential_tests_asan EXCLUDE_FROM_ALL ${sources} ../provider/support.c)
target_include_directories(differential_tests_asan PRIVATE ../provider)
target_compile_definitions(differential_tests_asan PRIVATE ${manual} TAUEC_INSTRUMENTED
  MODULE_PATH="$<TARGET_FILE:differential_provider_asan>")
add_dependencies(differential_tests_asan differential_provider_asan)

foreach(target differential_provider_asan differential_tests_asan)
  target_compile_options(${target} PRIVATE -O1 -g1 -fsanitize=address)
  target_link_options(${target} PRIVATE -fsanitize=address)
  target_link_libraries(${target} PRIVATE OpenSSL::Crypto Threads::Threads)
endforeach()
