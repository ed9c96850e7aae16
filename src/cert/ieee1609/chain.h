/* Chains of certificates. Each link is worked out once, and the result is kept in its entry.
 *
 * A function that takes `fault` writes there the id of the certificate that it is dealing with, so
 * that a refusal names the one at fault or missing. */
#ifndef TAUEC_CERT_IEEE1609_CHAIN_H
#define TAUEC_CERT_IEEE1609_CHAIN_H

#include "cert/ieee1609/store.h"

static inline void tauec_dot2_name(uint8_t *fault, const tauec_dot2_entry *entry)
{
    memcpy(fault, tauec_dot2_id(&entry->digest), TAUEC_IEEE1609_ID_BYTES);
}

/* The verdict on a certificate, from that on its signature. */
static inline tauec_status tauec_dot2_as_cert_verdict(tauec_status status)
{
    return status == TAUEC_ERR_SIGNATURE_INVALID ? TAUEC_ERR_CERT_SIGNATURE : status;
}

/* Makes an entry the end of chains. `key` may be NULL if it is explicit. */
TAUEC_MUST_USE tauec_status tauec_dot2_anchor(tauec_ctx *ctx, tauec_dot2_entry *entry,
                                              const tauec_pubkey *key);

/* Attaches the entry to a chain from a trusted one, and settles its issuers. Its own signature is
 * left to be checked, and its implicit key to be extracted. */
TAUEC_MUST_USE tauec_status tauec_dot2_attach(const tauec_dot2_store *store, tauec_dot2_hashing *h,
                                              uint8_t *fault, tauec_dot2_entry *entry);

/* Does that remaining work for an attached entry, which then has a key. */
TAUEC_MUST_USE tauec_status tauec_dot2_settle(tauec_dot2_hashing *h, tauec_dot2_entry *entry);

/* Checks the signature of a self-signed entry, which has a key. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_root(tauec_dot2_hashing *h,
                                                  const tauec_dot2_entry *entry);

/* Applies the rules to the chain of an attached signer. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_chain(uint8_t *fault, tauec_dot2_entry *signer);

#endif
