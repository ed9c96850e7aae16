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
get_target_property(module_sources tauec_provider SOURCES)
add_library(provider_no_ec2m MODULE ${module_sources})
set_target_properties(provider_no_ec2m PROPERTIES PREFIX "")
target_compile_definitions(provider_no_ec2m PRIVATE OPENSSL_NO_EC2M=)
target_include_directories(provider_no_ec2m PRIVATE
  $<TARGET_PROPERTY:tauec_provider,INCLUDE_DIRECTORIES>)
target_link_libraries(provider_no_ec2m PRIVATE tauec_static)
target_link_options(provider_no_ec2m PRIVATE $<TARGET_PROPERTY:tauec_provider,LINK_OPTIONS>)
add_dependencies(provider_tests provider_no_ec2m)

# A host program, and the same with OpenSSL built in.
add_executable(provider_guest guest.c)
target_link_libraries(provider_guest PRIVATE provider_support OpenSSL::SSL Threads::Threads)
target_compile_definitions(provider_guest PRIVATE OPENSSL_SUPPRESS_DEPRECATED)
add_dependencies(provider_tests provider_guest)

get_filename_component(openssl_libs ${OPENSSL_CRYPTO_LIBRARY} DIRECTORY)
set(TAUEC_STATIC_OPENSSL FALSE CACHE INTERNAL "")
if(EXISTS ${openssl_libs}/libcrypto.a)
  set(TAUEC_STATIC_OPENSSL TRUE CACHE INTERNAL "")
  add_executable(provider_guest_static guest.c $<TARGET_OBJECTS:provider_support>)
  target_include_directories(provider_guest_static SYSTEM PRIVATE ${OPENSSL_INCLUDE_DIR})
  target_link_libraries(provider_guest_static PRIVATE
    ${openssl_libs}/libssl.a ${openssl_libs}/libcrypto.a Threads::Threads ${CMAKE_DL_LIBS})
  target_compile_definitions(provider_guest_static PRIVATE OPENSSL_SUPPRESS_DEPRECATED)
  add_dependencies(provider_tests provider_guest_static)
endif()

add_executable(provider_derive_speed derive_speed.c)
target_link_libraries(provider_derive_speed PRIVATE provider_support)
add_dependencies(provider_derive_speed tauec_provider)

tauec_add_valgrind_test(provider.memcheck --leak-check=full --keep-debuginfo=yes
  $<TARGET_FILE:provider_tests> contexts contracts icnr lifetime memory newer)
