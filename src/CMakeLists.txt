# The library, shared and static, and a second build of it for the tests.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS protocol/*.c platform/*.c api/*.c cert/*.c ecies/*.c pla/*.c
  ossl/keys/*.c)
find_package(Threads REQUIRED)

function(tauec_add_objects name)
  add_library(${name} OBJECT ${library_sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${name} PRIVATE TAUEC_VERSION="${PROJECT_VERSION}")
  target_compile_options(${name} PRIVATE -fno-semantic-interposition)
  target_link_libraries(${name} PRIVATE OpenSSL::Crypto)
endfunction()

# The arguments after `type` are the library's objects.
function(tauec_add_library name type)
  add_library(${name} ${type} ${ARGN})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${name} PUBLIC OpenSSL::Crypto PRIVATE ${CMAKE_THREAD_LIBS_INIT})
  if(type STREQUAL SHARED)
    target_link_options(${name} PRIVATE LINKER:-Bsymbolic-functions)
  endif()
endfunction()

tauec_add_objects(tauec_objects)
tauec_add_library(tauec SHARED $<TARGET_OBJECTS:tauec_objects> ${TAUEC_CORE_OBJECTS})
tauec_add_library(tauec_static STATIC $<TARGET_OBJECTS:tauec_objects> ${TAUEC_CORE_OBJECTS})
set_target_properties(tauec PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
set_target_properties(tauec_static PROPERTIES OUTPUT_NAME tauec)
add_library(tauec::tauec ALIAS tauec)
add_library(tauec::tauec_static ALIAS tauec_static)

install(TARGETS tauec tauec_static EXPORT tauec)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/tauec TYPE INCLUDE PATTERN device.h EXCLUDE)

# The tests' builds have the same optimisation, tell Valgrind what becomes public, and emulate the
# back ends that a CPU may lack. The static ones let a test use the internal headers. Checking a
# contract branches on secrets, so the constant-time test has a build that checks none.
if(TAUEC_BUILD_TESTS)
  tauec_add_objects(tauec_testing_objects)
  target_compile_definitions(tauec_testing_objects PRIVATE TAUEC_VALGRIND)
  set(testing_objects $<TARGET_OBJECTS:tauec_testing_objects>)
  tauec_add_library(tauec_testing STATIC ${testing_objects} ${TAUEC_CORE_TESTING_OBJECTS})
  tauec_add_library(tauec_testing_shared SHARED ${testing_objects} ${TAUEC_CORE_TESTING_OBJECTS})
  tauec_add_library(tauec_unchecked STATIC ${testing_objects} ${TAUEC_CORE_EMULATED_OBJECTS})
  target_include_directories(tauec_testing INTERFACE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(tauec_unchecked INTERFACE ${PROJECT_SOURCE_DIR}/src)
endif()
