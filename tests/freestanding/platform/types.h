/* The types of "protocol/platform.h" for a machine with no C library. Its one hash is SHA-256. */
#ifndef TAUEC_PLATFORM_TYPES_H
#define TAUEC_PLATFORM_TYPES_H

#include <tauec/base.h>

#define TAUEC_MAX_HASH_BYTES 32

/* Its random bytes are the hashes of a counter. */
typedef struct {
    uint32_t counter;
    bool broken;
} tauec_platform;

typedef struct {
    size_t size;
} tauec_hash;

typedef struct {
    uint32_t state[8], len;
    uint8_t block[64];
} tauec_hasher;

typedef tauec_hasher tauec_mac;

#endif
