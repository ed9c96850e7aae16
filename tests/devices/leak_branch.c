/* A planted leak, which takes the place of the default SHA-256: a loop depends on the data. */
#include <tauec/device.h>

void tauec_platform_sha256_block(uint32_t state[8], const uint8_t block[64])
{
    for (unsigned i = 0; i < 64; i++)
        for (unsigned left = block[i] % 4; left > 0; left--)
            __asm__ volatile("nop");
    state[0] ^= 1;
}
