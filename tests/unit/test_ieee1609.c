/* What only C reaches of IEEE 1609.2: writing from structures, the calling conventions, the work
 * that a receiver saves, and the stack. tests/ieee1609 has the rules. */
#include <openssl/crypto.h>
#include <pthread.h>

#include "cert/ieee1609/receiver.h"
#include "fixtures.h"
#include "ieee1609_pki.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        TEXT(literal)                                                                              \
    }
#define LIST(type, ...)                                                                            \
    {                                                                                              \
        .items = (const type[]){__VA_ARGS__},                                                      \
        .count = sizeof((const type[]){__VA_ARGS__}) / sizeof(type)                                \
    }

static const tauec_ieee1609_payload payload = {.data = {MESSAGE}};
static tauec_seckey *root_key, *secret;
static pki p;

static void begin(const char *curve)
{
    const tauec_ieee1609_fields fields = pki_fields();

    root_key = key_at_random(tauec_curve_find(curve));
    secret = key_at_random(tauec_curve_find(curve));
    p = (pki){.ctx = test_ctx, .root_key = root_key};
    CHECK_OK(pki_make_root(&p));
    if (tauec_curve_field_bits(tauec_seckey_curve(secret)) == 256)
        CHECK_OK(pki_enrol(&p, secret, &fields));
}

static void end(void)
{
    pki_release(&p);
    tauec_seckey_free(secret);
    tauec_seckey_free(root_key);
}

static tauec_status certify(pki_cert *made, const tauec_ieee1609_fields *fields)
{
    return pki_certify(&p, made, &p.root, tauec_seckey_public(secret), fields);
}

static bytes signed_by(const tauec_seckey *key, const pki_cert *subject,
                       tauec_ieee1609_signer_type type)
{
    bytes message;

    CHECK_OK(tauec_ieee1609_sign(test_ctx, OUT(message), key, &subject->cert, type, &pki_header,
                                 &payload));
    return message;
}

static bool is(tauec_ieee1609_bytes got, const char *hex)
{
    const bytes wanted = bytes_from_hex(hex);

    return got.len >= wanted.len && memcmp(got.data, wanted.data, wanted.len) == 0;
}

TEST(regions_are_written_as_the_standard_has_them)
{
    const struct {
        tauec_ieee1609_region region;
        const char *hex;
    } cases[] = {
        {{TAUEC_IEEE1609_REGION_CIRCLE, .centre = {-1, 2}, .radius = 3}, "80ffffffff000000020003"},
        {{TAUEC_IEEE1609_REGION_RECTANGLES,
          .corners = LIST(tauec_ieee1609_location, {4, 1}, {2, 3})},
         "81010100000004000000010000000200000003"},
        {{TAUEC_IEEE1609_REGION_POLYGON,
          .corners = LIST(tauec_ieee1609_location, {1, 2}, {3, 4}, {5, 6})},
         "820103000000010000000200000003000000040000000500000006"},
        {{TAUEC_IEEE1609_REGION_COUNTRIES,
          .countries =
              LIST(tauec_ieee1609_country, {276, .whole = true}, {840, .regions = BYTES("\6\7")},
                   {840, .subregions = LIST(tauec_ieee1609_subregions, {6, BYTES("\1\2")})})},
         "830103800114810348010206078203480101060101"
         "0102"},
    };
    const size_t region_at = 14;
    pki_cert first, second;

    begin("P-256");
    for (size_t i = 0; i < TAUEC_COUNT(cases); i++) {
        tauec_ieee1609_fields fields = pki_fields();

        fields.region = cases[i].region;
        CHECK_OK(certify(&first, &fields));
        CHECK(is((tauec_ieee1609_bytes){first.cert.tbs.data + region_at, first.len}, cases[i].hex));

        /* Fields that were read can be issued again. */
        CHECK_OK(certify(&second, &first.cert.fields));
        CHECK(first.len == second.len && memcmp(first.data, second.data, first.len - 64) == 0);
    }
    end();
}

TEST(the_rarer_fields_are_written)
{
    tauec_ieee1609_fields fields = pki_fields();
    pki_cert made;

    begin("P-256");
    fields.id_type = TAUEC_IEEE1609_ID_LINKAGE;
    fields.id = (tauec_ieee1609_bytes)BYTES("111111111");
    fields.linkage_period = 0x0208;
    fields.group_linkage = (tauec_ieee1609_bytes)BYTES("2222333333333");
    memcpy(fields.craca_id, "abc", 3);
    fields.crl_series = 4;
    fields.has_assurance = fields.can_request_rollover = true;
    fields.assurance = 0xe0;
    fields.request_permissions = (tauec_ieee1609_list)LIST(
        tauec_ieee1609_group, {TAUEC_IEEE1609_GROUP_ALL, .ee_type = TAUEC_IEEE1609_EE_ENROL});
    fields.extensions = (tauec_ieee1609_bytes)BYTES("\x02\x04\x80\x01\x80");
    CHECK_OK(certify(&made, &fields));
    CHECK(is(made.cert.tbs, "be80800208313131313131313131323232323333333333333333336162630004"
                            "29625605840018e001010001200101408101ff0101a081010040"));
    CHECK(made.cert.fields.extensions.len == 5 && is(made.cert.fields.extensions, "0204800180"));
    end();
}

TEST(a_value_that_its_field_cannot_hold_is_refused)
{
    static const uint8_t long_ssp[TAUEC_IEEE1609_MAX_CERT_BYTES];
    const tauec_ieee1609_list app = pki_fields().app_permissions;
    const struct {
        tauec_ieee1609_fields fields;
        tauec_status status;
    } cases[] = {
        {{0}, TAUEC_ERR_COER},
        {{.app_permissions = app, .unit = 7}, TAUEC_ERR_COER},
        {{TAUEC_IEEE1609_ID_UNKNOWN, .app_permissions = app}, TAUEC_ERR_COER},
        {{TAUEC_IEEE1609_ID_BINARY, .app_permissions = app}, TAUEC_ERR_COER},
        {{TAUEC_IEEE1609_ID_LINKAGE, BYTES("short"), .app_permissions = app}, TAUEC_ERR_COER},
        {{.region.type = TAUEC_IEEE1609_REGION_UNKNOWN, .app_permissions = app}, TAUEC_ERR_COER},
        {{.region = {TAUEC_IEEE1609_REGION_CIRCLE, {900000002}}, .app_permissions = app},
         TAUEC_ERR_COER},
        {{.region = {TAUEC_IEEE1609_REGION_RECTANGLES,
                     .corners = LIST(tauec_ieee1609_location, {0})},
          .app_permissions = app},
         TAUEC_ERR_COER},
        {{.app_permissions = LIST(tauec_ieee1609_permission, {.psid = 1}, {.psid = 1})},
         TAUEC_ERR_COER},
        {{.app_permissions =
              LIST(tauec_ieee1609_permission, {1, TAUEC_IEEE1609_SSP_BITMAP, {long_ssp, 32}})},
         TAUEC_ERR_COER},
        {{.app_permissions = LIST(tauec_ieee1609_permission,
                                  {1, TAUEC_IEEE1609_SSP_OPAQUE, {long_ssp, sizeof long_ssp}})},
         TAUEC_ERR_TOO_LARGE},
        {{.app_permissions =
              LIST(tauec_ieee1609_permission, {1, TAUEC_IEEE1609_SSP_OPAQUE, {NULL, 1}})},
         TAUEC_ERR_ARGUMENT},
        {{.app_permissions.count = 1}, TAUEC_ERR_ARGUMENT},
        {{.issue_permissions = LIST(tauec_ieee1609_group, {.ee_type = TAUEC_IEEE1609_EE_APP})},
         TAUEC_ERR_CHAIN_LENGTH},
        {{.app_permissions = app,
          .encryption_key = {tauec_curve_find("P-256"), {TAUEC_POINT_UNCOMPRESSED}, 65}},
         TAUEC_ERR_POINT_NOT_ON_CURVE},
    };
    pki_cert made;

    begin("P-256");
    for (size_t i = 0; i < TAUEC_COUNT(cases); i++)
        CHECK_STATUS(certify(&made, &cases[i].fields), cases[i].status);
    end();
}

TEST(a_header_and_an_external_hash_are_written)
{
    const tauec_ieee1609_header header = {7, true, true, true, 1, 2, {3, -4}, 5};
    const tauec_ieee1609_payload hashed = {.external_hash = {(const uint8_t[48]){0xab}, 48}};
    const tauec_ieee1609_payload not_whole = {.data = BYTES("\x03\x80\x01"), .nested = true};
    tauec_ieee1609_message read;
    bytes message;

    begin("P-384");
    CHECK_OK(tauec_ieee1609_sign(test_ctx, OUT(message), secret, NULL, TAUEC_IEEE1609_SIGNER_SELF,
                                 &header, &hashed));
    CHECK_OK(tauec_ieee1609_read_message(&read, IN(message)));
    CHECK(is(read.encoded, "038101208130ab"));
    CHECK(is((tauec_ieee1609_bytes){message.data + 54, 32},
             "7001070000000000000001000000000000000200000003fffffffc0005828361"));
    CHECK_OK(tauec_ieee1609_verify_self(test_ctx, tauec_seckey_public(secret), &read));
    CHECK_STATUS(tauec_ieee1609_sign(test_ctx, OUT(message), secret, NULL,
                                     TAUEC_IEEE1609_SIGNER_SELF, &header, &not_whole),
                 TAUEC_ERR_TRUNCATED);
    end();
}

TEST(the_size_that_is_asked_for_is_exact)
{
    begin("brainpoolP256r1");

    const tauec_ieee1609_fields fields = pki_fields();
    const tauec_ieee1609_addressee to = {.key = tauec_seckey_public(secret)};
    uint8_t r[TAUEC_IEEE1609_R_BYTES];
    tauec_ieee1609_message read;
    bytes sent, opened = {0};
    size_t len = 0;

    CHECK_STATUS(tauec_ieee1609_issue_implicit(test_ctx, NULL, &len, r, root_key, &p.root.cert,
                                               to.key, &fields),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(len == p.car.len);
    CHECK_STATUS(tauec_ieee1609_sign(test_ctx, NULL, &len, p.car_key, &p.car.cert,
                                     TAUEC_IEEE1609_SIGNER_CERT, &pki_header, &payload),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(len == signed_by(p.car_key, &p.car, TAUEC_IEEE1609_SIGNER_CERT).len);
    CHECK_STATUS(tauec_ieee1609_encrypt(test_ctx, NULL, &len, &to, 1, &payload),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK_OK(tauec_ieee1609_encrypt(test_ctx, OUT(sent), &to, 1, &payload));
    CHECK(len == sent.len);
    CHECK_OK(tauec_ieee1609_read_message(&read, IN(sent)));
    CHECK_STATUS(tauec_ieee1609_decrypt(test_ctx, NULL, &len, secret, NULL, &read),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(len == 3 + payload.data.len);

    sent.data[sent.len - 1] ^= 1;
    memset(opened.data, 0xee, sizeof opened.data);
    CHECK_STATUS(tauec_ieee1609_decrypt(test_ctx, OUT(opened), secret, NULL, &read),
                 TAUEC_ERR_DECRYPT);
    CHECK(opened.data[0] == 0xee);
    end();
}

TEST(bad_arguments)
{
    begin("P-256");

    const tauec_ieee1609_fields fields = pki_fields();
    const tauec_ieee1609_cert unread = {0};
    const tauec_pubkey *key = tauec_seckey_public(secret);
    tauec_ieee1609_verdict verdict = {0};
    tauec_ieee1609_receiver *receiver;
    tauec_ieee1609_message message;
    tauec_seckey *seckey;
    tauec_pubkey *pubkey;
    bytes out;
    const tauec_status refused[] = {
        tauec_ieee1609_read_cert(NULL, IN(p.car)),
        tauec_ieee1609_read_message(&message, NULL, 1),
        tauec_ieee1609_cert_id(test_ctx, out.data, &unread),
        tauec_ieee1609_receiver_new(NULL, &receiver, 1),
        tauec_ieee1609_trust(p.receiver, &p.car.cert, NULL),
        tauec_ieee1609_add_cert(p.receiver, &unread),
        tauec_ieee1609_revoke(p.receiver, TEXT("too short")),
        tauec_ieee1609_revoke_linkage(p.receiver, &(tauec_ieee1609_linkage){.first_period = 1}),
        tauec_ieee1609_verify(p.receiver, &verdict, NULL, 1, 0),
        tauec_ieee1609_extract(p.receiver, &pubkey, NULL, NULL),
        tauec_ieee1609_verify_self(test_ctx, key, NULL),
        tauec_ieee1609_sign(test_ctx, OUT(out), secret, NULL, TAUEC_IEEE1609_SIGNER_DIGEST,
                            &pki_header, &payload),
        tauec_ieee1609_issue_explicit(test_ctx, OUT(out), root_key, NULL, NULL, &fields),
        tauec_ieee1609_issue_implicit(test_ctx, OUT(out), out.data, root_key, NULL, key, &fields),
        tauec_ieee1609_accept(p.receiver, &seckey, NULL, secret, &p.car.cert, NULL, 32),
        tauec_ieee1609_expand_seckey(test_ctx, &seckey, secret, NULL),
        tauec_ieee1609_expand_pubkey(test_ctx, &pubkey, key, NULL),
        tauec_ieee1609_encrypt(test_ctx, OUT(out), &(tauec_ieee1609_addressee){0}, 1, &payload),
        tauec_ieee1609_decrypt(test_ctx, OUT(out), secret, NULL, NULL),
    };

    for (size_t i = 0; i < TAUEC_COUNT(refused); i++)
        CHECK_STATUS(refused[i], TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(verdict.status, TAUEC_ERR_ARGUMENT);
    end();
}

/* Returns how many signatures the batch held for three copies of the message. */
static size_t signatures_for(const bytes *message)
{
    const tauec_ieee1609_bytes burst[] = {{IN(*message)}, {IN(*message)}, {IN(*message)}};
    tauec_ieee1609_verdict verdicts[3];

    CHECK_OK(tauec_ieee1609_verify(p.receiver, verdicts, burst, 3, PKI_NOW));
    CHECK(verdicts[2].signer->fields.start == PKI_START && verdicts[2].region == NULL);
    return p.receiver->jobs[2].slot + 1;
}

TEST(a_certificates_signature_is_checked_once)
{
    const tauec_ieee1609_fields fields = pki_fields();
    pki_cert subject;

    begin("P-256");
    CHECK_OK(certify(&subject, &fields));

    const bytes message = signed_by(secret, &subject, TAUEC_IEEE1609_SIGNER_CERT);

    CHECK(signatures_for(&message) == 4);
    CHECK(signatures_for(&message) == 3);
    end();
}

TEST(an_implicit_key_is_extracted_when_its_signer_returns)
{
    uint8_t id[TAUEC_IEEE1609_ID_BYTES];

    begin("P-256");
    CHECK_OK(tauec_ieee1609_cert_id(test_ctx, id, &p.car.cert));

    const bytes message = signed_by(p.car_key, &p.car, TAUEC_IEEE1609_SIGNER_CERT);

    CHECK(signatures_for(&message) == 3);

    const tauec_dot2_entry *entry = tauec_dot2_find(&p.receiver->store, id);

    CHECK(entry != NULL && entry->may_sign && entry->key == NULL);
    CHECK(signatures_for(&message) == 3);
    CHECK(tauec_pubkey_equal(entry->key, tauec_seckey_public(p.car_key)));
    end();
}

#if defined(__OPTIMIZE__) && !defined(TAUEC_INSTRUMENTED)

#define STACK_LIMIT 16384
#define PAINT 0xa5

/* Everything here is static, so that the depth is that of the calls under test. */
static const char *caller;

static tauec_status use_everything(void)
{
    static tauec_ieee1609_fields fields;
    static tauec_ieee1609_verdict verdicts[2];
    static tauec_ieee1609_payload inner;
    static tauec_ieee1609_message read;
    static tauec_ieee1609_addressee to;
    static bytes messages[3], sent;
    static pki_cert subject;

    caller = __builtin_frame_address(0);
    fields = pki_fields();
    TAUEC_TRY(certify(&subject, &fields));
    inner = payload;
    for (size_t i = 0; i < TAUEC_COUNT(messages); i++) {
        TAUEC_TRY(tauec_ieee1609_sign(test_ctx, OUT(messages[i]), secret, NULL,
                                      TAUEC_IEEE1609_SIGNER_SELF, &pki_header, &inner));
        inner = (tauec_ieee1609_payload){.data = {IN(messages[i])}, .nested = true};
    }
    TAUEC_TRY(tauec_ieee1609_sign(test_ctx, OUT(sent), secret, &subject.cert,
                                  TAUEC_IEEE1609_SIGNER_CERT, &pki_header, &payload));
    TAUEC_TRY(tauec_ieee1609_revoke(p.receiver, TEXT("somebody")));
    TAUEC_TRY(
        tauec_ieee1609_verify(p.receiver, verdicts, &(tauec_ieee1609_bytes){IN(sent)}, 1, PKI_NOW));
    if (p.car_key == NULL)
        return TAUEC_OK;

    tauec_seckey_free(p.car_key);
    TAUEC_TRY(pki_enrol(&p, secret, &fields));
    TAUEC_TRY(tauec_ieee1609_sign(test_ctx, OUT(sent), p.car_key, &p.car.cert,
                                  TAUEC_IEEE1609_SIGNER_CERT, &pki_header, &payload));
    for (size_t i = 0; i < 300; i++) /* enough for each table to be built */
        TAUEC_TRY(tauec_ieee1609_verify(p.receiver, verdicts,
                                        (tauec_ieee1609_bytes[]){{IN(sent)}, {IN(sent)}}, 1 + i % 2,
                                        PKI_NOW));
    to.key = tauec_seckey_public(secret);
    TAUEC_TRY(tauec_ieee1609_encrypt(test_ctx, OUT(sent), &to, 1, &payload));
    TAUEC_TRY(tauec_ieee1609_read_message(&read, IN(sent)));
    return tauec_ieee1609_decrypt(test_ctx, OUT(messages[0]), secret, NULL, &read);
}

static void *on_the_painted_stack(void *status)
{
    *(tauec_status *)status = use_everything();
    return NULL;
}

TEST(nothing_takes_more_than_16_kib_of_stack)
{
    static const char *const curves[] = {"P-256", "brainpoolP256r1", "brainpoolP384r1", "P-384"};
    static _Alignas(4096) char stack[1 << 18];

    for (size_t i = 0; i < TAUEC_COUNT(curves); i++) {
        const char *deepest = memset(stack, PAINT, sizeof stack);
        tauec_status status = TAUEC_ERR_STATE;
        pthread_attr_t attributes;
        pthread_t thread;

        begin(curves[i]);
        CHECK(pthread_attr_init(&attributes) == 0 &&
              pthread_attr_setstack(&attributes, stack, sizeof stack) == 0 &&
              pthread_create(&thread, &attributes, on_the_painted_stack, &status) == 0 &&
              pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&attributes) == 0);
        CHECK_OK(status);
        while ((uint8_t)*deepest == PAINT)
            deepest++;
        CHECK(caller - deepest <= STACK_LIMIT);
        end();
    }
}

#else

TEST(nothing_takes_more_than_16_kib_of_stack)
{
    puts("\nSKIPPED the depth of the stack: an unoptimised or instrumented build");
}

#endif
