/* RSA keys to compare curves with, sized as in NIST SP 800-57. */
#ifndef TAUEC_BENCH_RSA_KEY_H
#define TAUEC_BENCH_RSA_KEY_H

#include "speed/operations/evp.h"

/* The RSA modulus that is as strong as a prime curve of 160, 224, 256, 384, 512 or 521 bits. For
 * other curves, 0. */
unsigned lab_rsa_bits(const tauec_curve *curve);

/* A key of that size for the setup's curve, in its arena; or NULL. Its primes are no secret: they
 * are fixed, because finding the largest takes minutes. */
EVP_PKEY *lab_rsa_key(const bench_setup *setup);

#endif
