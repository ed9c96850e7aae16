/* A user's program, which is both C and C++. */
#include <stdio.h>

#include <tauec/tauec.h>

int main(void)
{
    const uint8_t message[] = "hello";
    uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
    size_t sig_len = sizeof(sig);
    tauec_ctx *ctx = NULL;
    tauec_seckey *key = NULL;
    tauec_status status = tauec_ctx_new(&ctx, NULL, NULL);

    if (status == TAUEC_OK)
        status = tauec_seckey_generate(ctx, &key, tauec_curve_find("K-283"));
    if (status == TAUEC_OK)
        status = tauec_ecdsa_sign(ctx, sig, &sig_len, key, message, sizeof(message), NULL, 0);
    if (status == TAUEC_OK)
        status = tauec_ecdsa_verify(ctx, tauec_seckey_public(key), sig, sig_len, message,
                                    sizeof(message), NULL, 0);
    puts(tauec_status_name(status));
    tauec_seckey_free(key);
    tauec_ctx_free(ctx);
    return status != TAUEC_OK;
}
