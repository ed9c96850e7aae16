# Memcheck repeats tests/unit/test_ecies.c on one curve of each kind.

tauec_add_valgrind_test(memcheck.ecies
  --leak-check=full --errors-for-leak-kinds=definite,indirect $<TARGET_FILE:test_ecies>)
set_tests_properties(memcheck.ecies PROPERTIES
  ENVIRONMENT "TAUEC_TEST_CURVES=sect163k1 c2pnb176v1 secp112r2 Oakley-EC2N-3")
