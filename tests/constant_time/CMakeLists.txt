# The constant-time check. Every C file here is part of one program; check.h says how to add one.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(VALGRIND_INCLUDE_DIR)
  add_executable(constant_time ${sources})
  target_include_directories(constant_time PRIVATE ${VALGRIND_INCLUDE_DIR})
  target_link_libraries(constant_time PRIVATE tauec_unchecked)
  target_link_options(constant_time PRIVATE
    LINKER:--wrap=RAND_priv_bytes_ex,--wrap=EVP_CipherUpdate)
  set_target_properties(constant_time PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

# The portable and the emulated back ends are slow under Valgrind, so only the long tests give them
# the larger curves.
if(NOT TAUEC_CHECK_EVERY_CURVE)
  set(max_bits 256)
endif()
tauec_add_valgrind_test(constant_time.accelerated $<TARGET_FILE:constant_time> accelerated)
tauec_add_valgrind_test(constant_time.portable $<TARGET_FILE:constant_time> portable ${max_bits})
tauec_add_valgrind_test(constant_time.batches $<TARGET_FILE:constant_time> batches ${max_bits})

# Here errors are wanted, and the program's own exit status says whether they came.
tauec_add_valgrind_test(constant_time.planted_leaks
  --error-exitcode=0 $<TARGET_FILE:constant_time> planted-leaks)

add_subdirectory(trace)
