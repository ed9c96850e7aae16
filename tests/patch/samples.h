/* Awkward scalars and points for one curve. In each list, the hooks serve those before the entry
 * marked as the first that they decline. */
#ifndef TAUEC_TESTS_PATCH_SAMPLES_H
#define TAUEC_TESTS_PATCH_SAMPLES_H

#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/ec.h>

enum {
    K_RANDOM,
    K_OTHER,
    K_ZERO,
    K_ONE,
    K_BELOW_ORDER,
    K_ORDER,
    K_ABOVE_ORDER,
    K_WIDEST, /* all ones, in as many 64-bit words as the order has */
    K_TOO_WIDE,
    K_NEGATIVE,
    K_COUNT,
    K_FIRST_DECLINED = K_TOO_WIDE
};

enum {
    P_RANDOM,
    P_GENERATOR,
    P_MINUS_GENERATOR,
    P_INFINITY,
    P_ORDER_TWO,
    P_RANDOM_PLUS_ORDER_TWO,
    P_OUTSIDE, /* a random point of the curve that is outside the subgroup */
    P_OFF_CURVE,
    P_COUNT,
    P_FIRST_DECLINED = P_ORDER_TWO
};

typedef struct {
    const char *name;
    EC_GROUP *group;
    BIGNUM *k[K_COUNT];
    EC_POINT *p[P_COUNT];
} samples;

/* It uses OpenSSL's own arithmetic only. */
void samples_init(samples *s, int nid);
void samples_release(samples *s);

#endif
