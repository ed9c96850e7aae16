/* The constant-time check.
 *
 * It runs under Valgrind's memcheck with secrets marked as undefined, so a branch or an address
 * that depends on one is reported. All that the random source returns is secret from the start.
 *
 * To cover another scheme, add a C file to this folder with a CASE for each use of a secret. */
#ifndef TAUEC_TESTS_CONSTANT_TIME_CHECK_H
#define TAUEC_TESTS_CONSTANT_TIME_CHECK_H

#include <tauec/tauec.h>

/* What a case runs on. Both keys are secret, and their public halves are not. */
typedef struct {
    tauec_ctx *ctx;
    const tauec_curve *curve;
    const tauec_seckey *key, *other;
} subject;

/* When a case runs. It always runs for each curve and back end. */
enum {
    ALWAYS = 0,
    PRIME_ORDER = 1, /* not on the Oakley curves */
    USES_COMB = 2,   /* twice: with the generator's table, and without it */
    IN_LANES = 4     /* only for the back ends of batches, and in their lanes */
};

#define CASE(name, needs)                                                                          \
    static void name(const subject *s);                                                            \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_case(#name, name, needs);                                                         \
    }                                                                                              \
    static void name(const subject *s)

/* Ends the program unless the condition, which must be public, holds. */
#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
#define REQUIRE_OK(call) REQUIRE((call) == TAUEC_OK)

void mark_secret(const void *data, size_t len);
void mark_public(const void *data, size_t len);

/* Whether any bit is secret. Ask it of a secret result, to show that Valgrind followed the secret
 * all the way there, and of a public result, to show that it was declassified. */
bool is_secret(const void *data, size_t len);

/* For the macros. */
void register_case(const char *name, void (*run)(const subject *), unsigned needs);
void require(bool holds, const char *condition, const char *file, int line);

#endif
