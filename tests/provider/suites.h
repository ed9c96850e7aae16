/* The provider's suites, and what they share. */
#ifndef TAUEC_TESTS_PROVIDER_SUITES_H
#define TAUEC_TESTS_PROVIDER_SUITES_H

#include <CUnit/CUnit.h>

#include "support.h"

/* With tauec in front, and without it. */
extern const world *ours, *stock;

/* A curve that we accelerate and that stock has too, binary if it can be. */
#ifdef OPENSSL_NO_EC2M
#define COMMON_CURVE "secp128r2"
#else
#define COMMON_CURVE "sect163k1"
#endif

/* Frees the key when the test ends, which it does at once if the key is NULL. */
EVP_PKEY *keep(EVP_PKEY *key);

/* Names what the following checks are about, for the report of a failure. */
void about(const char *subject);
void check_at(bool holds, const char *condition, const char *file, unsigned line);

#define CHECK(condition) check_at(condition, #condition, __FILE__, __LINE__)
#define TEST(function)                                                                             \
    {                                                                                              \
#function, function                                                                        \
    }

/* The blocks that libcrypto's allocator has handed out and not had back. */
long live_allocations(void);

/* Makes that allocation from now on fail, counting from 1 and only those of tauec's own sources.
 * With -1 none does. Returns how far off the earlier choice still was. */
long fail_our_allocation(long number);

extern CU_TestInfo curve_tests[], key_tests[], context_tests[], icnr_tests[], lifetime_tests[],
    thread_tests[], known_fault_tests[], memory_tests[], param_tests[], contract_tests[],
    newer_tests[], stack_tests[], returning_tests[];

#endif
