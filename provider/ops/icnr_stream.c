#include "ops/icnr_stream.h"

bool prov_icnr_mentioned(const OSSL_PARAM params[])
{
    return OSSL_PARAM_locate_const(params, PROV_PARAM_ICNR_CERT) ||
           OSSL_PARAM_locate_const(params, PROV_PARAM_ICNR_ID) ||
           OSSL_PARAM_locate_const(params, PROV_PARAM_ICNR_AUTHORITY);
}

bool prov_icnr_set_params(prov_icnr_stream *s, const OSSL_PARAM params[])
{
    return prov_read_bytes(&s->cert, params, PROV_PARAM_ICNR_CERT) &&
           prov_read_bytes(&s->id, params, PROV_PARAM_ICNR_ID) &&
           prov_read_bytes(&s->authority, params, PROV_PARAM_ICNR_AUTHORITY);
}

prov_key *prov_icnr_issuer(prov_ctx *prov, const tauec_curve *curve, const tauec_bytes *point)
{
    prov_key *issuer = prov_key_new(prov, curve);

    if (issuer && prov_check(prov, prov_key_set_point(issuer, point->data, point->len)))
        return issuer;
    prov_key_free(issuer);
    return NULL;
}

static bool start_signing(prov_icnr_stream *s, prov_key *own, const char *hash)
{
    if (!s->authority.data)
        return prov_fail(own->prov, TAUEC_ERR_OPTION_MISSING, PROV_PARAM_ICNR_AUTHORITY);
    s->issuer = prov_icnr_issuer(own->prov, own->curve, &s->authority);

    const tauec_authority *authority = prov_key_authority(s->issuer);
    const tauec_seckey *seckey = prov_key_seckey(own);
    return authority && seckey &&
           prov_check(own->prov, tauec_icnr_signer_new(authority, &s->signer, seckey, s->cert.data,
                                                       s->cert.len, s->id.data, s->id.len, hash));
}

/* A verifier needs no icnr-authority, and trusts only its key. One that is given must agree. */
static bool names_this_issuer(const prov_icnr_stream *s, const prov_key *own)
{
    prov_key *named = prov_icnr_issuer(own->prov, own->curve, &s->authority);
    bool same = named && prov_key_match(named, own, OSSL_KEYMGMT_SELECT_PUBLIC_KEY);

    prov_key_free(named);
    return same || prov_check(own->prov, TAUEC_ERR_CERT_AUTHORITY);
}

static bool start_verifying(prov_icnr_stream *s, prov_key *own, const char *hash)
{
    const tauec_authority *authority = prov_key_authority(own);

    s->issuer = prov_key_hold(own);
    return authority && (!s->authority.data || names_this_issuer(s, own)) &&
           prov_check(own->prov, tauec_icnr_verifier_new(authority, &s->verifier, s->cert.data,
                                                         s->cert.len, s->id.data, s->id.len, hash));
}

bool prov_icnr_start(prov_icnr_stream *s, prov_key *key, bool signing, const char *hash)
{
    prov_key *own = prov_key_own(key);

    if (!own)
        return false;
    if (!s->cert.data || !s->id.data)
        return prov_fail(key->prov, TAUEC_ERR_OPTION_MISSING,
                         s->cert.data ? PROV_PARAM_ICNR_ID : PROV_PARAM_ICNR_CERT);
    return signing ? start_signing(s, own, hash) : start_verifying(s, own, hash);
}

tauec_status prov_icnr_update(prov_icnr_stream *s, const uint8_t *data, size_t len)
{
    return s->signer ? tauec_signer_update(s->signer, data, len)
                     : tauec_verifier_update(s->verifier, data, len);
}

void prov_icnr_stop(prov_icnr_stream *s)
{
    tauec_signer_free(s->signer);
    tauec_verifier_free(s->verifier);
    prov_key_free(s->issuer);
    s->signer = NULL;
    s->verifier = NULL;
    s->issuer = NULL;
}

bool prov_icnr_copy(prov_icnr_stream *to, const prov_icnr_stream *from)
{
    to->issuer = prov_key_hold(from->issuer);
    return tauec_bytes_copy(&to->cert, &from->cert) && tauec_bytes_copy(&to->id, &from->id) &&
           tauec_bytes_copy(&to->authority, &from->authority) &&
           (!from->signer || tauec_signer_dup(&to->signer, from->signer) == TAUEC_OK) &&
           (!from->verifier || tauec_verifier_dup(&to->verifier, from->verifier) == TAUEC_OK);
}

void prov_icnr_clear(prov_icnr_stream *s)
{
    prov_icnr_stop(s);
    tauec_bytes_clear(&s->cert);
    tauec_bytes_clear(&s->id);
    tauec_bytes_clear(&s->authority);
}
