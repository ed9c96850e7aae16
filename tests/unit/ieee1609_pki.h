/* A root of IEEE 1609.2 and a car under it, for the unit tests, the constant-time check and the
 * fuzzer. Each step returns its status, so that a test can make any of them fail. */
#ifndef TAUEC_TESTS_UNIT_IEEE1609_PKI_H
#define TAUEC_TESTS_UNIT_IEEE1609_PKI_H

#include <tauec/ieee1609.h>

#include "protocol/span.h"

#define PKI_START 694310405
#define PKI_NOW ((PKI_START + 60) * UINT64_C(1000000))
#define PKI_PSID 32

typedef struct {
    uint8_t data[512];
    size_t len;
    tauec_ieee1609_cert cert;
} pki_cert;

/* Starts as {ctx, root_key}, and must be released. */
typedef struct {
    tauec_ctx *ctx;
    const tauec_seckey *root_key;
    tauec_ieee1609_receiver *receiver; /* which trusts the root */
    pki_cert root, car;
    tauec_seckey *car_key;
} pki;

static const tauec_ieee1609_header pki_header = {
    .psid = PKI_PSID, .has_generation_time = true, .generation_time = PKI_NOW};

/* Valid for a day, to sign for PKI_PSID and to issue anything. */
static inline tauec_ieee1609_fields pki_fields(void)
{
    static const tauec_ieee1609_permission permission = {.psid = PKI_PSID};
    static const tauec_ieee1609_group anything = {.type = TAUEC_IEEE1609_GROUP_ALL,
                                                  .min_chain_length = 1,
                                                  .chain_length_range = -1,
                                                  .ee_type = TAUEC_IEEE1609_EE_APP};

    return (tauec_ieee1609_fields){.start = PKI_START,
                                   .unit = TAUEC_IEEE1609_HOURS,
                                   .duration = 24,
                                   .app_permissions = {.items = &permission, .count = 1},
                                   .issue_permissions = {.items = &anything, .count = 1}};
}

/* `issuer` is the root's certificate, or NULL to make that. */
static inline tauec_status pki_certify(const pki *p, pki_cert *made, const pki_cert *issuer,
                                       const tauec_pubkey *key, const tauec_ieee1609_fields *fields)
{
    made->len = sizeof made->data;
    TAUEC_TRY(tauec_ieee1609_issue_explicit(p->ctx, made->data, &made->len, p->root_key,
                                            issuer != NULL ? &issuer->cert : NULL, key, fields));
    return tauec_ieee1609_read_cert(&made->cert, made->data, made->len);
}

static inline tauec_status pki_make_root(pki *p)
{
    const tauec_ieee1609_fields fields = pki_fields();

    TAUEC_TRY(pki_certify(p, &p->root, NULL, tauec_seckey_public(p->root_key), &fields));
    TAUEC_TRY(tauec_ieee1609_receiver_new(p->ctx, &p->receiver, 2));
    return tauec_ieee1609_trust(p->receiver, &p->root.cert, NULL);
}

/* Gives the car an implicit certificate and its key. */
static inline tauec_status pki_enrol(pki *p, const tauec_seckey *secret,
                                     const tauec_ieee1609_fields *fields)
{
    pki_cert *car = &p->car;
    uint8_t r[TAUEC_IEEE1609_R_BYTES];

    car->len = sizeof car->data;
    TAUEC_TRY(tauec_ieee1609_issue_implicit(p->ctx, car->data, &car->len, r, p->root_key,
                                            &p->root.cert, tauec_seckey_public(secret), fields));
    TAUEC_TRY(tauec_ieee1609_read_cert(&car->cert, car->data, car->len));
    return tauec_ieee1609_accept(p->receiver, &p->car_key, NULL, secret, &car->cert, r, sizeof r);
}

static inline void pki_release(pki *p)
{
    tauec_seckey_free(p->car_key);
    tauec_ieee1609_receiver_free(p->receiver);
}

#endif
