/* A platform for the tests: SHA-256 (FIPS 180-4), HMAC (RFC 2104) and predictable randomness. */
#include "protocol/platform.h"

#include "field/word.h"

/* The first 32 bits after the point of the square or the cube root of a prime below 2^9. */
static uint32_t root_fraction(unsigned prime, unsigned degree)
{
    uint64_t root = 0;

    for (int bit = 35; bit >= 0; bit--) {
        uint64_t trial = root | (uint64_t)1 << bit, low = trial, high = 0;

        for (unsigned i = 1; i < degree; i++) {
            uint64_t carry = 0;

            low = tauec_mul_add(low, trial, 0, &carry);
            high = high * trial + carry;
        }
        if (high >> 32 * (degree - 2) < prime)
            root = trial;
    }
    return (uint32_t)root;
}

static uint32_t initial[8], constants[64];

static void compute_constants(void)
{
    for (unsigned number = 2, count = 0; count < 64; number++) {
        unsigned divisor = 2;

        while (number % divisor != 0)
            divisor++;
        if (divisor < number)
            continue;
        if (count < 8)
            initial[count] = root_fraction(number, 2);
        constants[count++] = root_fraction(number, 3);
    }
}

static uint32_t rotate(uint32_t x, unsigned n)
{
    return x >> n | x << (32 - n);
}

static void compress(tauec_hasher *h)
{
    uint32_t w[64] = {0}, v[8];

    for (unsigned i = 0; i < 64; i++)
        w[i / 4] = w[i / 4] << 8 | h->block[i];
    for (unsigned i = 16; i < 64; i++)
        w[i] = w[i - 16] + (rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3) +
               w[i - 7] + (rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10);
    __builtin_memcpy(v, h->state, sizeof v);
    for (unsigned i = 0; i < 64; i++) {
        uint32_t t1 = v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) +
                      ((v[4] & v[5]) ^ (~v[4] & v[6])) + constants[i] + w[i];
        uint32_t t2 = (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) +
                      ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));

        for (unsigned j = 7; j > 0; j--)
            v[j] = v[j - 1];
        v[4] += t1;
        v[0] = t1 + t2;
    }
    for (unsigned i = 0; i < 8; i++)
        h->state[i] += v[i];
}

tauec_status tauec_sha256(tauec_platform *platform, const tauec_hash **hash)
{
    static const tauec_hash sha256 = {32};

    (void)platform;
    *hash = &sha256;
    return TAUEC_OK;
}

size_t tauec_hash_size(const tauec_hash *hash)
{
    return hash->size;
}

void tauec_hasher_start(tauec_hasher *hasher, const tauec_hash *hash)
{
    (void)hash;
    if (constants[0] == 0)
        compute_constants();
    __builtin_memcpy(hasher->state, initial, sizeof initial);
    hasher->len = 0;
}

void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        hasher->block[hasher->len++ % 64] = data[i];
        if (hasher->len % 64 == 0)
            compress(hasher);
    }
}

tauec_status tauec_hasher_finish(tauec_hasher *hasher, uint8_t *digest)
{
    const uint64_t bits = (uint64_t)8 * hasher->len;

    tauec_hasher_add(hasher, &(uint8_t){0x80}, 1);
    while (hasher->len % 64 != 56)
        tauec_hasher_add(hasher, &(uint8_t){0}, 1);
    for (int shift = 56; shift >= 0; shift -= 8)
        tauec_hasher_add(hasher, &(uint8_t){(uint8_t)(bits >> shift)}, 1);
    for (unsigned i = 0; i < 32; i++)
        digest[i] = (uint8_t)(hasher->state[i / 4] >> (24 - i % 4 * 8));
    return TAUEC_OK;
}

void tauec_hasher_release(tauec_hasher *hasher)
{
    tauec_wipe(hasher, sizeof *hasher);
}

tauec_status tauec_mac_init(tauec_mac *mac, tauec_platform *platform, const tauec_hash *hash)
{
    (void)mac, (void)platform, (void)hash;
    return TAUEC_OK;
}

static void start_keyed(tauec_mac *mac, tauec_span key, uint8_t pad)
{
    tauec_hasher_start(mac, NULL);
    for (size_t i = 0; i < 64; i++)
        tauec_hasher_add(mac, &(uint8_t){i < key.len ? key.data[i] ^ pad : pad}, 1);
}

tauec_status tauec_hmac(tauec_mac *mac, uint8_t *out, tauec_span key, const tauec_span *pieces,
                        size_t count)
{
    uint8_t inner[32];

    start_keyed(mac, key, 0x36);
    tauec_hasher_add_all(mac, pieces, count);
    TAUEC_TRY(tauec_hasher_finish(mac, inner));
    start_keyed(mac, key, 0x5c);
    tauec_hasher_add(mac, inner, sizeof inner);
    return tauec_hasher_finish(mac, out);
}

void tauec_mac_release(tauec_mac *mac)
{
    tauec_hasher_release(mac);
}

tauec_status tauec_random(tauec_platform *platform, void *out, size_t len, bool secret)
{
    uint8_t *bytes = out, block[32];
    tauec_hasher hasher;

    (void)secret;
    for (size_t i = 0; i < len; i++) {
        if (i % sizeof block == 0) {
            platform->counter++;
            tauec_hasher_start(&hasher, NULL);
            tauec_hasher_add(&hasher, (uint8_t *)&platform->counter, sizeof platform->counter);
            TAUEC_TRY(tauec_hasher_finish(&hasher, block));
        }
        bytes[i] = block[i % sizeof block];
    }
    return platform->broken ? TAUEC_ERR_RANDOM : TAUEC_OK;
}
