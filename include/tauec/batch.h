/* Verifying many signatures at once, each with the verdict that it would get alone.
 *
 * Add an item, feed it its message with any number of updates, add the next, and so on; then
 * verify. Items may differ in scheme, curve, key, authority and hash. Every input but an authority
 * is consumed at once and need not be kept. A batch keeps its memory, so reuse it. It serves one
 * thread at a time. secret_batch.h has the other operations.
 *
 * What is wrong with an item (its signature, certificate, identity, curve or hash) becomes its
 * verdict. An add fails only for bad arguments or lack of memory, and then adds nothing. */
#ifndef TAUEC_BATCH_H
#define TAUEC_BATCH_H

#include <tauec/authority.h>
#include <tauec/signature.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_batch tauec_batch;

TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_new(tauec_ctx *ctx, tauec_batch **batch);
TAUEC_API void tauec_batch_free(tauec_batch *batch);

/* Adds the work of tauec_ecdsa_verify. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_add_ecdsa(tauec_batch *batch,
                                                            const tauec_pubkey *key,
                                                            const uint8_t *sig, size_t sig_len,
                                                            const char *hash, unsigned flags);

/* Adds the work of tauec_ecdsa_verify_digest. This item takes no updates. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_add_ecdsa_digest(
    tauec_batch *batch, const tauec_pubkey *key, const uint8_t *sig, size_t sig_len,
    const uint8_t *digest, size_t digest_len, unsigned flags);

/* Adds the work of tauec_icnr_verify. The authority must have been made by the batch's context. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_batch_add_icnr(tauec_batch *batch, const tauec_authority *authority, const uint8_t *compact,
                     size_t compact_len, const uint8_t *id, size_t id_len, const uint8_t *sig,
                     size_t sig_len, const char *hash, unsigned flags);

/* Adds the work of tauec_verifier_final, of any scheme. The batch's context must have made the
 * stream, which may be freed at once. This item takes no updates. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_add_verifier(tauec_batch *batch,
                                                               tauec_verifier *verifier,
                                                               const uint8_t *sig, size_t sig_len,
                                                               unsigned flags);

/* Appends to the message of the item that was added last. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_batch_update(tauec_batch *batch, const uint8_t *data,
                                                         size_t data_len);

/* The number of items that wait for their verdicts. */
TAUEC_API size_t tauec_batch_count(const tauec_batch *batch);

/* Writes the verdicts in the order of adding, and empties the batch. `count` must equal
 * tauec_batch_count, or else every verdict is TAUEC_ERR_ARGUMENT and the batch is unchanged.
 * Returns TAUEC_OK if every verdict is TAUEC_OK, and otherwise the first that is not. */
TAUEC_API tauec_status tauec_batch_verify(tauec_batch *batch, tauec_status *verdicts, size_t count);

/* Empties the batch without verifying. */
TAUEC_API void tauec_batch_clear(tauec_batch *batch);

TAUEC_END_DECLS

#endif
