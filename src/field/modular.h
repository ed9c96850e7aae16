/* Arithmetic modulo an odd number chosen at run time: a group's order, or its field's prime.
 *
 * Operands and results are ordinary residues below the modulus unless a function says otherwise.
 * Results may alias operands. The _vartime functions take public values only. The others leave
 * their temporaries on the stack: after a run of them on secrets, call tauec_wipe_stack. */
#ifndef TAUEC_FIELD_MODULAR_H
#define TAUEC_FIELD_MODULAR_H

#include "field/int.h"

typedef struct {
    tauec_int value;
    tauec_int rr;     /* R^2 mod value, where R = 2^(64 words) */
    uint64_t inverse; /* -1/value mod 2^64 */
    unsigned bits, words;
} tauec_modulus;

/* r = a mod m, for any a. */
void tauec_mod_reduce(const tauec_modulus *m, tauec_int *r, const tauec_int *a);

/* The same for a below 2^bits, where bits <= 64 TAUEC_WORDS is public. It is several times faster
 * when bits is close to the modulus's length, as for a coordinate or a truncated digest. */
void tauec_mod_reduce_bits(const tauec_modulus *m, tauec_int *r, const tauec_int *a, unsigned bits);

/* r = the big-endian number in `in`, of any length, mod m. */
void tauec_mod_from_bytes(const tauec_modulus *m, tauec_int *r, const uint8_t *in, size_t len);

void tauec_mod_add(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b);
void tauec_mod_sub(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b);
void tauec_mod_neg(const tauec_modulus *m, tauec_int *r, const tauec_int *a);
void tauec_mod_mul(const tauec_modulus *m, tauec_int *r, const tauec_int *a, const tauec_int *b);

/* r = 1/a modulo a prime m, or 0 if a = 0. */
void tauec_mod_inv(const tauec_modulus *m, tauec_int *r, const tauec_int *a);
void tauec_mod_inv_vartime(const tauec_modulus *m, tauec_int *r, const tauec_int *a);

/* r[i] = 1/a[i] with one inversion in all, which may take variable time if all are public. No a[i]
 * is 0, and r does not overlap a. */
void tauec_mod_inv_many(const tauec_modulus *m, tauec_int *r, const tauec_int *a, size_t count,
                        bool vartime);

#endif
