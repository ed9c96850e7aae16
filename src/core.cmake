# The arithmetic core. It sets TAUEC_CORE_OBJECTS, and TAUEC_CORE_TESTING_OBJECTS for the tests.
file(GLOB core_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/field/*.c)
add_library(tauec_core OBJECT ${core_sources})
target_include_directories(tauec_core PUBLIC ${CMAKE_CURRENT_LIST_DIR})
set(TAUEC_CORE_OBJECTS $<TARGET_OBJECTS:tauec_core>)
set(TAUEC_CORE_TESTING_OBJECTS ${TAUEC_CORE_OBJECTS})
