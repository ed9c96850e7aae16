file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(test_core ${sources} ${TAUEC_CORE_TESTING_OBJECTS})
target_include_directories(test_core PRIVATE $<TARGET_PROPERTY:tauec_core,INCLUDE_DIRECTORIES>)
add_test(NAME core COMMAND test_core)
