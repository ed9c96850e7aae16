/* A planted leak, which takes the place of the default SHA-256: one address depends on the data. */
#include <tauec/device.h>

void tauec_platform_sha256_block(uint32_t state[8], const uint8_t block[64])
{
    static const volatile uint8_t table[256] = {1};

    for (unsigned i = 0; i < 64; i++)
        state[i % 8] ^= table[block[i]] | 0x10;
}
