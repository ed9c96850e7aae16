/* Input: a curve, a format, and a signature.
 *
 * Its parsing must agree with libcrypto's strict one, a batch must give the verdict of a single
 * verification, and only the signature that was made, or its mirror image, may verify. */
#include <openssl/ec.h>

#include "support.h"

#define MESSAGE TEXT("a message")

static tauec_seckey *keys[CURVE_COUNT];
static buffer genuine[CURVE_COUNT];
static tauec_batch *batch;

void set_up(void)
{
    REQUIRE_OK(tauec_batch_new(ctx, &batch));
    for (size_t i = 0; i < CURVE_COUNT; i++) {
        keys[i] = new_key(curve_number(i));
        REQUIRE_OK(tauec_ecdsa_sign(ctx, OUT(genuine[i]), keys[i], MESSAGE, NULL, TAUEC_SIG_RAW));
    }
}

void write_seeds(void)
{
    for (uint8_t i = 0; i < CURVE_COUNT; i++) {
        buffer der;

        REQUIRE_OK(tauec_signature_to_der(curve_number(i), OUT(der), IN(genuine[i])));
        SEED(der, i, 0);
        SEED(genuine[i], i, TAUEC_SIG_RAW);
    }
}

/* False unless `der` is the one encoding of two natural numbers that have at most `len` bytes. */
static bool stock_to_raw(buffer *raw, tauec_span der, int len)
{
    const uint8_t *cursor = der.data;
    uint8_t *again = NULL;
    ECDSA_SIG *sig = d2i_ECDSA_SIG(NULL, &cursor, (long)der.len);
    bool strict = sig != NULL && i2d_ECDSA_SIG(sig, &again) == (int)der.len &&
                  memcmp(again, der.data, der.len) == 0 &&
                  BN_bn2binpad(ECDSA_SIG_get0_r(sig), raw->data, len) == len &&
                  BN_bn2binpad(ECDSA_SIG_get0_s(sig), raw->data + len, len) == len;

    raw->len = 2 * (size_t)len;
    OPENSSL_free(again);
    ECDSA_SIG_free(sig);
    return strict;
}

/* Returns whether the signature is well formed, and if so leaves it in raw. */
static bool convert(buffer *raw, const tauec_curve *curve, tauec_span sig, unsigned flags)
{
    buffer der = {0}, expected;

    if (flags == TAUEC_SIG_RAW) {
        if (tauec_signature_to_der(curve, OUT(der), IN(sig)) != TAUEC_OK)
            return false;
        REQUIRE_OK(tauec_signature_to_raw(curve, OUT(*raw), IN(der)));
        REQUIRE(SAME(*raw, sig));
        sig = (tauec_span){IN(der)};
    }

    const bool parsed = tauec_signature_to_raw(curve, OUT(*raw), IN(sig)) == TAUEC_OK;

    REQUIRE(parsed == stock_to_raw(&expected, sig, (int)tauec_curve_scalar_bytes(curve)));
    REQUIRE(!parsed || SAME(*raw, expected));
    return parsed;
}

void try_input(tauec_span input)
{
    const size_t i = take_byte(&input) % CURVE_COUNT;
    const unsigned flags = take_byte(&input) & TAUEC_SIG_RAW;
    const tauec_pubkey *key = tauec_seckey_public(keys[i]);
    const tauec_status status = tauec_ecdsa_verify(ctx, key, IN(input), MESSAGE, NULL, flags);
    tauec_status verdict;
    buffer raw;

    if (!convert(&raw, curve_number(i), input, flags))
        REQUIRE(status != TAUEC_OK);
    else if (SAME(raw, genuine[i]))
        REQUIRE_OK(status);
    else
        REQUIRE(status != TAUEC_OK || memcmp(raw.data, genuine[i].data, raw.len / 2) == 0);

    REQUIRE_OK(tauec_batch_add_ecdsa(batch, key, IN(input), NULL, flags));
    REQUIRE_OK(tauec_batch_update(batch, MESSAGE));
    REQUIRE(tauec_batch_verify(batch, &verdict, 1) == status && verdict == status);
}
