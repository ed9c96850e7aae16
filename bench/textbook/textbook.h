/* Textbook public-key encryption on prime curves of cofactor 1, FOR STUDY ONLY.
 *
 * Both schemes let anyone alter a plaintext through its ciphertext, and neither is constant-time.
 * They are no part of the library. Use ECIES to protect anything.
 *
 * A message is padded with the byte 80 and then zeros to a whole number of blocks. Each block
 * becomes the compressed point kG, for a fresh k, followed by the block masked with kQ. */
#ifndef TAUEC_BENCH_TEXTBOOK_H
#define TAUEC_BENCH_TEXTBOOK_H

#include "curve/group.h"

typedef struct {
    size_t (*block_size)(const tauec_curve *c);
    size_t (*masked_size)(const tauec_curve *c);
    /* False if this shared point cannot serve as a mask; the caller then draws another. */
    bool (*mask)(const tauec_group *g, uint8_t *out, const uint8_t *block,
                 const tauec_affine *shared);
    /* False if `in` is no masked block. */
    bool (*unmask)(const tauec_group *g, uint8_t *block, const uint8_t *in,
                   const tauec_affine *shared);
} textbook_scheme;

/* ElGamal: the block is embedded in a point M, and sent as M + kQ. */
extern const textbook_scheme textbook_elgamal;

/* Menezes and Vanstone: the block's halves are sent as m1 x(kQ) and m2 y(kQ). */
extern const textbook_scheme textbook_menezes_vanstone;

typedef struct {
    const tauec_group *group;
    const tauec_table *comb; /* filled for the generator, or NULL */
} textbook_domain;

typedef struct {
    tauec_int secret;
    tauec_affine public;
} textbook_key;

bool textbook_suits(const tauec_curve *c);

/* False if the random source fails, as for textbook_encrypt. */
bool textbook_keygen(const textbook_domain *domain, textbook_key *key);

size_t textbook_ciphertext_size(const textbook_scheme *scheme, const tauec_curve *c, size_t len);

/* Writes textbook_ciphertext_size bytes. */
bool textbook_encrypt(const textbook_scheme *scheme, const textbook_domain *domain, uint8_t *out,
                      const tauec_affine *recipient, const uint8_t *message, size_t len);

/* `out` has room for len bytes. False if the ciphertext is malformed. */
bool textbook_decrypt(const textbook_scheme *scheme, const tauec_group *g, uint8_t *out,
                      size_t *out_len, const tauec_int *secret, const uint8_t *in, size_t len);

/* What the schemes share. A compressed point (SEC 1, 2.3.3) takes 1 + field_bytes. */

void textbook_write_point(const tauec_group *g, uint8_t *out, const tauec_affine *p);
bool textbook_read_point(const tauec_group *g, tauec_affine *p, const uint8_t *in);

/* The most whole bytes whose value is always below the field's prime. */
size_t textbook_element_room(const tauec_curve *c);

#endif
