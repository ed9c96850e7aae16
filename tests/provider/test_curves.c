/* Every curve that stock lists, against stock. */
#include <openssl/ec.h>
#include <openssl/objects.h>
#include <stdlib.h>
#include <string.h>

#include "suites.h"

static void for_each_curve(void (*test)(const char *curve))
{
    EC_builtin_curve curves[100];
    size_t count = EC_get_builtin_curves(curves, 100);

    CU_ASSERT_FATAL(count > 0 && count <= 100);
    for (size_t i = 0; i < count; i++) {
        if (curves[i].nid == NID_sm2)
            continue; /* it has a key type of its own */
        about(OBJ_nid2sn(curves[i].nid));
        test(OBJ_nid2sn(curves[i].nid));
    }
}

static bool is_oakley(const char *curve)
{
    return strncmp(curve, "Oakley", strlen("Oakley")) == 0;
}

/* Whether we served all of the operations since `before`, or none on a curve that is stock's. Which
 * those are depends on the CPU. */
static bool served(const char *curve, size_t before, size_t expected)
{
    size_t count = operations(ours) - before;
    const char *backend = getenv("TAUEC_BACKEND");

    if (strcmp(curve, "prime256v1") == 0 && backend && strcmp(backend, "portable") == 0)
        return count == 0;
    return count == expected || (count == 0 && strstr("secp224r1 prime256v1 secp521r1", curve));
}

static void signatures_on(const char *curve)
{
    size_t before = operations(ours);
    EVP_PKEY *key = keep(generate(ours, curve));
    EVP_PKEY *copy = keep(transfer(stock, key, EVP_PKEY_KEYPAIR));
    buffer sig = sign(ours, key, NULL);

    if (is_oakley(curve)) {
        CHECK(sig.len == 0 && failed_with("ECDH"));
        return;
    }
    CHECK(verify(stock, copy, &sig, NULL) == 1);
    sig = sign(stock, copy, NULL);
    CHECK(verify(ours, key, &sig, NULL) == 1);
    sig.data[sig.len - 1] ^= 1;
    CHECK(verify(ours, key, &sig, NULL) == 0);
    CHECK(served(curve, before, 4));
    ERR_clear_error();
}

static void secrets_on(const char *curve)
{
    EVP_PKEY *key = keep(generate(ours, curve)), *peer = keep(generate(stock, curve));
    EVP_PKEY *stock_key = keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY));
    EVP_PKEY *our_peer = keep(transfer(ours, peer, EVP_PKEY_PUBLIC_KEY));
    size_t before = operations(ours);

    for (int mode = 0; mode <= 1; mode++) {
        OSSL_PARAM *params =
            PARAMS(OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, &mode));
        buffer secret = derive(ours, key, our_peer, params, true);
        buffer expected = derive(stock, peer, stock_key, params, false);

        CHECK(same(&secret, &expected));
    }
    CHECK(served(curve, before, 4));
}

static buffer get_value(const EVP_PKEY *key, const OSSL_PARAM *known)
{
    buffer value = {0};
    size_t size = known->data_type == OSSL_PARAM_INTEGER ? sizeof(int) : sizeof value.data;
    OSSL_PARAM *query = PARAMS(OSSL_PARAM_DEFN(known->key, known->data_type, value.data, size));

    CHECK(EVP_PKEY_get_params(key, query));
    value.len = OSSL_PARAM_modified(query) ? sizeof value.data : 1;
    return value;
}

static void parameters_on(const char *curve)
{
    EVP_PKEY *expected = keep(generate(stock, curve));
    EVP_PKEY *key = keep(transfer(ours, expected, EVP_PKEY_KEYPAIR));
    char subject[128];

    for (const OSSL_PARAM *p = EVP_PKEY_gettable_params(expected); p->key; p++) {
        snprintf(subject, sizeof subject, "%s of %s", p->key, curve);
        about(subject);

        buffer value = get_value(key, p), expected_value = get_value(expected, p);
        CHECK(same(&value, &expected_value) != (strcmp(p->key, OSSL_PKEY_PARAM_MAX_SIZE) == 0));
    }
    about(curve);
    CHECK(EVP_PKEY_get_size(key) > EVP_PKEY_get_size(expected)); /* it covers ECIES too */
    CHECK(passes(ours, key, EVP_PKEY_check));
}

static void files_on(const char *curve)
{
    static const char *const encodings[] = {"explicit", "named_curve"};

    for (size_t i = 0; i < (is_oakley(curve) ? 1U : 2U); i++) {
        EVP_PKEY *key =
            keep(generate_from(ours, "EC",
                               PARAMS(text(OSSL_PKEY_PARAM_GROUP_NAME, curve),
                                      text(OSSL_PKEY_PARAM_EC_ENCODING, encodings[i]))));
        buffer der = encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
        EVP_PKEY *loaded = keep(decode(ours, &der)), *expected = keep(decode(stock, &der));
        buffer again = encode(loaded, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
        char name[64] = "", expected_name[64] = "";

        CHECK(EVP_PKEY_get0_provider(loaded) == ours->providers[1]);
        CHECK(same(&der, &again));
        CHECK(EVP_PKEY_get_group_name(loaded, name, sizeof name, NULL));
        CHECK(EVP_PKEY_get_group_name(expected, expected_name, sizeof expected_name, NULL));
        CHECK(strcmp(name, expected_name) == 0);
    }
}

static void signatures_pass_between_us_and_stock(void)
{
    for_each_curve(signatures_on);
}

static void shared_secrets_equal_stocks(void)
{
    for_each_curve(secrets_on);
}

static void every_key_parameter_equals_stocks(void)
{
    for_each_curve(parameters_on);
}

static void our_decoder_reads_named_and_explicit_curves(void)
{
    for_each_curve(files_on);
}

CU_TestInfo curve_tests[] = {
    TEST(signatures_pass_between_us_and_stock),
    TEST(shared_secrets_equal_stocks),
    TEST(every_key_parameter_equals_stocks),
    TEST(our_decoder_reads_named_and_explicit_curves),
    CU_TEST_INFO_NULL,
};
