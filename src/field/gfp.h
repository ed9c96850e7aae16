/* What the code of "field/gfp_impl.h" must know about its prime. scripts/generate writes these. */
#ifndef TAUEC_FIELD_GFP_H
#define TAUEC_FIELD_GFP_H

#include "field/modular.h"

/* An element x is held as xR mod p, where the field's reduction decides R. */
typedef struct {
    tauec_int p;
    uint64_t inverse; /* -1/p mod 2^64 */
    tauec_int one;    /* R mod p */
    tauec_int rrr;    /* R^3 mod p */

    /* For square roots, with p - 1 = 2^two_adicity q for an odd q. */
    unsigned two_adicity;
    tauec_int root_exponent; /* (q - 1)/2 */
    tauec_int root_of_unity; /* an element of order 2^two_adicity */
} tauec_prime_field;

#endif
