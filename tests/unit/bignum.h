/* libcrypto's BIGNUM as a reference for modular arithmetic, and operands that strain carries. */
#ifndef TAUEC_TESTS_BIGNUM_H
#define TAUEC_TESTS_BIGNUM_H

#include "field/modular.h"

#include <openssl/bn.h>

/* operation(a, b) mod m, for BN_mod_add, BN_mod_sub or BN_mod_mul. a and b may exceed m. */
typedef int bignum_operation(BIGNUM *r, const BIGNUM *a, const BIGNUM *b, const BIGNUM *m,
                             BN_CTX *ctx);
tauec_int reference(bignum_operation *operation, tauec_int a, tauec_int b, const tauec_modulus *m);

/* 1/a, or 0 if a = 0. */
tauec_int reference_inverse(tauec_int a, const tauec_modulus *m);

/* A square root of a, or a itself if it has none. */
tauec_int reference_root(tauec_int a, const tauec_modulus *m);

/* The big-endian number in `in`, mod m. */
tauec_int reference_from_bytes(const uint8_t *in, size_t len, const tauec_modulus *m);

/* Any number whose words are mostly extreme, or next to m's own. */
tauec_int edge_words(const tauec_modulus *m);

/* A residue that is next to 0, m, m/2 or a power of two, or else made of such words. */
tauec_int edge_residue(const tauec_modulus *m);

bool ints_equal(tauec_int a, tauec_int b);

#endif
