/* Certificate-based key establishment (Zigbee Smart Energy, annex C). */
#include <openssl/crypto.h>
#include <tauec/ecmqv.h>

#include "api/authority.h"
#include "cert/zigbee/layout.h"
#include "cert/zigbee/mmo.h"
#include "platform/fork_safe.h"
#include "protocol/declassify.h"

#define BLOCK TAUEC_MMO_BYTES

struct tauec_cbke {
    uint8_t key[BLOCK], tag[BLOCK], peer_tag[BLOCK];
};

/* What the tags say of one side. */
typedef struct {
    uint8_t number; /* of the message that carries its tag: 2 for the initiator, or 3 */
    tauec_span address;
    tauec_compressed_key ephemeral;
} party;

/* Block `counter` of the X9.63 KDF. */
static tauec_status derive_block(tauec_ctx *ctx, uint8_t out[BLOCK], tauec_span z, uint8_t counter)
{
    const uint8_t counter_bytes[] = {0, 0, 0, counter};
    const tauec_span pieces[] = {z, {counter_bytes, sizeof counter_bytes}};

    return tauec_mmo(ctx, out, pieces, TAUEC_COUNT(pieces));
}

tauec_status tauec_cbke_derive(tauec_ctx *ctx, uint8_t mac_key[BLOCK], uint8_t key[BLOCK],
                               const uint8_t *z, size_t z_len)
{
    uint8_t first[BLOCK];

    if (ctx == NULL || mac_key == NULL || key == NULL || z == NULL || z_len == 0)
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = derive_block(ctx, first, (tauec_span){z, z_len}, 1);

    if (status == TAUEC_OK)
        status = derive_block(ctx, key, (tauec_span){z, z_len}, 2);
    if (status == TAUEC_OK)
        memcpy(mac_key, first, BLOCK);
    tauec_wipe(first, sizeof first);
    return status;
}

static party describe(tauec_ctx *ctx, tauec_zigbee_suite suite, bool initiator, const uint8_t *cert,
                      const tauec_pubkey *ephemeral)
{
    party made = {.number = initiator ? 2 : 3,
                  .address = tauec_zigbee_span(suite, cert, TAUEC_ZIGBEE_SUBJECT)};

    tauec_key_compress(tauec_ctx_group(ctx, ephemeral->curve), &made.ephemeral, ephemeral);
    return made;
}

static tauec_status make_tag(tauec_ctx *ctx, uint8_t tag[BLOCK], const uint8_t mac_key[BLOCK],
                             const party *from, const party *to)
{
    const tauec_span pieces[] = {{&from->number, 1},
                                 from->address,
                                 to->address,
                                 {from->ephemeral.encoded, from->ephemeral.encoded_len},
                                 {to->ephemeral.encoded, to->ephemeral.encoded_len}};

    return tauec_mmo_mac(ctx, tag, mac_key, pieces, TAUEC_COUNT(pieces));
}

static tauec_status find_suite(tauec_zigbee_suite *suite, const tauec_curve *curve)
{
    for (*suite = TAUEC_ZIGBEE_SUITE_1; *suite <= TAUEC_ZIGBEE_SUITE_2; (*suite)++)
        if (tauec_curve_equal(curve, tauec_zigbee_curve(*suite)))
            return TAUEC_OK;
    return TAUEC_ERR_CERT_SUITE;
}

static tauec_status extract_peer(const tauec_authority *authority, tauec_pubkey **peer,
                                 tauec_zigbee_suite suite, const uint8_t *in, size_t len)
{
    tauec_ecqv_cert *cert;

    TAUEC_TRY(tauec_ecqv_cert_from_zigbee(authority->domain->ctx, &cert, suite, in, len));

    const tauec_span usage = tauec_zigbee_span(suite, in, TAUEC_ZIGBEE_KEY_USAGE);
    const bool allowed = usage.len == 0 || (usage.data[0] & TAUEC_ZIGBEE_USAGE_KEY_AGREEMENT) != 0;
    tauec_status status =
        allowed ? tauec_ecqv_extract(authority, peer, cert) : TAUEC_ERR_CERT_USAGE;

    tauec_ecqv_cert_free(cert);
    return status;
}

static tauec_status establish(tauec_ctx *ctx, tauec_cbke *cbke, const tauec_seckey *key,
                              const tauec_seckey *ephemeral, const tauec_pubkey *peer_key,
                              const party *own, const party *peer)
{
    uint8_t z[TAUEC_MAX_FIELD_BYTES], mac_key[BLOCK];
    size_t len = sizeof z;
    tauec_status status = tauec_ecmqv(ctx, z, &len, key, ephemeral, peer_key, &peer->ephemeral.key);

    if (status == TAUEC_OK)
        status = tauec_cbke_derive(ctx, mac_key, cbke->key, z, len);
    if (status == TAUEC_OK)
        status = make_tag(ctx, cbke->tag, mac_key, own, peer);
    if (status == TAUEC_OK)
        status = make_tag(ctx, cbke->peer_tag, mac_key, peer, own);
    tauec_wipe(z, sizeof z);
    tauec_wipe(mac_key, sizeof mac_key);
    return status;
}

tauec_status tauec_cbke_new(const tauec_authority *authority, tauec_cbke **cbke,
                            tauec_cbke_role role, const tauec_seckey *key, const uint8_t *cert,
                            size_t cert_len, const tauec_seckey *ephemeral,
                            const uint8_t *peer_cert, size_t peer_cert_len,
                            const tauec_pubkey *peer_ephemeral)
{
    const bool initiator = role == TAUEC_CBKE_INITIATOR;
    tauec_zigbee_suite suite;
    tauec_pubkey *peer_key;

    if (!TAUEC_RESET(cbke) || authority == NULL || ephemeral == NULL || peer_ephemeral == NULL ||
        (!initiator && role != TAUEC_CBKE_RESPONDER))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(find_suite(&suite, authority->w.key.curve));
    TAUEC_TRY(tauec_zigbee_check(suite, cert, cert_len));
    TAUEC_TRY(extract_peer(authority, &peer_key, suite, peer_cert, peer_cert_len));

    tauec_ctx *ctx = authority->domain->ctx;
    const party own = describe(ctx, suite, initiator, cert, &ephemeral->pub);
    const party peer = describe(ctx, suite, !initiator, peer_cert, peer_ephemeral);
    tauec_cbke *made = tauec_secure_malloc(sizeof *made);
    tauec_status status = made != NULL ? establish(ctx, made, key, ephemeral, peer_key, &own, &peer)
                                       : TAUEC_ERR_MEMORY;

    tauec_pubkey_free(peer_key);
    if (status == TAUEC_OK)
        *cbke = made;
    else
        tauec_cbke_free(made);
    return status;
}

void tauec_cbke_tag(const tauec_cbke *cbke, uint8_t tag[BLOCK])
{
    memcpy(tag, cbke->tag, BLOCK);
    TAUEC_DECLASSIFY(tag, BLOCK); /* it is sent in the clear */
}

tauec_status tauec_cbke_confirm(const tauec_cbke *cbke, uint8_t key[BLOCK], const uint8_t *peer_tag,
                                size_t peer_tag_len)
{
    if (cbke == NULL || key == NULL || !tauec_readable(peer_tag, peer_tag_len))
        return TAUEC_ERR_ARGUMENT;

    /* The status tells whether the tag is right. */
    if (peer_tag_len != BLOCK ||
        !tauec_reveal(tauec_mask_zero((unsigned)CRYPTO_memcmp(peer_tag, cbke->peer_tag, BLOCK))))
        return TAUEC_ERR_CONFIRMATION;
    memcpy(key, cbke->key, BLOCK);
    return TAUEC_OK;
}

void tauec_cbke_free(tauec_cbke *cbke)
{
    tauec_secure_free(cbke, sizeof *cbke);
}
