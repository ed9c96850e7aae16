/* "protocol/platform.h" on the board's functions. No hash can fail. */
#include "protocol/platform.h"

#include <tauec/device.h>

#include "field/word.h"

#define INNER_PAD 0x36
#define OUTER_PAD 0x5c

/* The first 32 bits of the fractional parts of the square roots of the first eight primes. */
static const uint32_t sha256_initial[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                           0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

const tauec_hash tauec_hash_sha256 = {32, 64, 8, sha256_initial, tauec_platform_sha256_block, true};

tauec_status tauec_random(tauec_platform *platform, void *out, size_t len, bool secret)
{
    (void)platform;
    (void)secret;
    return tauec_platform_random(out, len) ? TAUEC_OK : TAUEC_ERR_RANDOM;
}

tauec_status tauec_sha256(tauec_platform *platform, const tauec_hash **hash)
{
    (void)platform;
    *hash = &tauec_hash_sha256;
    return TAUEC_OK;
}

size_t tauec_hash_size(const tauec_hash *hash)
{
    return hash->size;
}

void tauec_hasher_start(tauec_hasher *hasher, const tauec_hash *hash)
{
    hasher->hash = hash;
    hasher->blocks = hasher->used = 0;
    __builtin_memcpy(hasher->state, hash->initial, hash->size);
}

static void put(tauec_hasher *hasher, uint8_t byte)
{
    hasher->block[hasher->used++] = byte;
    if (hasher->used == hasher->hash->block_size) {
        hasher->hash->compress(hasher->state, hasher->block);
        hasher->used = 0;
        hasher->blocks++;
    }
}

void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    while (len-- > 0)
        put(hasher, *data++);
}

static void finish(tauec_hasher *hasher, uint8_t *digest)
{
    const tauec_hash *hash = hasher->hash;
    const uint64_t bits = (uint64_t)(hasher->blocks * hash->block_size + hasher->used) << 3;

    put(hasher, 0x80);
    while (hasher->used + hash->length_size != hash->block_size)
        put(hasher, 0);
    for (unsigned i = hash->length_size; i-- > 0;)
        put(hasher, ((const uint8_t *)&bits)[i]);
    for (unsigned i = 0; i < hash->size; i++)
        digest[i] = ((const uint8_t *)hasher->state)[hash->big_endian_words ? i ^ 3 : i];
}

tauec_status tauec_hasher_finish(tauec_hasher *hasher, uint8_t *digest)
{
    finish(hasher, digest);
    return TAUEC_OK;
}

void tauec_hasher_release(tauec_hasher *hasher)
{
    tauec_wipe(hasher, sizeof *hasher);
}

void tauec_device_sha256(uint8_t digest[32], const uint8_t *data, size_t data_len)
{
    tauec_hasher hasher;

    tauec_hasher_start(&hasher, &tauec_hash_sha256);
    tauec_hasher_add(&hasher, data, data_len);
    finish(&hasher, digest);
    tauec_hasher_release(&hasher);
}

tauec_status tauec_mac_init(tauec_mac *mac, tauec_platform *platform, const tauec_hash *hash)
{
    (void)platform;
    mac->hash = hash;
    return TAUEC_OK;
}

static void start_keyed(tauec_mac *mac, tauec_span key, uint8_t pad)
{
    tauec_hasher_start(mac, mac->hash);
    for (size_t i = 0; i < mac->hash->block_size; i++)
        put(mac, pad ^ (i < key.len ? key.data[i] : 0));
}

/* No protocol has a key longer than a block. */
tauec_status tauec_hmac(tauec_mac *mac, uint8_t *out, tauec_span key, const tauec_span *pieces,
                        size_t count)
{
    uint8_t inner[TAUEC_MAX_HASH_BYTES];

    if (key.len > mac->hash->block_size)
        return TAUEC_ERR_ARGUMENT;
    start_keyed(mac, key, INNER_PAD);
    tauec_hasher_add_all(mac, pieces, count);
    finish(mac, inner);
    start_keyed(mac, key, OUTER_PAD);
    tauec_hasher_add(mac, inner, mac->hash->size);
    finish(mac, out);
    tauec_wipe(inner, sizeof inner);
    return TAUEC_OK;
}

void tauec_mac_release(tauec_mac *mac)
{
    tauec_hasher_release(mac);
}
