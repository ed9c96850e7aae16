#include "protocol/icnr.h"

#include "api/call.h"

/* The context and the input point to the authority. */
typedef struct {
    tauec_compressed_key authority;
    tauec_icnr_context context;
    tauec_verify_input input;
} implicit_key;

TAUEC_NOINLINE tauec_status read_cert(const tauec_device_curve *curve, implicit_key *key,
                                      const tauec_device_icnr *cert)
{
    tauec_pubkey authority = {.curve = tauec_curve_of(curve)};
    tauec_hasher hasher;

    TAUEC_TRY(tauec_need_prime_order(curve));
    TAUEC_TRY(
        tauec_sec1_decode(&curve->env, &authority.point, cert->authority, cert->authority_len));
    tauec_key_compress(curve->env.group, &key->authority, &authority);
    TAUEC_TRY(tauec_icnr_context_init(&key->context, &key->authority,
                                      (tauec_span){cert->id, cert->id_len}));
    return tauec_icnr_set_key(&curve->env, &hasher, &key->input, &key->context,
                              (tauec_span){cert->compact, cert->compact_len});
}

/* Reads the certificate, and hashes what its holder signs. */
TAUEC_NOINLINE tauec_status hash_message(const tauec_device_curve *curve, implicit_key *key,
                                         uint8_t digest[32], const tauec_device_icnr *cert,
                                         tauec_span message)
{
    tauec_hasher hasher;

    TAUEC_TRY(read_cert(curve, key, cert));
    tauec_hasher_start(&hasher, &tauec_hash_sha256);
    tauec_icnr_hash_prefix(&hasher, &key->context, cert->compact);
    tauec_hasher_add(&hasher, message.data, message.len);
    return tauec_hasher_finish(&hasher, digest);
}

tauec_status tauec_device_icnr_prove(const tauec_device_curve *curve, uint8_t *proof,
                                     size_t *proof_len, const uint8_t *request_key)
{
    tauec_compressed_key request;
    tauec_hasher hasher;
    uint8_t digest[32];

    request.encoded_len = tauec_device_point_bytes(curve, TAUEC_POINT_COMPRESSED);
    TAUEC_TRY(tauec_device_public_key(curve, request.encoded, TAUEC_POINT_COMPRESSED, request_key));
    tauec_hasher_start(&hasher, &tauec_hash_sha256);
    tauec_icnr_hash_request(&hasher, &request);
    TAUEC_TRY(tauec_hasher_finish(&hasher, digest));
    return tauec_device_sign(curve, proof, proof_len, request_key, digest, sizeof digest, 0);
}

tauec_status tauec_device_icnr_accept(const tauec_device_curve *curve, uint8_t *key,
                                      const uint8_t *request_key, const tauec_device_icnr *cert,
                                      const uint8_t *s, size_t s_len)
{
    implicit_key own;

    TAUEC_TRY(read_cert(curve, &own, cert));
    return tauec_accept(curve, key, request_key, &own.input, (tauec_span){s, s_len},
                        tauec_icnr_accept);
}

tauec_status tauec_device_icnr_extract(const tauec_device_curve *curve, uint8_t *pub,
                                       tauec_point_form form, const tauec_device_icnr *cert)
{
    implicit_key holder;

    TAUEC_TRY(read_cert(curve, &holder, cert));
    return tauec_write_extracted(curve, pub, form, &holder.input);
}

tauec_status tauec_device_icnr_sign(const tauec_device_curve *curve, uint8_t *sig, size_t *sig_len,
                                    const uint8_t *key, const tauec_device_icnr *cert,
                                    const uint8_t *message, size_t message_len, unsigned flags)
{
    implicit_key own;
    uint8_t digest[32];

    TAUEC_TRY(hash_message(curve, &own, digest, cert, (tauec_span){message, message_len}));
    return tauec_device_sign(curve, sig, sig_len, key, digest, sizeof digest, flags);
}

tauec_status tauec_device_icnr_verify(const tauec_device_curve *curve,
                                      const tauec_device_icnr *cert, const uint8_t *message,
                                      size_t message_len, const uint8_t *sig, size_t sig_len,
                                      unsigned flags)
{
    implicit_key holder;
    uint8_t digest[32];

    TAUEC_TRY(hash_message(curve, &holder, digest, cert, (tauec_span){message, message_len}));
    return tauec_verify_digest(curve, &holder.input, digest, sizeof digest, sig, sig_len, flags);
}
