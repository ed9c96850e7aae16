/* ICNR through EVP. test_icnr.py checks the same steps against known answers. */
#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/ec.h>

#include "suites.h"

static const buffer alice = {.len = 5, .data = "alice"}, mallory = {.len = 7, .data = "mallory"};

typedef struct {
    EVP_PKEY *authority, *key; /* both of type EC */
    buffer authority_point, cert;
} holder;

#define VERIFIER(h, id) octets("icnr-cert", &(h).cert), octets("icnr-id", id)
#define SIGNER(h) VERIFIER(h, &alice), octets("icnr-authority", &(h).authority_point)

/* Runs a step on the curve and the private half of `key`. */
static EVP_PKEY *step_with(const EVP_PKEY *key, const OSSL_PARAM *inputs)
{
    OSSL_PARAM *of_key = NULL;

    CHECK(EVP_PKEY_todata(key, EVP_PKEY_KEYPAIR, &of_key));
    OSSL_PARAM *all = OSSL_PARAM_merge(of_key, inputs);
    EVP_PKEY *result = generate_from(ours, "ICNR", all);
    OSSL_PARAM_free(all);
    OSSL_PARAM_free(of_key);
    return result;
}

static EVP_PKEY *blind(const char *curve)
{
    return generate_from(ours, "ICNR", PARAMS(text("icnr-step", "blind"), text("group", curve)));
}

static EVP_PKEY *ttp(const EVP_PKEY *authority, const buffer *request)
{
    return step_with(authority, PARAMS(text("icnr-step", "ttp"), octets("icnr-request", request),
                                       octets("icnr-id", &alice)));
}

static EVP_PKEY *finalkey(const EVP_PKEY *secret, const buffer *response, const buffer *authority)
{
    return step_with(secret,
                     PARAMS(text("icnr-step", "finalkey"), octets("icnr-response", response),
                            octets("icnr-authority", authority)));
}

static holder enrol(const char *curve)
{
    holder h = {.authority = keep(generate(ours, curve))};
    EVP_PKEY *secret = keep(blind(curve));
    buffer request = get_octets(secret, "icnr-request");
    EVP_PKEY *issued = keep(ttp(h.authority, &request));
    buffer response = get_octets(issued, "icnr-response");
    buffer point = get_octets(h.authority, OSSL_PKEY_PARAM_PUB_KEY);
    EVP_PKEY *final = keep(finalkey(secret, &response, &point));

    CHECK(EVP_PKEY_eq(issued, final) == 1);
    h.key = keep(transfer(ours, final, EVP_PKEY_KEYPAIR));
    h.authority = keep(transfer(ours, h.authority, EVP_PKEY_PUBLIC_KEY));
    h.authority_point = get_octets(final, "icnr-authority");
    h.cert = get_octets(final, "icnr-cert");
    return h;
}

static void all_five_steps_run_on_our_arithmetic(void)
{
    const char *curves[] = {"sect163k1", "sect233r1", "P-256"};

    for (size_t i = 0; i < 3; i++) {
        about(curves[i]);
        holder h = enrol(curves[i]);
        size_t before = operations(ours);
        EVP_PKEY *extracted = keep(generate_from(
            ours, "ICNR",
            PARAMS(text("icnr-step", "extract"), text("group", curves[i]), SIGNER(h))));
        buffer sig = sign(ours, h.key, PARAMS(SIGNER(h)));

        CHECK(EVP_PKEY_eq(keep(transfer(ours, extracted, EVP_PKEY_PUBLIC_KEY)), h.key) == 1);
        CHECK(verify(ours, h.authority, &sig, PARAMS(VERIFIER(h, &alice))) == 1);
        CHECK(operations(ours) == before + 3);
    }
}

static void a_signature_verifies_only_as_it_was_made(void)
{
    holder h = enrol("sect163k1"), other = enrol("sect163k1");
    buffer sig = sign(ours, h.key, PARAMS(SIGNER(h))), plain = sign(ours, h.key, NULL);

    CHECK(verify(ours, h.authority, &sig, PARAMS(SIGNER(h))) == 1);
    CHECK(verify(ours, h.authority, &sig, PARAMS(VERIFIER(h, &mallory))) == 0);
    CHECK(verify(ours, other.authority, &sig, PARAMS(VERIFIER(h, &alice))) == 0);
    CHECK(verify(ours, other.authority, &sig, PARAMS(SIGNER(h))) == 0);
    CHECK(verify(ours, h.authority, &plain, PARAMS(VERIFIER(h, &alice))) == 0);
    CHECK(verify(ours, h.key, &sig, NULL) == 0);

    h.cert.data[0] ^= 1 << 163 % 8; /* the sign bit */
    CHECK(verify(ours, h.authority, &sig, PARAMS(VERIFIER(h, &alice))) == 0);
    h.cert.len--;
    CHECK(verify(ours, h.authority, &sig, PARAMS(VERIFIER(h, &alice))) == 0);
}

static void a_partial_set_never_falls_back_to_ecdsa(void)
{
    holder h = enrol("sect163k1");
    buffer plain = sign(ours, h.key, NULL);
    const OSSL_PARAM all[] = {SIGNER(h)};

    for (size_t i = 0; i < 3; i++) {
        CHECK(sign(ours, h.key, PARAMS(all[i])).len == 0 && failed_with("option"));
        CHECK(sign(ours, h.key, PARAMS(all[i], all[(i + 1) % 3])).len == 0 &&
              failed_with("option"));
        CHECK(verify(ours, h.key, &plain, PARAMS(all[i])) == 0 && failed_with("option"));
    }
}

static void parameters_after_data_spoil_the_message(void)
{
    holder h = enrol("sect163k1");
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    EVP_PKEY_CTX *inner;
    buffer sig = {.len = sizeof sig.data};

    CHECK(EVP_DigestSignInit_ex(ctx, &inner, "SHA256", ours->libctx, NULL, h.key, NULL) == 1);
    CHECK(EVP_DigestSignUpdate(ctx, "data", 4) == 1);
    CHECK(EVP_PKEY_CTX_set_params(inner, PARAMS(SIGNER(h))) <= 0);
    CHECK(EVP_DigestSignFinal(ctx, sig.data, &sig.len) <= 0);
    EVP_MD_CTX_free(ctx);
}

static void a_digest_is_never_taken(void)
{
    holder h = enrol("sect163k1");
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, h.key, NULL);
    const uint8_t digest[32] = {1};
    buffer sig = {.len = sizeof sig.data};

    CHECK(EVP_PKEY_sign_init(ctx) == 1 && EVP_PKEY_sign(ctx, sig.data, &sig.len, digest, 32) == 1);
    CHECK(EVP_PKEY_verify_init_ex(ctx, PARAMS(VERIFIER(h, &alice))) == 1);
    CHECK(EVP_PKEY_verify(ctx, sig.data, sig.len, digest, 32) == 0);
    sig.len = sizeof sig.data;
    CHECK(EVP_PKEY_sign_init_ex(ctx, PARAMS(SIGNER(h))) == 1);
    CHECK(EVP_PKEY_sign(ctx, sig.data, &sig.len, digest, 32) <= 0);
    EVP_PKEY_CTX_free(ctx);
}

static void a_strict_query_reaches_us_or_fails(void)
{
    holder h = enrol(COMMON_CURVE);
    EVP_PKEY *stock_key = keep(transfer(stock, h.key, EVP_PKEY_KEYPAIR));
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    EVP_PKEY_CTX *inner;
    buffer sig = {.len = sizeof sig.data};

    CHECK(EVP_DigestSignInit_ex(ctx, &inner, "SHA256", ours->libctx, "provider=tauec", h.key,
                                NULL) == 1);
    CHECK(EVP_PKEY_CTX_set_params(inner, PARAMS(SIGNER(h))) == 1);
    CHECK(EVP_DigestSign(ctx, sig.data, &sig.len, (const uint8_t *)"a message", 10) == 1);
    CHECK(verify(ours, h.authority, &sig, PARAMS(VERIFIER(h, &alice))) == 1);

    EVP_MD_CTX_reset(ctx);
    CHECK(EVP_DigestSignInit_ex(ctx, NULL, "SHA256", stock->libctx, "provider=tauec", stock_key,
                                PARAMS(SIGNER(h))) <= 0);
    CHECK(!EVP_PKEY_CTX_new_from_name(stock->libctx, "ICNR", NULL));
    EVP_MD_CTX_free(ctx);
}

/* libcrypto keeps such a key from every provider, and drops the parameters of an init call. */
static void a_key_with_a_method_of_its_own_refuses_the_parameters(void)
{
#if OPENSSL_VERSION_MAJOR == 3 && !defined(OPENSSL_NO_DEPRECATED_3_0)
    holder h = enrol("prime256v1");
    EC_KEY_METHOD *method = EC_KEY_METHOD_new(EC_KEY_OpenSSL());
    EC_KEY *old = EC_KEY_new_by_curve_name_ex(stock->libctx, NULL, NID_X9_62_prime256v1);
    EVP_PKEY *key = EVP_PKEY_new();
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    EVP_PKEY_CTX *inner;

    CHECK(EC_KEY_generate_key(old) && EC_KEY_set_method(old, method) &&
          EVP_PKEY_assign_EC_KEY(key, old));
    CHECK(EVP_DigestVerifyInit_ex(ctx, &inner, "SHA256", ours->libctx, "provider=tauec", key,
                                  NULL) != 1 ||
          EVP_PKEY_CTX_set_params(inner, PARAMS(VERIFIER(h, &alice))) != 1);
    ERR_clear_error();
    EVP_MD_CTX_free(ctx);
    EVP_PKEY_free(key);
    EC_KEY_METHOD_free(method);
#else
    puts("SKIPPED keys with methods of their own: this OpenSSL has none");
#endif
}

static void steps_refuse_what_does_not_fit(void)
{
    EVP_PKEY *authority = keep(generate(ours, "sect163k1")), *secret = keep(blind("sect163k1"));
    buffer point = get_octets(authority, OSSL_PKEY_PARAM_PUB_KEY);
    buffer request = get_octets(secret, "icnr-request");
    buffer response = get_octets(keep(ttp(authority, &request)), "icnr-response");
    buffer wrong_point = get_octets(secret, OSSL_PKEY_PARAM_PUB_KEY);

    CHECK(!finalkey(keep(blind("sect163k1")), &response, &point) && failed_with("response"));
    CHECK(!finalkey(secret, &response, &wrong_point) && failed_with("authority"));
    CHECK(!ttp(keep(generate(ours, "sect233k1")), &request) && failed_with("mismatching domain"));
    request.data[request.len - 1] ^= 1;
    CHECK(!ttp(authority, &request) && failed_with("prove"));
    CHECK(!step_with(authority, PARAMS(text("icnr-step", "ttp"))) && failed_with("option"));
    CHECK(!step_with(authority, PARAMS(text("icnr-step", "sign"))) && failed_with("option"));
    CHECK(!blind("ipsec3") && failed_with("ECDH"));
}

CU_TestInfo icnr_tests[] = {
    TEST(all_five_steps_run_on_our_arithmetic),
    TEST(a_signature_verifies_only_as_it_was_made),
    TEST(a_partial_set_never_falls_back_to_ecdsa),
    TEST(parameters_after_data_spoil_the_message),
    TEST(a_digest_is_never_taken),
    TEST(a_strict_query_reaches_us_or_fails),
    TEST(a_key_with_a_method_of_its_own_refuses_the_parameters),
    TEST(steps_refuse_what_does_not_fit),
    CU_TEST_INFO_NULL,
};
