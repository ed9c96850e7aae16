/* Times any public-key encryption scheme, given its two directions. An operation names the scheme
 * as its `detail`, and one of the two tasks below as its `library`. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_CIPHER_H
#define TAUEC_BENCH_SPEED_OPERATIONS_CIPHER_H

#include "speed/operations/inputs.h"

/* Encrypts to, or decrypts with, key i. *out_len is the buffer's size on entry, and the result's on
 * return. */
typedef bool bench_direction(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                             size_t in_len);

typedef struct {
    /* Makes the keys in the setup's arena, and says how much room a ciphertext needs. */
    void *(*open)(const bench_setup *setup, size_t *room);
    bench_direction *encrypt, *decrypt;
} bench_cipher;

extern const bench_task bench_encrypt_task, bench_decrypt_task;

#endif
