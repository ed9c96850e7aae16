/* A thin layer over CUnit. A test program is one file of TESTs; harness.c has its main function,
 * which runs them all, or those that its arguments name. */
#ifndef TAUEC_TESTS_HARNESS_H
#define TAUEC_TESTS_HARNESS_H

#include <CUnit/CUnit.h>
#include <string.h>
#include <tauec/tauec.h>

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void)

/* A check that fails ends its test, and names the curve in hand. */
#define CHECK(condition) ((condition) ? test_passed() : test_failed(#condition, __FILE__, __LINE__))
#define CHECK_STATUS(call, expected) test_status(call, expected, #call, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(call, TAUEC_OK)

/* These visit every curve, or those that TAUEC_TEST_CURVES lists by their OpenSSL names. */
#define FOR_EACH_CURVE(curve)                                                                      \
    for (const tauec_curve *curve = NULL; (curve = test_next_curve(curve, false)) != NULL;)
#define FOR_EACH_SIGNING_CURVE(curve)                                                              \
    for (const tauec_curve *curve = NULL; (curve = test_next_curve(curve, true)) != NULL;)

/* A context that lasts for the whole program. */
extern tauec_ctx *test_ctx;

/* Bytes from a generator that restarts with each test. */
void test_random_bytes(uint8_t *out, size_t len);

/* For the macros. */
void test_register(const char *name, void (*run)(void));
void test_passed(void);
_Noreturn void test_failed(const char *what, const char *file, int line);
void test_status(tauec_status got, tauec_status expected, const char *call, const char *file,
                 int line);
const tauec_curve *test_next_curve(const tauec_curve *previous, bool signing);

#endif
