/* Input: a certificate or a message of IEEE 1609.2.
 *
 * Every list that was read must give all its items. A certificate's canonical form must read as
 * canonical, with the same id, and be the input itself if that was. What the writer makes of its
 * values must read again. Only what was really signed or encrypted may be accepted. */
#include "../unit/ieee1609_pki.h"
#include "cert/ieee1609/types.h"
#include "support.h"

#define MESSAGE TEXT("a message")

#define WALK(list, type, next, visit)                                                              \
    do {                                                                                           \
        tauec_ieee1609_list rest = (list);                                                         \
        size_t seen = 0;                                                                           \
        for (type item; next(&rest, &item); seen++)                                                \
            (visit);                                                                               \
        REQUIRE(seen == (list).count && rest.encoded.len == 0);                                    \
    } while (0)

static const tauec_ieee1609_payload payload = {.data = {MESSAGE}};
static tauec_seckey *secret;
static pki_cert rich;
static pki p;

void set_up(void)
{
    const tauec_ieee1609_bytes one = {TEXT("\1")}, two = {TEXT("\1\2")};
    const tauec_ieee1609_permission permissions[] = {{PKI_PSID, TAUEC_IEEE1609_SSP_BITMAP, two},
                                                     {33, TAUEC_IEEE1609_SSP_OPAQUE, one}};
    const tauec_ieee1609_range ranges[] = {
        {PKI_PSID, TAUEC_IEEE1609_SSP_BITMAP, .value = two, .mask = two},
        {33, TAUEC_IEEE1609_SSP_OPAQUE, .opaque = {.items = &one, .count = 1}}};
    const tauec_ieee1609_group group = {.ranges = {.items = ranges, .count = 2}, 2, 1, 0xc0};
    const tauec_ieee1609_subregions subregions = {6, two};
    const tauec_ieee1609_country countries[] = {
        {276, .whole = true},
        {840, .regions = two},
        {840, .subregions = {.items = &subregions, .count = 1}}};
    tauec_ieee1609_fields fields = pki_fields();
    tauec_ieee1609_point *key = &fields.encryption_key;

    secret = new_key(tauec_curve_find("P-256"));
    p = (pki){.ctx = ctx, .root_key = new_key(tauec_seckey_curve(secret))};
    REQUIRE_OK(pki_make_root(&p));
    fields.id_type = TAUEC_IEEE1609_ID_LINKAGE;
    fields.id = (tauec_ieee1609_bytes){TEXT("nine byte")};
    REQUIRE_OK(pki_enrol(&p, secret, &fields));
    REQUIRE_OK(tauec_ieee1609_revoke(p.receiver, TEXT("somebody")));
    REQUIRE_OK(tauec_ieee1609_revoke_linkage(p.receiver, &(tauec_ieee1609_linkage){0}));

    fields.id_type = TAUEC_IEEE1609_ID_NAME;
    fields.region = (tauec_ieee1609_region){TAUEC_IEEE1609_REGION_COUNTRIES,
                                            .countries = {.items = countries, .count = 3}};
    fields.app_permissions = (tauec_ieee1609_list){.items = permissions, .count = 2};
    fields.issue_permissions = (tauec_ieee1609_list){.items = &group, .count = 1};
    fields.extensions = (tauec_ieee1609_bytes){TEXT("\x02\x04\x80\x01\x80")};
    *key = (tauec_ieee1609_point){.curve = tauec_seckey_curve(secret), .len = sizeof key->data};
    REQUIRE_OK(tauec_pubkey_to_bytes(ctx, key->data, &key->len, tauec_seckey_public(secret),
                                     TAUEC_POINT_COMPRESSED));
    REQUIRE_OK(pki_certify(&p, &rich, &p.root, tauec_seckey_public(secret), &fields));
}

void write_seeds(void)
{
    const tauec_ieee1609_addressee to[] = {{.cert = &rich.cert},
                                           {.key = tauec_seckey_public(secret)}};
    tauec_seckey *large = new_key(tauec_curve_find("brainpoolP384r1"));
    tauec_ieee1609_header header = pki_header;
    buffer b, outer;

    SEED(p.root, 0);
    SEED(p.car, 0);
    SEED(rich, 0);
    header.has_expiry_time = header.has_location = true;
    header.expiry_time = PKI_NOW + 1;
    for (tauec_ieee1609_signer_type type = 0; type < TAUEC_IEEE1609_SIGNER_SELF; type++) {
        REQUIRE_OK(
            tauec_ieee1609_sign(ctx, OUT(b), p.car_key, &p.car.cert, type, &header, &payload));
        SEED(b, 1);
        REQUIRE_OK(tauec_ieee1609_sign(ctx, OUT(b), secret, &rich.cert, type, &header, &payload));
        SEED(b, 1);
    }
    REQUIRE_OK(tauec_ieee1609_encrypt(ctx, OUT(b), to, 2, &payload));
    SEED(b, 1);
    REQUIRE_OK(tauec_ieee1609_sign(ctx, OUT(outer), large, NULL, TAUEC_IEEE1609_SIGNER_SELF,
                                   &header,
                                   &(tauec_ieee1609_payload){{IN(b)}, true, {b.data, 48}}));
    SEED(outer, 1);
    tauec_seckey_free(large);
}

static void walk_range(const tauec_ieee1609_range *range)
{
    WALK(range->opaque, tauec_ieee1609_bytes, tauec_ieee1609_next_opaque, (void)0);
}

static void walk_group(const tauec_ieee1609_group *group)
{
    WALK(group->ranges, tauec_ieee1609_range, tauec_ieee1609_next_range, walk_range(&item));
}

static void walk_country(const tauec_ieee1609_country *country)
{
    WALK(country->subregions, tauec_ieee1609_subregions, tauec_ieee1609_next_subregions, (void)0);
}

static void walk_fields(const tauec_ieee1609_fields *f)
{
    WALK(f->app_permissions, tauec_ieee1609_permission, tauec_ieee1609_next_permission, (void)0);
    WALK(f->issue_permissions, tauec_ieee1609_group, tauec_ieee1609_next_group, walk_group(&item));
    WALK(f->request_permissions, tauec_ieee1609_group, tauec_ieee1609_next_group,
         walk_group(&item));
    WALK(f->region.corners, tauec_ieee1609_location, tauec_ieee1609_next_corner, (void)0);
    WALK(f->region.countries, tauec_ieee1609_country, tauec_ieee1609_next_country,
         walk_country(&item));
}

static void check_cert(const tauec_ieee1609_cert *cert)
{
    static uint8_t room[2 * TAUEC_IEEE1609_MAX_CERT_BYTES];
    uint8_t ids[2][TAUEC_IEEE1609_ID_BYTES] = {{0}};
    tauec_coer_writer w = {.out = room};
    tauec_ieee1609_cert again;
    tauec_pubkey *key;

    walk_fields(&cert->fields);
    tauec_dot2_write_canonical(&w, cert);
    REQUIRE_OK(w.status);
    REQUIRE_OK(tauec_ieee1609_read_cert(&again, room, w.len));
    REQUIRE(again.canonical && w.len <= cert->encoded.len);
    REQUIRE(SAME(again.encoded, cert->encoded) == cert->canonical);
    REQUIRE(tauec_ieee1609_cert_id(ctx, ids[0], cert) ==
            tauec_ieee1609_cert_id(ctx, ids[1], &again));
    REQUIRE(memcmp(ids[0], ids[1], sizeof ids[0]) == 0);

    if (tauec_ieee1609_extract(p.receiver, &key, NULL, cert) == TAUEC_OK) {
        REQUIRE(cert->implicit || SAME(again.tbs, rich.cert.tbs) ||
                SAME(again.tbs, p.root.cert.tbs));
        tauec_pubkey_free(key);
    }

    w = (tauec_coer_writer){.out = room};
    tauec_dot2_write_cert(&w, cert);
    if (w.status == TAUEC_OK && cert->signature.curve != NULL &&
        cert->fields.app_permissions.count > 0) {
        REQUIRE_OK(tauec_ieee1609_read_cert(&again, room, w.len));
        REQUIRE(again.valid_until == cert->valid_until &&
                SAME(again.fields.app_permissions.encoded, cert->fields.app_permissions.encoded));
    }
}

static void check_message(const tauec_ieee1609_message *message)
{
    tauec_ieee1609_verdict verdict;
    tauec_ieee1609_message inner;
    buffer opened;

    WALK(message->certs, tauec_ieee1609_cert, tauec_ieee1609_next_cert, check_cert(&item));
    WALK(message->recipients, tauec_ieee1609_recipient, tauec_ieee1609_next_recipient, (void)0);
    if (message->payload.nested)
        REQUIRE_OK(tauec_ieee1609_read_message(&inner, IN(message->payload.data)));
    if (tauec_ieee1609_verify(p.receiver, &verdict, &message->encoded, 1, PKI_NOW) == TAUEC_OK)
        REQUIRE(SAME(verdict.payload.data, payload.data) && verdict.header.psid == PKI_PSID &&
                verdict.header.generation_time == PKI_NOW);
    else
        REQUIRE(verdict.payload.data.data == NULL);
    if (tauec_ieee1609_decrypt(ctx, OUT(opened), secret, &rich.cert, message) == TAUEC_OK) {
        REQUIRE_OK(tauec_ieee1609_read_message(&inner, IN(opened)));
        REQUIRE(SAME(inner.payload.data, payload.data));
    }
}

void try_input(tauec_span input)
{
    tauec_ieee1609_message message;
    tauec_ieee1609_cert cert;

    if (take_byte(&input) % 2 == 0) {
        if (tauec_ieee1609_read_cert(&cert, IN(input)) == TAUEC_OK)
            check_cert(&cert);
    } else if (tauec_ieee1609_read_message(&message, IN(input)) == TAUEC_OK) {
        check_message(&message);
    }
}
