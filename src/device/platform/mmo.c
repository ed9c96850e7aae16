/* AES-MMO, Zigbee's hash (the Zigbee Specification, B.6). */
#include <tauec/device.h>

#include "field/word.h"
#include "protocol/platform.h"

/* From here on the padding is another, which no Zigbee message needs. */
#define LIMIT 8192

/* chain = AES(key chain, block) xor block */
static void compress(uint32_t state[8], const uint8_t *block)
{
    uint8_t *chain = (uint8_t *)state, encrypted[16];

    tauec_platform_aes128(encrypted, chain, block);
    for (unsigned i = 0; i < 16; i++)
        chain[i] = encrypted[i] ^ block[i];
    tauec_wipe(encrypted, sizeof encrypted);
}

const tauec_hash tauec_hash_mmo = {16, 16, 2, (const uint32_t[4]){0}, compress, false};

tauec_status tauec_device_zigbee_hash(uint8_t digest[16], const uint8_t *data, size_t data_len)
{
    tauec_hasher hasher;

    if (data_len >= LIMIT)
        return TAUEC_ERR_MESSAGE_LENGTH;
    tauec_hasher_start(&hasher, &tauec_hash_mmo);
    tauec_hasher_add(&hasher, data, data_len);

    const tauec_status status = tauec_hasher_finish(&hasher, digest);

    tauec_hasher_release(&hasher);
    return status;
}
