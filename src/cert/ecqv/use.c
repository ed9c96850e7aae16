/* Using a certificate: extracting its key (SEC 4, 3.5), and verifying its holder's signatures. */
#include "api/batch.h"
#include "cert/ecqv/cert.h"
#include "api/verifier.h"

tauec_status tauec_ecqv_extract(const tauec_authority *authority, tauec_pubkey **key,
                                const tauec_ecqv_cert *cert)
{
    tauec_verify_input input;

    if (!TAUEC_RESET(key))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecqv_set_key(authority, &input, cert));

    tauec_pubkey extracted = {.curve = authority->w.key.curve};

    TAUEC_TRY(tauec_verify_input_extract(&input, &extracted.point));
    return tauec_pubkey_dup(key, &extracted);
}

static tauec_status begin_verify(const tauec_authority *authority, tauec_verify_input *input,
                                 tauec_hasher *hasher, const tauec_ecqv_cert *cert,
                                 const char *hash)
{
    TAUEC_TRY(tauec_ecqv_set_key(authority, input, cert));
    return tauec_hasher_start_named(hasher, authority->domain->ctx, hash);
}

tauec_status tauec_ecqv_verify(const tauec_authority *authority, const tauec_ecqv_cert *cert,
                               const uint8_t *sig, size_t sig_len, const uint8_t *message,
                               size_t message_len, const char *hash, unsigned flags)
{
    tauec_verifier verifier = {0};
    tauec_status begun = begin_verify(authority, &verifier.input, &verifier.hasher, cert, hash);

    return tauec_verifier_run(&verifier, begun, sig, sig_len, message, message_len, flags);
}

tauec_status tauec_ecqv_verify_digest(const tauec_authority *authority, const tauec_ecqv_cert *cert,
                                      const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                                      size_t digest_len, unsigned flags)
{
    tauec_verify_input input;

    TAUEC_TRY(tauec_ecqv_set_key(authority, &input, cert));
    return tauec_verify_digest(&input, sig, sig_len, digest, digest_len, flags);
}

tauec_status tauec_ecqv_verifier_new(const tauec_authority *authority, tauec_verifier **verifier,
                                     const tauec_ecqv_cert *cert, const char *hash)
{
    tauec_verifier made = {0};
    tauec_status begun = begin_verify(authority, &made.input, &made.hasher, cert, hash);

    return tauec_verifier_publish(&made, begun, verifier);
}

tauec_status tauec_batch_add_ecqv(tauec_batch *batch, const tauec_authority *authority,
                                  const tauec_ecqv_cert *cert, const uint8_t *sig, size_t sig_len,
                                  const char *hash, unsigned flags)
{
    tauec_batch_slot slot;

    TAUEC_TRY(tauec_batch_open_under(batch, &slot, authority));

    tauec_status begun = begin_verify(authority, slot.input, slot.hasher, cert, hash);

    return tauec_batch_commit(batch, begun, sig, sig_len, flags);
}
