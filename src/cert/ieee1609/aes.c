#include "cert/ieee1609/aes.h"

tauec_status tauec_dot2_davies_meyer(tauec_ctx *ctx, uint8_t (*blocks)[TAUEC_DOT2_BLOCK],
                                     size_t count, const uint8_t key[TAUEC_DOT2_BLOCK])
{
    uint8_t encrypted[TAUEC_DOT2_BLOCK] = {0};
    EVP_CIPHER *aes;
    int len;

    TAUEC_TRY(tauec_fetch_aes(&ctx->platform, &aes));

    EVP_CIPHER_CTX *state = EVP_CIPHER_CTX_new();

    if (state == NULL)
        return TAUEC_ERR_MEMORY;

    bool ok = EVP_EncryptInit_ex2(state, aes, key, NULL, NULL);

    for (size_t i = 0; ok && i < count; i++) {
        ok = EVP_EncryptUpdate(state, encrypted, &len, blocks[i], TAUEC_DOT2_BLOCK);
        for (size_t j = 0; j < TAUEC_DOT2_BLOCK; j++)
            blocks[i][j] ^= encrypted[j];
    }
    EVP_CIPHER_CTX_free(state);
    tauec_wipe(encrypted, sizeof encrypted);
    return ok ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}
