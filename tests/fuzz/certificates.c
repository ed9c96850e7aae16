/* Input: a kind of certificate or message, a curve, and its bytes.
 *
 * What decodes must encode to the same DER, and what extracts must be a valid key. */
#include "support.h"

#define ID TEXT("alice")

/* An implicit certificate of IEEE 1609.2, with no id and one permission. */
#define ISSUER                                                                                     \
    TEXT("\0\3\1\x80 issuer \x10\x83\0\0\0\0\0\0\0\0\0\x84\0\1\1\1\0\1\x20\x81\x82"                \
         "thirty-two bytes stand for its x")

enum {
    REQUEST,
    RESPONSE,
    CERTIFICATE,
    COMPACT,
    ZIGBEE,
    IEEE1609,
    PACKET_IDENTITY,
    KIND_COUNT
};

typedef struct {
    tauec_seckey *authority_key, *secret;
    tauec_authority *authority;
} parties;

static const tauec_span alice = {ID};

/* The last is for Zigbee's second suite. */
static parties everyone[CURVE_COUNT + 1];

static const parties *parties_of(tauec_zigbee_suite suite)
{
    return &everyone[suite == TAUEC_ZIGBEE_SUITE_1 ? 0 : CURVE_COUNT];
}

void set_up(void)
{
    for (size_t i = 0; i <= CURVE_COUNT; i++) {
        const tauec_curve *curve = i < CURVE_COUNT ? curve_number(i) : tauec_curve_find("K-283");
        parties *p = &everyone[i];

        p->authority_key = new_key(curve);
        p->secret = new_key(curve);
        REQUIRE_OK(tauec_authority_new(ctx, &p->authority, tauec_seckey_public(p->authority_key)));
    }
}

static void write_icnr_seeds(uint8_t i)
{
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    tauec_span compact;
    buffer b;

    REQUIRE_OK(tauec_icnr_blind(ctx, &request, everyone[i].secret));
    REQUIRE_OK(tauec_icnr_ttp(ctx, &response, everyone[i].authority_key, request, ID));
    for (tauec_encoding e = TAUEC_ENCODING_DER; e <= TAUEC_ENCODING_PEM; e++) {
        REQUIRE_OK(tauec_icnr_request_encode(OUT(b), request, e));
        SEED(b, REQUEST, i);
        REQUIRE_OK(tauec_icnr_response_encode(OUT(b), response, e));
        SEED(b, RESPONSE, i);
        REQUIRE_OK(tauec_icnr_cert_encode(OUT(b), tauec_icnr_response_cert(response), e));
        SEED(b, CERTIFICATE, i);
    }
    compact.data = tauec_icnr_cert_compact(tauec_icnr_response_cert(response), &compact.len);
    SEED(compact, COMPACT, i);
    tauec_icnr_request_free(request);
    tauec_icnr_response_free(response);
}

void write_seeds(void)
{
    const tauec_pubkey *on_p256 = tauec_seckey_public(everyone[CURVE_COUNT - 1].secret);
    buffer b, r;

    for (uint8_t i = 0; i < CURVE_COUNT; i++)
        write_icnr_seeds(i);
    for (tauec_zigbee_suite suite = TAUEC_ZIGBEE_SUITE_1; suite <= TAUEC_ZIGBEE_SUITE_2; suite++) {
        const parties *p = parties_of(suite);

        REQUIRE_OK(tauec_zigbee_cert_blank(suite, OUT(b)));
        REQUIRE_OK(tauec_zigbee_issue(ctx, OUT(r), IN(b), suite, p->authority_key,
                                      tauec_seckey_public(p->secret)));
        SEED(b, ZIGBEE, suite - 1);
    }
    REQUIRE_OK(tauec_pubkey_to_bytes(ctx, OUT(b), on_p256, TAUEC_POINT_COMPRESSED));
    b.data[0] += 0x80;
    SEED(b, IEEE1609, CURVE_COUNT - 1, 0x10, 0x83, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x84, 0, 1, 1, 1, 0,
         1, 0x20, 0x81);
    b.len = TAUEC_PLA_IDENTITY_BYTES;
    REQUIRE_OK(tauec_pla_identity_encode(b.data, r.data, 1, 2));
    SEED(b, PACKET_IDENTITY, 0);
}

static void require_exact(tauec_span input, const buffer *der)
{
    REQUIRE(SAME(input, *der) || memmem(IN(input), TEXT("-----BEGIN TAUEC ICNR")) != NULL);
}

static void try_request(const parties *p, tauec_span input)
{
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    buffer der;

    if (tauec_icnr_request_decode(ctx, &request, IN(input)) != TAUEC_OK)
        return;
    REQUIRE_OK(tauec_icnr_request_encode(OUT(der), request, TAUEC_ENCODING_DER));
    require_exact(input, &der);
    if (tauec_icnr_ttp(ctx, &response, p->authority_key, request, ID) == TAUEC_OK)
        REQUIRE(
            tauec_pubkey_equal(tauec_icnr_request_key(request), tauec_seckey_public(p->secret)));
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
}

static void try_response(const parties *p, tauec_span input)
{
    tauec_icnr_response *response;
    tauec_seckey *key;
    tauec_span id;
    buffer der;

    if (tauec_icnr_response_decode(ctx, &response, IN(input)) != TAUEC_OK)
        return;
    REQUIRE_OK(tauec_icnr_response_encode(OUT(der), response, TAUEC_ENCODING_DER));
    require_exact(input, &der);
    id.data = tauec_icnr_cert_id(tauec_icnr_response_cert(response), &id.len);
    if (tauec_icnr_finalkey(p->authority, &key, p->secret, response) == TAUEC_OK)
        REQUIRE(SAME(id, alice));
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
}

static void try_compact(const parties *p, tauec_span compact, tauec_span id)
{
    tauec_pubkey *key;
    buffer point;

    if (tauec_icnr_extract(p->authority, OUT(point), IN(compact), IN(id), TAUEC_POINT_HYBRID) !=
        TAUEC_OK)
        return;
    REQUIRE_OK(tauec_pubkey_from_bytes(ctx, &key, tauec_seckey_curve(p->secret), IN(point)));
    REQUIRE_OK(tauec_icnr_check_key(p->authority, key, IN(compact), IN(id)));
    tauec_pubkey_free(key);
}

static void try_certificate(const parties *p, tauec_span input)
{
    tauec_icnr_cert *cert;
    tauec_span compact, id;
    buffer der;

    if (tauec_icnr_cert_decode(ctx, &cert, IN(input)) != TAUEC_OK)
        return;
    REQUIRE_OK(tauec_icnr_cert_encode(OUT(der), cert, TAUEC_ENCODING_DER));
    require_exact(input, &der);
    compact.data = tauec_icnr_cert_compact(cert, &compact.len);
    id.data = tauec_icnr_cert_id(cert, &id.len);
    try_compact(p, compact, id);
    tauec_icnr_cert_free(cert);
}

static void extract_and_free(const parties *p, tauec_ecqv_cert *cert)
{
    tauec_pubkey *key, *again;
    buffer point;

    REQUIRE_OK(tauec_ecqv_extract(p->authority, &key, cert));
    REQUIRE_OK(tauec_pubkey_to_bytes(ctx, OUT(point), key, TAUEC_POINT_UNCOMPRESSED));
    REQUIRE_OK(tauec_pubkey_from_bytes(ctx, &again, tauec_pubkey_curve(key), IN(point)));
    tauec_pubkey_free(key);
    tauec_pubkey_free(again);
    tauec_ecqv_cert_free(cert);
}

static void try_zigbee(tauec_zigbee_suite suite, tauec_span input)
{
    tauec_ecqv_cert *cert;
    buffer value;

    for (tauec_zigbee_field field = TAUEC_ZIGBEE_POINT; field <= TAUEC_ZIGBEE_KEY_USAGE; field++)
        if (tauec_zigbee_cert_get(suite, OUT(value), IN(input), field) == TAUEC_OK)
            REQUIRE(memmem(IN(input), IN(value)) != NULL);
    if (tauec_ecqv_cert_from_zigbee(ctx, &cert, suite, IN(input)) == TAUEC_OK)
        extract_and_free(parties_of(suite), cert);
}

static void try_ieee1609(const parties *p, tauec_span input)
{
    tauec_ecqv_cert *cert;

    if (tauec_ecqv_cert_from_ieee1609(ctx, &cert, tauec_seckey_curve(p->secret), IN(input),
                                      ISSUER) == TAUEC_OK)
        extract_and_free(p, cert);
}

static void try_packet_identity(tauec_span input)
{
    uint8_t address[TAUEC_PLA_ADDRESS_BYTES];
    buffer again = {.len = TAUEC_PLA_IDENTITY_BYTES};
    uint64_t first, last;

    if (!tauec_pla_identity_decode(address, &first, &last, IN(input)))
        return;
    REQUIRE_OK(tauec_pla_identity_encode(again.data, address, first, last));
    REQUIRE(SAME(again, input));
}

void try_input(tauec_span input)
{
    const unsigned kind = take_byte(&input) % KIND_COUNT, i = take_byte(&input) % CURVE_COUNT;
    const parties *p = &everyone[i];

    if (kind == REQUEST)
        try_request(p, input);
    else if (kind == RESPONSE)
        try_response(p, input);
    else if (kind == CERTIFICATE)
        try_certificate(p, input);
    else if (kind == COMPACT)
        try_compact(p, input, alice);
    else if (kind == ZIGBEE)
        try_zigbee(TAUEC_ZIGBEE_SUITE_1 + i % 2, input);
    else if (kind == IEEE1609)
        try_ieee1609(p, input);
    else
        try_packet_identity(input);
}
