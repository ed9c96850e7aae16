if(NOT TARGET tauec_provider)
  return()
endif()

# These programs reach tauec only through OpenSSL, as its users' programs do.
add_library(provider_support OBJECT support.c)
target_compile_definitions(provider_support PRIVATE MODULE_PATH="$<TARGET_FILE:tauec_provider>")
target_link_libraries(provider_support PUBLIC OpenSSL::Crypto)

find_package(Threads REQUIRED)
find_library(CUNIT_LIBRARY cunit REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS test_*.c)
add_executable(provider_tests main.c ${sources})
target_include_directories(provider_tests SYSTEM PRIVATE ${CUNIT_INCLUDE_DIR})
target_link_libraries(provider_tests PRIVATE provider_support ${CUNIT_LIBRARY} Threads::Threads)
add_dependencies(provider_tests tauec_provider)
add_test(NAME provider COMMAND provider_tests)

# Without ADX, the provider passes P-256 to stock.
add_test(NAME provider.portable COMMAND provider_tests)
set_tests_properties(provider.portable PROPERTIES ENVIRONMENT TAUEC_BACKEND=portable)

# The provider as it is built where stock has no binary curves, so that it writes such keys itself.
file(GLOB module_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/provider/*.c)
add_library(provider_no_ec2m MODULE ${module_sources})
set_target_properties(provider_no_ec2m PROPERTIES PREFIX "")
target_compile_definitions(provider_no_ec2m PRIVATE OPENSSL_NO_EC2M=)
target_link_libraries(provider_no_ec2m PRIVATE tauec_static)
add_dependencies(provider_tests provider_no_ec2m)

add_executable(provider_derive_speed derive_speed.c)
target_link_libraries(provider_derive_speed PRIVATE provider_support)
add_dependencies(provider_derive_speed tauec_provider)

tauec_add_valgrind_test(provider.memcheck --leak-check=full --keep-debuginfo=yes
  $<TARGET_FILE:provider_tests> contexts icnr lifetime memory)
