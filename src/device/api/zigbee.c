/* Zigbee's certificates and key establishment (Zigbee Smart Energy, annex C). */
#include "api/call.h"
#include "protocol/kdf.h"

#define BLOCK 16
#define ADDRESS_BYTES 8
#define MAX_POINT_BYTES 37
#define KEY_AGREEMENT 0x08

/* A certificate's length, and where its fields start. Suite 1 has no key usage. */
typedef struct {
    uint8_t len, point, subject, usage;
} layout;

static const layout suite_1 = {48, 0, 22, 0}, suite_2 = {74, 37, 28, 36};

static const layout *layout_of(const tauec_device_curve *curve)
{
    const tauec_curve *c = tauec_curve_of(curve);

    if (c->koblitz == NULL)
        return NULL;
    return c->field_bits == 163 ? &suite_1 : c->field_bits == 283 ? &suite_2 : NULL;
}

/* Suite 2 names its type (implicit, with no extensions), its curve and its hash. */
static tauec_status check_cert(const layout *suite, const uint8_t *cert, size_t len)
{
    if (len != suite_1.len && len != suite_2.len)
        return TAUEC_ERR_CERT_LENGTH;
    if (suite == NULL || len != suite->len ||
        (suite == &suite_2 && (cert[0] != 0x00 || cert[9] != 0x0d || cert[10] != 0x08)))
        return TAUEC_ERR_CERT_SUITE;
    return TAUEC_OK;
}

/* The result points to the digest. */
static tauec_status read_cert(const tauec_device_curve *curve, tauec_device_ecqv *parsed,
                              uint8_t digest[BLOCK], const tauec_device_zigbee *in)
{
    TAUEC_TRY(check_cert(layout_of(curve), in->cert, in->cert_len));
    *parsed = (tauec_device_ecqv){.authority = in->authority,
                                  .authority_len = in->authority_len,
                                  .point = in->cert + layout_of(curve)->point,
                                  .point_len = 1 + tauec_device_field_bytes(curve),
                                  .digest = digest,
                                  .digest_len = BLOCK};
    return tauec_device_zigbee_hash(digest, in->cert, in->cert_len);
}

tauec_status tauec_device_zigbee_accept(const tauec_device_curve *curve, uint8_t *key,
                                        const uint8_t *request_key, const tauec_device_zigbee *own,
                                        const uint8_t *r, size_t r_len)
{
    tauec_device_ecqv cert;
    uint8_t digest[BLOCK];

    TAUEC_TRY(read_cert(curve, &cert, digest, own));
    return tauec_device_ecqv_accept(curve, key, request_key, &cert, r, r_len);
}

/* What the tags say of one side. */
typedef struct {
    uint8_t number; /* of the message that carries its tag: 2 for the initiator, or 3 */
    const uint8_t *address;
    uint8_t ephemeral[MAX_POINT_BYTES]; /* compressed */
} party;

static tauec_status make_tag(tauec_mac *mac, uint8_t tag[BLOCK], const uint8_t mac_key[BLOCK],
                             const party *from, const party *to, size_t point_len)
{
    const tauec_span pieces[] = {{&from->number, 1},
                                 {from->address, ADDRESS_BYTES},
                                 {to->address, ADDRESS_BYTES},
                                 {from->ephemeral, point_len},
                                 {to->ephemeral, point_len}};

    TAUEC_TRY(tauec_mac_init(mac, NULL, &tauec_hash_mmo));
    return tauec_hmac(mac, tag, (tauec_span){mac_key, BLOCK}, pieces, TAUEC_COUNT(pieces));
}

/* The KDF gives the MAC key and then the link key. The peer's tag takes the MAC key's place. */
TAUEC_NOINLINE tauec_status derive(tauec_device_cbke *cbke, tauec_span z, const party *own,
                                   const party *peer)
{
    tauec_hasher hasher;
    tauec_status status = tauec_kdf(&hasher, cbke->secret, sizeof cbke->secret, &tauec_hash_mmo,
                                    TAUEC_KDF2, &z, 1, NULL, 0);

    if (status == TAUEC_OK)
        status = make_tag(&hasher, cbke->tag, cbke->secret, own, peer, 1 + z.len);
    if (status == TAUEC_OK)
        status = make_tag(&hasher, cbke->secret, cbke->secret, peer, own, 1 + z.len);
    tauec_hasher_release(&hasher);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return status;
}

TAUEC_NOINLINE tauec_status extract_peer(const tauec_device_curve *curve, uint8_t *pub,
                                         const tauec_device_zigbee *peer)
{
    const layout *suite = layout_of(curve);
    tauec_device_ecqv cert;
    uint8_t digest[BLOCK];

    TAUEC_TRY(read_cert(curve, &cert, digest, peer));
    if (suite->usage != 0 && (peer->cert[suite->usage] & KEY_AGREEMENT) == 0)
        return TAUEC_ERR_CERT_USAGE;
    return tauec_device_ecqv_extract(curve, pub, TAUEC_POINT_UNCOMPRESSED, &cert);
}

TAUEC_NOINLINE tauec_status compress(const tauec_device_curve *curve, uint8_t *out,
                                     const uint8_t *in, size_t len)
{
    tauec_affine p;

    TAUEC_TRY(tauec_sec1_decode(&curve->env, &p, in, len));
    tauec_sec1_encode(curve->env.group, out, &p, TAUEC_POINT_COMPRESSED);
    return TAUEC_OK;
}

tauec_status tauec_device_cbke_start(const tauec_device_curve *curve, tauec_device_cbke *cbke,
                                     bool initiator, const uint8_t *key,
                                     const tauec_device_zigbee *own, const uint8_t *ephemeral_key,
                                     const uint8_t *peer_cert, size_t peer_cert_len,
                                     const uint8_t *peer_ephemeral, size_t peer_ephemeral_len)
{
    const layout *suite = layout_of(curve);
    const size_t len = tauec_device_field_bytes(curve);
    const tauec_device_zigbee peer = {own->authority, own->authority_len, peer_cert, peer_cert_len};
    uint8_t peer_key[2 * MAX_POINT_BYTES], z[MAX_POINT_BYTES];

    TAUEC_TRY(check_cert(suite, own->cert, own->cert_len));
    TAUEC_TRY(extract_peer(curve, peer_key, &peer));

    party us = {.number = initiator ? 2 : 3, .address = own->cert + suite->subject};
    party them = {.number = initiator ? 3 : 2, .address = peer_cert + suite->subject};

    TAUEC_TRY(tauec_device_public_key(curve, us.ephemeral, TAUEC_POINT_COMPRESSED, ephemeral_key));
    TAUEC_TRY(compress(curve, them.ephemeral, peer_ephemeral, peer_ephemeral_len));
    TAUEC_TRY(tauec_device_ecmqv(curve, z, key, ephemeral_key, peer_key, 1 + 2 * len,
                                 peer_ephemeral, peer_ephemeral_len));

    const tauec_status status = derive(cbke, (tauec_span){z, len}, &us, &them);

    tauec_wipe(z, sizeof z);
    return status;
}

tauec_status tauec_device_cbke_confirm(tauec_device_cbke *cbke, uint8_t link_key[BLOCK],
                                       const uint8_t *peer_tag, size_t peer_tag_len)
{
    static const uint8_t wiped[BLOCK];
    const bool confirmed = peer_tag_len == BLOCK && !tauec_tags_match(cbke->secret, wiped, BLOCK) &&
                           tauec_tags_match(cbke->secret, peer_tag, BLOCK);

    if (confirmed)
        __builtin_memcpy(link_key, cbke->secret + BLOCK, BLOCK);
    tauec_wipe(cbke->secret, sizeof cbke->secret);
    return confirmed ? TAUEC_OK : TAUEC_ERR_CONFIRMATION;
}
