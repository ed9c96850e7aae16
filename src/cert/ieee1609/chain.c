#include "cert/ieee1609/chain.h"

#include <tauec/ecdsa.h>

#include "cert/ieee1609/rules.h"

static tauec_status read_key(tauec_ctx *ctx, tauec_pubkey **key, const tauec_ieee1609_cert *cert)
{
    return tauec_pubkey_from_bytes(ctx, key, cert->key.curve, cert->key.data, cert->key.len);
}

static tauec_status anchor_key(tauec_ctx *ctx, tauec_pubkey **copy, const tauec_dot2_entry *entry,
                               const tauec_pubkey *key)
{
    if (!entry->cert.implicit)
        return read_key(ctx, copy, &entry->cert);
    if (tauec_dot2_curve_bytes(tauec_pubkey_curve(key)) != TAUEC_DOT2_SMALL)
        return TAUEC_ERR_CERT_SUITE;
    if (entry->curve != NULL && !tauec_curve_equal(entry->curve, tauec_pubkey_curve(key)))
        return TAUEC_ERR_KEY_MISMATCH;
    return tauec_pubkey_dup(copy, entry->key != NULL ? entry->key : key);
}

tauec_status tauec_dot2_anchor(tauec_ctx *ctx, tauec_dot2_entry *entry, const tauec_pubkey *key)
{
    tauec_pubkey *own;

    TAUEC_TRY(anchor_key(ctx, &own, entry, key));
    if (key != NULL && !tauec_pubkey_equal(own, key)) {
        tauec_pubkey_free(own);
        return TAUEC_ERR_KEY_MISMATCH;
    }
    tauec_pubkey_free(entry->key);
    tauec_dot2_drop(entry->issuer);
    entry->key = own;
    entry->curve = tauec_pubkey_curve(own);
    entry->issuer = NULL;
    entry->issuers = 0;
    entry->authentic = true;
    return TAUEC_OK;
}

static tauec_status attach_implicit(tauec_dot2_hashing *h, tauec_dot2_entry *entry,
                                    tauec_dot2_entry *issuer)
{
    if (entry->cert.issuer_hash_bytes != issuer->digest.len)
        return TAUEC_ERR_ALGORITHM_MISMATCH;
    if (issuer->authority == NULL)
        TAUEC_TRY(tauec_authority_new(h->ctx, &issuer->authority, issuer->key));
    return tauec_dot2_ecqv(h, &entry->implicit, issuer->curve, &entry->cert, &issuer->digest);
}

static tauec_status attach_to(tauec_dot2_hashing *h, tauec_dot2_entry *entry,
                              tauec_dot2_entry *issuer)
{
    const tauec_ieee1609_cert *cert = &entry->cert;

    if (issuer->issuers + 2 > TAUEC_IEEE1609_MAX_CHAIN)
        return TAUEC_ERR_CHAIN_LENGTH;
    if (cert->implicit) {
        TAUEC_TRY(attach_implicit(h, entry, issuer));
    } else {
        /* The issuer's key decides the hash. ETSI's test certificates name an issuer of 384 bits as
         * sha256AndDigest, so that choice may stand for either. */
        const size_t hash_bytes = cert->issuer_hash_bytes == TAUEC_DOT2_SMALL
                                      ? issuer->digest.len
                                      : cert->issuer_hash_bytes;

        TAUEC_TRY(tauec_dot2_check_algorithms(issuer->curve, hash_bytes, &cert->signature));
        TAUEC_TRY(read_key(h->ctx, &entry->key, cert));
    }
    entry->curve = cert->implicit ? issuer->curve : cert->key.curve;
    entry->issuer = tauec_dot2_hold(issuer);
    entry->issuers = issuer->issuers + 1;
    return TAUEC_OK;
}

/* Goes up to the first entry that is attached, and then down again. */
tauec_status tauec_dot2_attach(const tauec_dot2_store *store, tauec_dot2_hashing *h, uint8_t *fault,
                               tauec_dot2_entry *entry)
{
    tauec_dot2_entry *path[TAUEC_IEEE1609_MAX_CHAIN];
    size_t count = 0;

    while (entry->curve == NULL) {
        tauec_dot2_name(fault, entry);
        if (entry->cert.issuer_hash_bytes == 0)
            return TAUEC_ERR_UNSUPPORTED;
        if (entry->cert.self_signed)
            return TAUEC_ERR_CERT_UNTRUSTED;
        if (count == TAUEC_COUNT(path))
            return TAUEC_ERR_CHAIN_LENGTH;
        path[count++] = entry;
        memcpy(fault, entry->cert.issuer, TAUEC_IEEE1609_ID_BYTES);
        if ((entry = tauec_dot2_find(store, fault)) == NULL)
            return TAUEC_ERR_ISSUER_UNKNOWN;
    }
    while (count-- > 0) {
        tauec_dot2_name(fault, entry);
        TAUEC_TRY(tauec_dot2_settle(h, entry));
        tauec_dot2_name(fault, path[count]);
        TAUEC_TRY(attach_to(h, path[count], entry));
        entry = path[count];
    }
    return TAUEC_OK;
}

static tauec_status check_signature(tauec_dot2_hashing *h, const tauec_ieee1609_cert *cert,
                                    const tauec_pubkey *key, const tauec_dot2_digest *signer)
{
    tauec_dot2_signed_input input;

    TAUEC_TRY(tauec_dot2_cert_input(h, &input, cert, signer));

    const tauec_status status =
        tauec_ecdsa_verify(h->ctx, key, cert->signature.data, cert->signature.len, input.data,
                           input.len, tauec_dot2_hash_name(signer->len), TAUEC_SIG_RAW);

    return tauec_dot2_as_cert_verdict(status);
}

/* Checking under an extracted key is safe here. The forgery that tauec_ecqv_verify refuses needs a
 * signature over the certificate's own e. But e covers the issuer's hash where all that the holder
 * signs has the holder's. */
tauec_status tauec_dot2_settle(tauec_dot2_hashing *h, tauec_dot2_entry *entry)
{
    const tauec_dot2_entry *issuer = entry->issuer;

    if (entry->key == NULL) {
        TAUEC_TRY(tauec_ecqv_extract(issuer->authority, &entry->key, entry->implicit));
    } else if (!entry->cert.implicit && !entry->authentic) {
        TAUEC_TRY(check_signature(h, &entry->cert, issuer->key, &issuer->digest));
        entry->authentic = true;
    }
    return TAUEC_OK;
}

tauec_status tauec_dot2_check_root(tauec_dot2_hashing *h, const tauec_dot2_entry *entry)
{
    const tauec_ieee1609_cert *cert = &entry->cert;
    tauec_dot2_digest nothing;

    TAUEC_TRY(tauec_dot2_check_algorithms(entry->curve, cert->issuer_hash_bytes, &cert->signature));
    TAUEC_TRY(tauec_dot2_hash(h, &nothing, entry->digest.len, (tauec_ieee1609_bytes){0}));
    return check_signature(h, cert, entry->key, &nothing);
}

tauec_status tauec_dot2_check_chain(uint8_t *fault, tauec_dot2_entry *signer)
{
    unsigned length = 1;

    if (signer->may_sign)
        return TAUEC_OK;
    for (tauec_dot2_entry *entry = signer; entry->issuer != NULL; entry = entry->issuer) {
        tauec_dot2_name(fault, entry);
        if (!entry->link_allowed)
            TAUEC_TRY(tauec_dot2_check_link(&entry->issuer->cert, &entry->cert));
        entry->link_allowed = true;
    }
    tauec_dot2_name(fault, signer);
    for (const tauec_dot2_entry *above = signer->issuer; above != NULL; above = above->issuer)
        TAUEC_TRY(tauec_dot2_check_grants(&above->cert, &signer->cert, length++));
    signer->may_sign = true;
    return TAUEC_OK;
}
