#include "cert/ieee1609/draft.h"

#include <tauec/ecdsa.h>

tauec_status tauec_dot2_point_of(tauec_ctx *ctx, tauec_ieee1609_point *point,
                                 const tauec_pubkey *key)
{
    *point = (tauec_ieee1609_point){.curve = tauec_pubkey_curve(key), .len = sizeof point->data};
    if (tauec_dot2_curve_bytes(point->curve) == 0)
        return TAUEC_ERR_CERT_SUITE;
    return tauec_pubkey_to_bytes(ctx, point->data, &point->len, key, TAUEC_POINT_COMPRESSED);
}

tauec_status tauec_dot2_check_key(tauec_ctx *ctx, const tauec_ieee1609_point *point,
                                  const tauec_pubkey *key)
{
    uint8_t own[sizeof point->data];
    size_t len = sizeof own;

    if (point->curve == NULL || !tauec_curve_equal(point->curve, tauec_pubkey_curve(key)))
        return TAUEC_ERR_KEY_MISMATCH;
    TAUEC_TRY(tauec_pubkey_to_bytes(ctx, own, &len, key,
                                    point->data[0] == TAUEC_POINT_UNCOMPRESSED
                                        ? TAUEC_POINT_UNCOMPRESSED
                                        : TAUEC_POINT_COMPRESSED));
    return memcmp(own, point->data, len) == 0 ? TAUEC_OK : TAUEC_ERR_KEY_MISMATCH;
}

tauec_status tauec_dot2_draft_start(tauec_dot2_draft *draft, const tauec_seckey *key,
                                    const tauec_ieee1609_cert *cert)
{
    const size_t size = tauec_dot2_curve_bytes(tauec_seckey_curve(key));

    draft->key = key;
    if (size == 0)
        return TAUEC_ERR_CERT_SUITE;
    if (cert == NULL)
        return tauec_dot2_hash(&draft->hashing, &draft->signer, size, (tauec_ieee1609_bytes){0});
    TAUEC_TRY(tauec_dot2_hash_cert(&draft->hashing, &draft->signer, cert));
    if (cert->implicit)
        return size == TAUEC_DOT2_SMALL ? TAUEC_OK : TAUEC_ERR_KEY_MISMATCH;
    return tauec_dot2_check_key(draft->hashing.ctx, &cert->key, tauec_seckey_public(key));
}

tauec_status tauec_dot2_draft_write(tauec_dot2_draft *draft,
                                    void (*write)(tauec_coer_writer *, const void *),
                                    const void *values)
{
    tauec_coer_writer counter = {0};

    write(&counter, values);
    TAUEC_TRY(counter.status);
    OPENSSL_clear_free(draft->data, draft->len);
    draft->len = counter.len;
    if ((draft->data = OPENSSL_malloc(draft->len)) == NULL)
        return TAUEC_ERR_MEMORY;
    write(&(tauec_coer_writer){.out = draft->data}, values);
    return TAUEC_OK;
}

tauec_status tauec_dot2_draft_sign(tauec_dot2_draft *draft, const tauec_dot2_signed_input *input)
{
    size_t len = tauec_signature_bytes(tauec_seckey_curve(draft->key), TAUEC_SIG_RAW);

    return tauec_ecdsa_sign(draft->hashing.ctx, draft->data + draft->len - len, &len, draft->key,
                            input->data, input->len, tauec_dot2_hash_name(draft->signer.len),
                            TAUEC_SIG_RAW);
}

tauec_status tauec_dot2_draft_end(tauec_dot2_draft *draft, uint8_t *out, size_t *out_len,
                                  tauec_status status)
{
    if (status == TAUEC_OK)
        status = tauec_deliver(out, out_len, draft->data, draft->len);
    OPENSSL_clear_free(draft->data, draft->len); /* a message may be about to be encrypted */
    tauec_hasher_release(&draft->hashing.hasher);
    return status;
}
