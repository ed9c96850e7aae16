/* Whom a checker trusts: its authorities, less the certificates that have been revoked. */
#ifndef TAUEC_PLA_TRUST_H
#define TAUEC_PLA_TRUST_H

#include <tauec/pla.h>

#include "pla/table.h"

typedef struct {
    uint64_t id;
    tauec_authority *authority;
} tauec_pla_trusted;

/* It starts as {0}, and must be released. */
typedef struct {
    tauec_pla_trusted *authorities;
    size_t authority_count;
    tauec_pla_table revoked; /* of bare entries, keyed by tauec_pla_sender_key */

    /* A Bloom filter for the table, with one bit a key. It is small enough to stay in the cache,
     * and answers for most certificates that are not revoked. */
    uint8_t *filter;
} tauec_pla_trust;

void tauec_pla_trust_release(tauec_pla_trust *trust);

/* No curve has a shorter compact certificate. */
#define TAUEC_PLA_SENDER_KEY_BYTES 14

/* A sender is known by the last bytes of its compact certificate. They come out of a hash, so
 * nobody can obtain another's; and senders that did share them could only have each other's
 * packets refused. */
tauec_pla_key tauec_pla_sender_key(const uint8_t *compact, size_t compact_len);

TAUEC_MUST_USE tauec_status tauec_pla_trust_add(tauec_ctx *ctx, tauec_pla_trust *trust,
                                                const tauec_pubkey *key);

/* The authority with this ID, or NULL. */
const tauec_authority *tauec_pla_trust_find(const tauec_pla_trust *trust, uint64_t id);

TAUEC_MUST_USE tauec_status tauec_pla_trust_revoke(tauec_ctx *ctx, tauec_pla_trust *trust,
                                                   tauec_pla_key sender);
bool tauec_pla_trust_is_revoked(const tauec_pla_trust *trust, tauec_pla_key sender);

#endif
