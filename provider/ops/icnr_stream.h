/* The ICNR side of a signature context: its three parameters, and the message as it streams by. */
#ifndef TAUEC_PROVIDER_OPS_ICNR_STREAM_H
#define TAUEC_PROVIDER_OPS_ICNR_STREAM_H

#include <tauec/icnr.h>

#include "keymgmt/key.h"
#include "params.h"

/* All zeros is the state of plain ECDSA. */
typedef struct {
    tauec_bytes cert, id, authority;

    /* The rest describes one message. */
    prov_key *issuer;
    tauec_signer *signer;
    tauec_verifier *verifier;
} prov_icnr_stream;

/* Whether any of the parameters is among these. */
bool prov_icnr_mentioned(const OSSL_PARAM params[]);

/* Whether any of them has been set. From then on the context never does plain ECDSA. */
static inline bool prov_icnr_wanted(const prov_icnr_stream *s)
{
    return s->cert.data || s->id.data || s->authority.data;
}

bool prov_icnr_set_params(prov_icnr_stream *s, const OSSL_PARAM params[]);

/* Starts a message. A verifier's key is the authority's. */
bool prov_icnr_start(prov_icnr_stream *s, prov_key *key, bool signing, const char *hash);

/* This needs a started message. */
tauec_status prov_icnr_update(prov_icnr_stream *s, const uint8_t *data, size_t len);

/* Forgets the message, and keeps the parameters. */
void prov_icnr_stop(prov_icnr_stream *s);

/* `to` must be all zeros, and is to be cleared even if this fails. */
bool prov_icnr_copy(prov_icnr_stream *to, const prov_icnr_stream *from);
void prov_icnr_clear(prov_icnr_stream *s);

/* Makes a key of our own from an authority's encoded point, or queues an error. */
prov_key *prov_icnr_issuer(prov_ctx *prov, const tauec_curve *curve, const tauec_bytes *point);

#endif
