#include "protocol/kdf.h"

#include "field/word.h"

tauec_status tauec_kdf(tauec_hasher *hasher, uint8_t *out, size_t out_len, const tauec_hash *hash,
                       uint32_t counter, const tauec_span *z, size_t count, const uint8_t *info,
                       size_t info_len)
{
    const size_t size = tauec_hash_size(hash);
    tauec_status status = TAUEC_OK;
    uint8_t block[TAUEC_MAX_HASH_BYTES];

    for (; out_len > 0; counter++) {
        const uint8_t counter_bytes[] = {(uint8_t)(counter >> 24), (uint8_t)(counter >> 16),
                                         (uint8_t)(counter >> 8), (uint8_t)counter};
        size_t len = out_len < size ? out_len : size;

        tauec_hasher_start(hasher, hash);
        tauec_hasher_add_all(hasher, z, count);
        tauec_hasher_add(hasher, counter_bytes, sizeof counter_bytes);
        tauec_hasher_add(hasher, info, info_len);
        if ((status = tauec_hasher_finish(hasher, block)) != TAUEC_OK)
            break;
        __builtin_memcpy(out, block, len);
        out += len;
        out_len -= len;
    }
    tauec_wipe(block, sizeof block);
    return status;
}
