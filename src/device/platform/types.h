/* The types of "protocol/platform.h" on a device. */
#ifndef TAUEC_PLATFORM_TYPES_H
#define TAUEC_PLATFORM_TYPES_H

#include <tauec/base.h>

#define TAUEC_MAX_HASH_BYTES 32

/* The board's functions need no state, so the pointer is NULL. */
typedef struct tauec_platform tauec_platform;

typedef struct tauec_hash tauec_hash;

typedef struct {
    const tauec_hash *hash;
    uint32_t state[8];
    size_t blocks, used; /* whole blocks so far, and bytes in the next */
    uint8_t block[64];
} tauec_hasher;

typedef tauec_hasher tauec_mac;

/* A hash that pads with a one bit, zeros and the length in bits. */
struct tauec_hash {
    uint8_t size, block_size, length_size;
    const uint32_t *initial;
    void (*compress)(uint32_t state[8], const uint8_t *block);
    bool big_endian_words; /* or else the state is the digest's bytes */
};

/* SHA-256, and Zigbee's AES-MMO for fewer than 2^13 bytes. */
extern const tauec_hash tauec_hash_sha256, tauec_hash_mmo;

#endif
