/* Using a certificate: extracting its key, signing and verifying. */
#include "api/batch.h"
#include "protocol/icnr.h"
#include "protocol/sec1.h"
#include "api/signer.h"
#include "api/verifier.h"

tauec_status tauec_icnr_extract(const tauec_authority *authority, uint8_t *out, size_t *out_len,
                                const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                size_t id_len, tauec_point_form form)
{
    tauec_affine q;

    if (authority == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_icnr_extract_point(authority, &q, compact, compact_len, id, id_len));
    return tauec_sec1_deliver(&authority->domain->group, out, out_len, &q, form);
}

tauec_status tauec_icnr_check_key(const tauec_authority *authority, const tauec_pubkey *key,
                                  const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                  size_t id_len)
{
    tauec_affine q;

    if (authority == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(authority->w.key.curve, key->curve));
    TAUEC_TRY(tauec_icnr_extract_point(authority, &q, compact, compact_len, id, id_len));
    return tauec_affine_equal(&q, &key->point) ? TAUEC_OK : TAUEC_ERR_KEY_MISMATCH;
}

static tauec_status begin_sign(const tauec_authority *authority, tauec_signer *signer,
                               const tauec_seckey *key, tauec_span compact, tauec_span id,
                               const char *hash)
{
    tauec_icnr_context context;

    if (authority == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_need_same_curve(authority->w.key.curve, key->pub.curve));
    TAUEC_TRY(tauec_icnr_context_init(&context, &authority->w, id.data, id.len));
    TAUEC_TRY(tauec_icnr_check_compact(key->pub.curve, compact.data, compact.len));
    TAUEC_TRY(tauec_signer_begin(signer, authority->domain->ctx, key, hash));
    return tauec_icnr_hash_prefix(&signer->hasher, &context, compact.data, compact.len);
}

tauec_status tauec_icnr_sign(const tauec_authority *authority, uint8_t *sig, size_t *sig_len,
                             const tauec_seckey *key, const uint8_t *compact, size_t compact_len,
                             const uint8_t *id, size_t id_len, const uint8_t *message,
                             size_t message_len, const char *hash, unsigned flags)
{
    tauec_signer signer = {0};
    tauec_status begun = begin_sign(authority, &signer, key, (tauec_span){compact, compact_len},
                                    (tauec_span){id, id_len}, hash);

    return tauec_signer_run(&signer, begun, sig, sig_len, message, message_len, flags);
}

tauec_status tauec_icnr_signer_new(const tauec_authority *authority, tauec_signer **signer,
                                   const tauec_seckey *key, const uint8_t *compact,
                                   size_t compact_len, const uint8_t *id, size_t id_len,
                                   const char *hash)
{
    tauec_signer made = {0};
    tauec_status begun = begin_sign(authority, &made, key, (tauec_span){compact, compact_len},
                                    (tauec_span){id, id_len}, hash);

    return tauec_signer_publish(&made, begun, signer);
}

static tauec_status begin_verify(const tauec_authority *authority, tauec_verify_input *input,
                                 tauec_hasher *hasher, tauec_span compact, tauec_span id,
                                 const char *hash)
{
    tauec_icnr_context context;
    const tauec_hash *fetched;

    if (authority == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_fetch_hash(authority->domain->ctx, &fetched, hash));
    TAUEC_TRY(tauec_icnr_context_init(&context, &authority->w, id.data, id.len));
    TAUEC_TRY(tauec_icnr_unpack(authority, input, hasher, &context, compact.data, compact.len));
    tauec_hasher_start(hasher, fetched);
    return tauec_icnr_hash_prefix(hasher, &context, compact.data, compact.len);
}

tauec_status tauec_icnr_verify(const tauec_authority *authority, const uint8_t *compact,
                               size_t compact_len, const uint8_t *id, size_t id_len,
                               const uint8_t *sig, size_t sig_len, const uint8_t *message,
                               size_t message_len, const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status begun =
        begin_verify(authority, &verifier.input, &verifier.hasher,
                     (tauec_span){compact, compact_len}, (tauec_span){id, id_len}, hash);

    return tauec_verifier_run(&verifier, begun, sig, sig_len, message, message_len, flags);
}

tauec_status tauec_icnr_verifier_new(const tauec_authority *authority, tauec_verifier **verifier,
                                     const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                     size_t id_len, const char *hash)
{
    tauec_verifier made = {0};
    tauec_status begun =
        begin_verify(authority, &made.input, &made.hasher, (tauec_span){compact, compact_len},
                     (tauec_span){id, id_len}, hash);

    return tauec_verifier_publish(&made, begun, verifier);
}

tauec_status tauec_batch_add_icnr(tauec_batch *batch, const tauec_authority *authority,
                                  const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                  size_t id_len, const uint8_t *sig, size_t sig_len,
                                  const char *hash, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open_under(batch, &slot, authority));

    tauec_status begun =
        begin_verify(authority, slot.input, slot.hasher, (tauec_span){compact, compact_len},
                     (tauec_span){id, id_len}, hash);

    return tauec_batch_commit(batch, begun, sig, sig_len, flags);
}
