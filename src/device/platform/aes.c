/* The default AES-128 (FIPS 197). It has no table: the S-box is computed, on all the bytes of a
 * limb at once. */
#include <tauec/device.h>

#include "field/word.h"

#define ONES (TAUEC_TRUE / 0xff) /* 1 in each byte */

/* All ones in the bytes whose lowest bit is set. */
static tauec_limb where_odd(tauec_limb x)
{
    x &= ONES;
    return tauec_barrier(x << 8) - x;
}

static tauec_limb times_x(tauec_limb a)
{
    return (a & 0x7f * ONES) << 1 ^ (where_odd(a >> 7) & 0x1b * ONES);
}

static tauec_limb multiply(tauec_limb a, tauec_limb b)
{
    tauec_limb product = 0;

    for (unsigned i = 0; i < 8; i++, a = times_x(a), b >>= 1)
        product ^= a & where_odd(b);
    return product;
}

/* The inverse a^254, and then the affine map. */
static tauec_limb substitute(tauec_limb a)
{
    const tauec_limb a2 = multiply(a, a), a3 = multiply(a2, a), a6 = multiply(a3, a3);
    const tauec_limb a12 = multiply(a6, a6);
    tauec_limb power = multiply(a12, a3), sum = 0x63 * ONES;

    for (unsigned i = 0; i < 4; i++)
        power = multiply(power, power);
    power = multiply(multiply(power, a12), a2);
    for (unsigned i = 0; i < 5; i++, power = (power & 0x7f * ONES) << 1 | (power >> 7 & ONES))
        sum ^= power;
    return sum;
}

static void mix_column(uint8_t *column)
{
    const uint8_t first = column[0], all = column[0] ^ column[1] ^ column[2] ^ column[3];

    for (unsigned i = 0; i < 4; i++)
        column[i] ^= all ^ (uint8_t)times_x(column[i] ^ (i < 3 ? column[i + 1] : first));
}

__attribute__((weak)) void tauec_platform_aes128(uint8_t out[16], const uint8_t key[16],
                                                 const uint8_t in[16])
{
    /* What a round substitutes: the state, and the round key's last column, rotated. */
    tauec_limb boxed[20 / sizeof(tauec_limb)], constant = 1;
    uint8_t *bytes = (uint8_t *)boxed, round_key[16];

    for (unsigned i = 0; i < 16; i++) {
        round_key[i] = key[i];
        out[i] = in[i] ^ key[i];
    }
    for (unsigned round = 1; round <= 10; round++, constant = times_x(constant)) {
        for (unsigned i = 0; i < 20; i++)
            bytes[i] = i < 16 ? out[5 * i % 16] : round_key[12 + (i + 1) % 4];
        for (unsigned i = 0; i < sizeof boxed / sizeof *boxed; i++)
            boxed[i] = substitute(boxed[i]);
        for (unsigned i = 0; i < 16 && round < 10; i += 4)
            mix_column(bytes + i);
        bytes[16] ^= (uint8_t)constant;
        for (unsigned i = 0; i < 16; i++) {
            round_key[i] ^= i < 4 ? bytes[16 + i] : round_key[i - 4];
            out[i] = bytes[i] ^ round_key[i];
        }
    }
    tauec_wipe(boxed, sizeof boxed);
    tauec_wipe(round_key, sizeof round_key);
}
