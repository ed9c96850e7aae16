/* The default compression function of SHA-256 (FIPS 180-4, 6.2.2). */
#include <tauec/device.h>

#include "field/word.h"

/* The first 32 bits of the fractional parts of the cube roots of the first 64 primes. */
static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

#ifdef __MSP430__
/* clang carries from the lower register to the upper with a branch. */
TAUEC_NOINLINE uint32_t add(uint32_t a, uint32_t b)
{
    uint16_t low = (uint16_t)a, high = (uint16_t)(a >> 16);

    __asm__("add %2, %0\n\taddc %3, %1"
            : "+&r"(low), "+r"(high)
            : "r"((uint16_t)b), "r"((uint16_t)(b >> 16)));
    return (uint32_t)high << 16 | low;
}

/* Whole registers change places, and the rest is turned bit by bit. */
TAUEC_NOINLINE uint32_t rotate(uint32_t x, unsigned count)
{
    uint16_t low = (uint16_t)(count & 16 ? x >> 16 : x),
             high = (uint16_t)(count & 16 ? x : x >> 16);

    for (count %= 16; count > 0; count--)
        __asm__("bit #1, %0\n\trrc %1\n\trrc %0" : "+r"(low), "+r"(high));
    return (uint32_t)high << 16 | low;
}
#else
TAUEC_INLINE uint32_t add(uint32_t a, uint32_t b)
{
    return a + b;
}

TAUEC_INLINE uint32_t rotate(uint32_t x, unsigned count)
{
    return x >> count | x << (32 - count);
}
#endif

/* The word of the schedule that takes the place of word t - 16. */
static uint32_t next_word(const uint32_t w[16], unsigned t)
{
    const uint32_t early = w[(t + 1) % 16], late = w[(t + 14) % 16];

    return add(add(w[t % 16], rotate(early, 7) ^ rotate(early, 18) ^ early >> 3),
               add(w[(t + 9) % 16], rotate(late, 17) ^ rotate(late, 19) ^ late >> 10));
}

__attribute__((weak)) void tauec_platform_sha256_block(uint32_t state[8], const uint8_t block[64])
{
    uint32_t w[16], v[8];

    for (unsigned i = 0; i < 64; i++)
        ((uint8_t *)w)[i ^ 3] = block[i];
    __builtin_memcpy(v, state, sizeof v);
    for (unsigned t = 0; t < 64; t++) {
        const uint32_t a = v[0], e = v[4];

        if (t >= 16)
            w[t % 16] = next_word(w, t);

        const uint32_t t1 = add(add(add(v[7], rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)),
                                    add(v[6] ^ (e & (v[5] ^ v[6])), round_constants[t])),
                                w[t % 16]);
        const uint32_t t2 =
            add(rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22), (a & v[1]) | (v[2] & (a | v[1])));

        TAUEC_UNROLLED_FOR (unsigned i = 7; i > 0; i--)
            v[i] = v[i - 1];
        v[4] = add(v[4], t1);
        v[0] = add(t1, t2);
    }
    for (unsigned i = 0; i < 8; i++)
        state[i] = add(state[i], v[i]);
    tauec_wipe(w, sizeof w);
    tauec_wipe(v, sizeof v);
}
