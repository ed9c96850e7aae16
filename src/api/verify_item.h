/* One verification, with the objects that hold its tables. */
#ifndef TAUEC_API_VERIFY_ITEM_H
#define TAUEC_API_VERIFY_ITEM_H

#include "api/authority.h"
#include "protocol/verify_input.h"

typedef struct {
    tauec_domain *domain;             /* of prime order */
    const tauec_authority *authority; /* NULL for a plain key */
    tauec_verify_input input;
} tauec_verify_item;

/* Sets the key to a plain one. */
TAUEC_MUST_USE tauec_status tauec_verify_item_set_key(tauec_verify_item *item, tauec_ctx *ctx,
                                                      const tauec_pubkey *key);

/* Prepares for a key under this authority, which the caller then sets in item->input. */
static inline void tauec_verify_item_set_authority(tauec_verify_item *item,
                                                   const tauec_authority *authority)
{
    item->domain = authority->domain;
    item->authority = authority;
}

/* Call these after the key is set. They check their arguments, which are the API caller's. */
TAUEC_MUST_USE tauec_status tauec_verify_item_set_signature(tauec_verify_item *item,
                                                            const uint8_t *sig, size_t sig_len,
                                                            unsigned flags);
TAUEC_MUST_USE tauec_status tauec_verify_item_set_digest(tauec_verify_item *item,
                                                         const uint8_t *digest, size_t len);

/* Ends the hasher's message, and sets the digest from it. */
TAUEC_MUST_USE tauec_status tauec_verify_item_finish_digest(tauec_verify_item *item,
                                                            tauec_hasher *hasher);

/* The environment with the tables that the item's key needs, and those in `uses`. */
tauec_env tauec_verify_item_env(const tauec_verify_item *item, unsigned uses);

/* Counts a use of the item's point, which is not compressed, and adds its table to the environment
 * if it has one. The caller unpins it. */
tauec_key_pin tauec_verify_item_pin(const tauec_verify_item *item, tauec_env *env, unsigned weight);

/* As tauec_verify and tauec_extract. */
TAUEC_MUST_USE tauec_status tauec_verify_item_run(tauec_verify_item *item);
TAUEC_MUST_USE tauec_status tauec_verify_item_extract(tauec_verify_item *item, tauec_affine *q);

#endif
