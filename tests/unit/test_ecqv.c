/* What tests/library cannot show of ECQV: a bad random source, missing arguments, and, under
 * Memcheck, that a refusal leaks nothing. */
#include <openssl/rand.h>

#include "fixtures.h"
#include "cert/ecqv/cert.h"

#define SUITE TAUEC_ZIGBEE_SUITE_1

static int random_result = 1;

/* The library, being linked statically, calls this. It always gives the same bytes. */
int RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, unsigned char *buf, size_t num, unsigned int strength)
{
    (void)ctx;
    (void)strength;
    memset(buf, 0x11, num);
    return random_result;
}

typedef struct {
    tauec_seckey *issuer, *secret;
    tauec_authority *authority;
    bytes encoded, r;
    tauec_ecqv_cert *cert;
} device;

static tauec_status issue(device *d)
{
    return tauec_zigbee_issue(test_ctx, OUT(d->r), IN(d->encoded), SUITE, d->issuer,
                              tauec_seckey_public(d->secret));
}

static device device_new(int issuer, int secret, const char subject[8])
{
    const tauec_curve *curve = tauec_zigbee_curve(SUITE);
    const tauec_int t = scalar_from_small(curve, issuer), u = scalar_from_small(curve, secret);
    device d = {.issuer = key_from_scalar(curve, &t), .secret = key_from_scalar(curve, &u)};

    CHECK_OK(tauec_authority_new(test_ctx, &d.authority, tauec_seckey_public(d.issuer)));
    CHECK_OK(tauec_zigbee_cert_blank(SUITE, OUT(d.encoded)));
    CHECK_OK(tauec_zigbee_cert_set(SUITE, IN(d.encoded), TAUEC_ZIGBEE_SUBJECT,
                                   (const uint8_t *)subject, 8));
    CHECK_OK(issue(&d));
    CHECK_OK(tauec_ecqv_cert_from_zigbee(test_ctx, &d.cert, SUITE, IN(d.encoded)));
    return d;
}

static void device_free(device *d)
{
    tauec_ecqv_cert_free(d->cert);
    tauec_authority_free(d->authority);
    tauec_seckey_free(d->secret);
    tauec_seckey_free(d->issuer);
}

/* k = (r - t)/e, from a device that is then freed. */
static tauec_int issuing_nonce(device d)
{
    const tauec_modulus *n = &d.cert->p.curve->order;
    tauec_int k, inverse;

    tauec_int_from_bytes(&k, IN(d.r));
    tauec_mod_sub(n, &k, &k, SCALAR(d.issuer));
    tauec_mod_inv(n, &inverse, &d.cert->e);
    tauec_mod_mul(n, &k, &k, &inverse);
    device_free(&d);
    return k;
}

TEST(a_stuck_random_source_puts_no_nonce_in_two_certificates)
{
    const tauec_int k[] = {
        issuing_nonce(device_new(2, 3, "meter 17")), issuing_nonce(device_new(2, 3, "meter 17")),
        issuing_nonce(device_new(2, 3, "meter 18")), issuing_nonce(device_new(2, 4, "meter 17")),
        issuing_nonce(device_new(5, 3, "meter 17"))};

    for (size_t i = 1; i < TAUEC_COUNT(k); i++)
        CHECK((tauec_int_equal(&k[0], &k[i]) != 0) == (i == 1));
}

TEST(a_failed_random_source_leaves_the_certificate_and_r_as_they_were)
{
    device d = device_new(2, 3, "meter 17");
    const device before = d;

    random_result = 0;
    tauec_status status = issue(&d);
    random_result = 1;
    CHECK_STATUS(status, TAUEC_ERR_RANDOM);
    CHECK(bytes_equal(&d.encoded, &before.encoded) && bytes_equal(&d.r, &before.r));
    device_free(&d);
}

TEST(a_refusal_leaves_no_object)
{
    device d = device_new(2, 3, "meter 17");
    const tauec_pubkey *point = tauec_seckey_public(d.secret);
    tauec_seckey *key = d.secret;
    tauec_cbke *cbke;

    CHECK_STATUS(tauec_ecqv_accept(d.authority, &key, d.issuer, d.cert, IN(d.r)),
                 TAUEC_ERR_RESPONSE_MISMATCH);
    CHECK_STATUS(tauec_cbke_new(d.authority, &cbke, TAUEC_CBKE_INITIATOR, NULL, IN(d.encoded),
                                d.secret, IN(d.encoded), point),
                 TAUEC_ERR_ARGUMENT);
    CHECK(key == NULL && cbke == NULL);
    device_free(&d);
}

TEST(missing_arguments_and_short_buffers)
{
    device d = device_new(2, 3, "meter 17");
    const tauec_pubkey *point = tauec_seckey_public(d.secret);
    tauec_ecqv_cert *cert;
    tauec_verifier *verifier;
    tauec_pubkey *extracted;
    tauec_seckey *key;
    bytes out;
    const tauec_status refused[] = {
        tauec_ecqv_cert_new(test_ctx, &cert, NULL, IN(d.encoded), IN(d.r), NULL,
                            TAUEC_ECQV_TRUNCATE_SEC4),
        tauec_ecqv_cert_from_ieee1609(test_ctx, &cert, point->curve, NULL, 40, MESSAGE),
        tauec_ecqv_cert_from_zigbee(NULL, &cert, SUITE, IN(d.encoded)),
        tauec_ecqv_request(test_ctx, &key, OUT(out), NULL),
        tauec_ecqv_issue(test_ctx, OUT(out), d.issuer, point, NULL, NULL),
        tauec_ecqv_accept(d.authority, &key, d.secret, NULL, IN(d.r)),
        tauec_ecqv_extract(NULL, &extracted, d.cert),
        tauec_ecqv_verify(d.authority, NULL, IN(d.r), MESSAGE, NULL, 0),
        tauec_ecqv_verify_digest(d.authority, d.cert, IN(d.r), NULL, 16, 0),
        tauec_ecqv_verifier_new(NULL, &verifier, d.cert, NULL),
        tauec_batch_add_ecqv(NULL, d.authority, d.cert, IN(d.r), NULL, 0),
        tauec_ecmqv(test_ctx, OUT(out), d.secret, NULL, point, point),
        tauec_zigbee_hash(test_ctx, out.data, NULL, 1),
        tauec_zigbee_hash(test_ctx, out.data, d.r.data, (size_t)1 << 29),
        tauec_cbke_confirm(NULL, out.data, IN(d.r)),
    };

    for (size_t i = 0; i < TAUEC_COUNT(refused); i++)
        CHECK_STATUS(refused[i], TAUEC_ERR_ARGUMENT);

    out.len = 20;
    CHECK_STATUS(tauec_ecmqv(test_ctx, out.data, &out.len, d.secret, d.secret, point, point),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(out.len == 21);
    CHECK_STATUS(tauec_ecqv_request(test_ctx, &key, out.data, &out.len, point->curve),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(out.len == 22 && key == NULL);
    device_free(&d);
}
