/* Generating keys, signing, agreeing on secrets and issuing certificates, many at once. Each item
 * gets the result and the status that it would get alone, in constant time.
 *
 * Add items, and then run the batch. Each add takes the arguments of the function that it names.
 * Items may differ in operation, curve, key and hash. Inputs are consumed at once and need not be
 * kept. Outputs, and their lengths, are written at some time before tauec_secret_batch_run returns,
 * so each item needs its own, which must stay in place until then.
 *
 * What is wrong with an item becomes its status. An add fails only for bad arguments or lack of
 * memory, and then adds nothing. A batch keeps its memory, so reuse it. It serves one thread at a
 * time. Until it has run, it holds copies of its items' private keys, on the ordinary heap. */
#ifndef TAUEC_SECRET_BATCH_H
#define TAUEC_SECRET_BATCH_H

#include <tauec/icnr.h>
#include <tauec/zigbee.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_secret_batch tauec_secret_batch;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_new(tauec_ctx *ctx,
                                                             tauec_secret_batch **batch);

/* Items that have not run are dropped. Any key or response that is not NULL is the caller's. */
TAUEC_API void tauec_secret_batch_free(tauec_secret_batch *batch);

/* tauec_seckey_generate */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_keygen(tauec_secret_batch *batch,
                                                                    tauec_seckey **key,
                                                                    const tauec_curve *curve);

/* tauec_ecdh */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_ecdh(tauec_secret_batch *batch,
                                                                  uint8_t *out, size_t *out_len,
                                                                  const tauec_seckey *key,
                                                                  const tauec_pubkey *peer,
                                                                  unsigned flags);

/* tauec_ecdsa_sign */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_ecdsa(
    tauec_secret_batch *batch, uint8_t *sig, size_t *sig_len, const tauec_seckey *key,
    const uint8_t *message, size_t message_len, const char *hash, unsigned flags);

/* tauec_ecdsa_sign_digest */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_ecdsa_digest(
    tauec_secret_batch *batch, uint8_t *sig, size_t *sig_len, const tauec_seckey *key,
    const uint8_t *digest, size_t digest_len, const char *hash, unsigned flags);

/* tauec_icnr_sign. The batch's context must have made the authority. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_icnr(
    tauec_secret_batch *batch, const tauec_authority *authority, uint8_t *sig, size_t *sig_len,
    const tauec_seckey *key, const uint8_t *compact, size_t compact_len, const uint8_t *id,
    size_t id_len, const uint8_t *message, size_t message_len, const char *hash, unsigned flags);

/* tauec_signer_final, for a message that came in pieces. The batch's context must have made the
 * stream, which may be freed at once. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_signer(tauec_secret_batch *batch,
                                                                    uint8_t *sig, size_t *sig_len,
                                                                    tauec_signer *signer,
                                                                    unsigned flags);

/* tauec_icnr_ttp */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_icnr_ttp(
    tauec_secret_batch *batch, tauec_icnr_response **response, const tauec_seckey *authority_key,
    const tauec_icnr_request *request, const uint8_t *id, size_t id_len);

/* tauec_ecqv_issue. `arg` counts as an output: calls for different items come in any order, and
 * must not use the batch. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_ecqv_issue(
    tauec_secret_batch *batch, uint8_t *r, size_t *r_len, const tauec_seckey *authority_key,
    const tauec_pubkey *request, tauec_ecqv_encoder *encode, void *arg);

/* tauec_zigbee_issue */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_secret_batch_add_zigbee_issue(
    tauec_secret_batch *batch, uint8_t *r, size_t *r_len, uint8_t *cert, size_t cert_len,
    tauec_zigbee_suite suite, const tauec_seckey *authority_key, const tauec_pubkey *request);

/* The number of items that wait for their statuses. */
TAUEC_API size_t tauec_secret_batch_count(const tauec_secret_batch *batch);

/* Finishes every item, writes the statuses in the order of adding, and empties the batch. `count`
 * must equal tauec_secret_batch_count, or else every status is TAUEC_ERR_ARGUMENT and the batch is
 * unchanged. Returns TAUEC_OK if every status is TAUEC_OK, and otherwise the first that is not. */
TAUEC_API tauec_status tauec_secret_batch_run(tauec_secret_batch *batch, tauec_status *statuses,
                                              size_t count);

TAUEC_END_DECLS

#endif
