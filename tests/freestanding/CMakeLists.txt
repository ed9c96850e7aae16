# The protocols on a platform of the tests' own, with no header but the compiler's.
# tests/full/freestanding builds the same for a microcontroller.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=include
  OUTPUT_VARIABLE compiler_headers OUTPUT_STRIP_TRAILING_WHITESPACE)

file(GLOB protocol_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/protocol/*.c)
add_executable(freestanding_protocols protocols.c platform.c ${protocol_sources} ${TAUEC_CORE_OBJECTS})
target_include_directories(freestanding_protocols PRIVATE
  . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_compile_options(freestanding_protocols PRIVATE
  -ffreestanding -nostdinc "SHELL:-isystem ${compiler_headers}")
add_test(NAME freestanding COMMAND freestanding_protocols)
