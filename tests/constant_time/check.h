/* The cases of the constant-time check. "judge.h" has the two ways to find that a branch or an
 * address in one depends on a secret. All that the random source returns is secret from the start.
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
    IN_LANES = 4,    /* only for the back ends of batches, and in their lanes */
    PLANTED = 8      /* only to show that its leak is caught */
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

/* These show that the secret was followed all the way to a secret result, and that a public one was
 * declassified. */
#define REQUIRE_SECRET(data, len) REQUIRE(secrecy_is(true, data, len))
#define REQUIRE_PUBLIC(data, len) REQUIRE(secrecy_is(false, data, len))

/* A judge may change the value of what is marked secret. A key's public half stays as it is. */
void mark_secret(void *data, size_t len);
void mark_secret_key(const tauec_seckey *key);
void mark_public(void *data, size_t len);

/* Nothing is judged from exempt(true) to exempt(false). */
void exempt(bool on);

/* For the macros. */
void register_case(const char *name, void (*run)(const subject *), unsigned needs);
bool secrecy_is(bool secret, const void *data, size_t len);
void require(bool holds, const char *condition, const char *file, int line);

#endif
