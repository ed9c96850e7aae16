#include "cert/ieee1609/hash.h"

static tauec_status start(tauec_dot2_hashing *h, size_t size)
{
    return tauec_hasher_start_named(&h->hasher, &h->ctx->platform, tauec_dot2_hash_name(size));
}

tauec_status tauec_dot2_hash(tauec_dot2_hashing *h, tauec_dot2_digest *digest, size_t size,
                             tauec_ieee1609_bytes data)
{
    TAUEC_TRY(start(h, size));
    tauec_hasher_add(&h->hasher, data.data, data.len);
    digest->len = size;
    return tauec_hasher_finish(&h->hasher, digest->data);
}

tauec_status tauec_dot2_hash_cert(tauec_dot2_hashing *h, tauec_dot2_digest *digest,
                                  const tauec_ieee1609_cert *cert)
{
    tauec_coer_writer w = {.hasher = &h->hasher};

    if (cert->encoded.data == NULL)
        return TAUEC_ERR_ARGUMENT;
    digest->len = cert->implicit ? TAUEC_DOT2_SMALL : tauec_dot2_curve_bytes(cert->key.curve);
    if (digest->len == 0 || (cert->implicit && cert->issuer_hash_bytes == 0))
        return TAUEC_ERR_UNSUPPORTED;
    TAUEC_TRY(start(h, digest->len));
    tauec_dot2_write_canonical(&w, cert);
    TAUEC_TRY(w.status);
    return tauec_hasher_finish(&h->hasher, digest->data);
}

/* Ends the hash of the to-be-signed part, and appends the signer's. */
static tauec_status finish_input(tauec_dot2_hashing *h, tauec_dot2_signed_input *input,
                                 const tauec_dot2_digest *signer)
{
    memcpy(input->data + signer->len, signer->data, signer->len);
    input->len = 2 * signer->len;
    return tauec_hasher_finish(&h->hasher, input->data);
}

tauec_status tauec_dot2_cert_input(tauec_dot2_hashing *h, tauec_dot2_signed_input *input,
                                   const tauec_ieee1609_cert *cert, const tauec_dot2_digest *signer)
{
    tauec_coer_writer w = {.hasher = &h->hasher};

    TAUEC_TRY(start(h, signer->len));
    tauec_dot2_write_canonical_tbs(&w, cert);
    TAUEC_TRY(w.status);
    return finish_input(h, input, signer);
}

tauec_status tauec_dot2_message_input(tauec_dot2_hashing *h, tauec_dot2_signed_input *input,
                                      const tauec_ieee1609_message *message,
                                      const tauec_dot2_digest *signer)
{
    TAUEC_TRY(start(h, signer->len));
    tauec_hasher_add(&h->hasher, message->tbs.data, message->tbs.len);
    return finish_input(h, input, signer);
}

tauec_status tauec_dot2_ecqv(tauec_dot2_hashing *h, tauec_ecqv_cert **ecqv,
                             const tauec_curve *curve, const tauec_ieee1609_cert *cert,
                             const tauec_dot2_digest *issuer)
{
    tauec_dot2_signed_input input;

    if (tauec_dot2_curve_bytes(curve) != TAUEC_DOT2_SMALL || issuer->len != TAUEC_DOT2_SMALL)
        return TAUEC_ERR_CERT_SUITE;
    TAUEC_TRY(tauec_dot2_cert_input(h, &input, cert, issuer));
    return tauec_ecqv_cert_new(h->ctx, ecqv, curve, input.data, input.len, cert->key.data,
                               cert->key.len, NULL, TAUEC_ECQV_TRUNCATE_ECDSA);
}

tauec_status tauec_ieee1609_cert_id(tauec_ctx *ctx, uint8_t id[TAUEC_IEEE1609_ID_BYTES],
                                    const tauec_ieee1609_cert *cert)
{
    tauec_dot2_hashing h = {.ctx = ctx};
    tauec_dot2_digest digest;

    if (ctx == NULL || id == NULL || cert == NULL)
        return TAUEC_ERR_ARGUMENT;

    const tauec_status status = tauec_dot2_hash_cert(&h, &digest, cert);

    tauec_hasher_release(&h.hasher);
    if (status == TAUEC_OK)
        memcpy(id, tauec_dot2_id(&digest), TAUEC_IEEE1609_ID_BYTES);
    return status;
}
