/* What a program can ask of keys and contexts, compared with stock's answers. */
#include <openssl/ec.h>
#include <string.h>

#include "suites.h"

static bool lists_all(const OSSL_PARAM *list, const char *const *names)
{
    while (*names && OSSL_PARAM_locate_const(list, *names))
        names++;
    return !*names;
}

#define LISTS(list, ...) lists_all(list, (const char *[]){__VA_ARGS__, NULL})

static void parameters_are_listed(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    EVP_PKEY *secret = keep(
        generate_from(ours, "ICNR", PARAMS(text("icnr-step", "blind"), text("group", "K-163"))));
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);

    CHECK(LISTS(OSSL_PROVIDER_gettable_params(ours->providers[1]), "version", "operations"));
    CHECK(LISTS(EVP_PKEY_gettable_params(key), "group", "pub", "priv", "order"));
    CHECK(LISTS(EVP_PKEY_settable_params(key), "encoded-pub-key", "point-format"));
    CHECK(LISTS(EVP_PKEY_gettable_params(secret), "icnr-request", "icnr-cert"));
    CHECK(EVP_PKEY_sign_init(ctx) == 1);
    CHECK(LISTS(EVP_PKEY_CTX_gettable_params(ctx), "algorithm-id", "digest", "nonce-type"));
    CHECK(EVP_PKEY_fromdata_init(ctx) == 1);
    CHECK(LISTS(EVP_PKEY_fromdata_settable(ctx, EVP_PKEY_KEYPAIR), "group", "pub", "priv"));
    CHECK(!LISTS(EVP_PKEY_fromdata_settable(ctx, EVP_PKEY_PUBLIC_KEY), "priv"));
    EVP_PKEY_CTX_free(ctx);
}

static void settings_read_back_in(const world *w)
{
    const buffer ukm = {.len = 3, .data = "ukm"};
    EVP_PKEY *key = keep(generate(w, COMMON_CURVE));
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL);
    size_t size = 0, wanted = 20;
    uint8_t *ukm_read = NULL;
    int len = 0;

    CHECK(EVP_PKEY_sign_init_ex(ctx, PARAMS(text("digest", "SHA384"))) == 1);
    CHECK(EVP_PKEY_CTX_get_params(ctx, PARAMS(OSSL_PARAM_size_t("digest-size", &size))) == 1);
    CHECK(size == 48);

    CHECK(EVP_PKEY_derive_init_ex(ctx, PARAMS(text("kdf-type", "X963KDF"), octets("kdf-ukm", &ukm),
                                              OSSL_PARAM_size_t("kdf-outlen", &wanted))) == 1);
    CHECK(EVP_PKEY_CTX_get_ecdh_kdf_outlen(ctx, &len) == 1 && len == 20);
    CHECK(EVP_PKEY_CTX_get_params(
              ctx, PARAMS(OSSL_PARAM_construct_octet_ptr("kdf-ukm", (void **)&ukm_read, 0))) == 1);
    CHECK(ukm_read && memcmp(ukm_read, ukm.data, ukm.len) == 0);
    CHECK(EVP_PKEY_derive(ctx, NULL, &size) == 1 && size == 20);
    EVP_PKEY_CTX_free(ctx);
}

static void settings_read_back(void)
{
    about("stock");
    settings_read_back_in(stock);
    about("ours");
    settings_read_back_in(ours);
}

static void bad_settings_are_refused_in(const world *w)
{
    EVP_PKEY *key = keep(generate(w, COMMON_CURVE));
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL);
    buffer out = {.len = sizeof out.data};
    int mode = 2;

    CHECK(EVP_PKEY_sign_init_ex(ctx, PARAMS(text("digest", "no such hash"))) <= 0);
    CHECK(EVP_PKEY_derive_init_ex(ctx, PARAMS(OSSL_PARAM_int("ecdh-cofactor-mode", &mode))) <= 0);
    CHECK(EVP_PKEY_derive_init(ctx) == 1 && EVP_PKEY_derive(ctx, out.data, &out.len) <= 0);
    EVP_PKEY_CTX_free(ctx);
}

static void bad_settings_are_refused(void)
{
    about("stock");
    bad_settings_are_refused_in(stock);
    about("ours");
    bad_settings_are_refused_in(ours);
}

CU_TestInfo param_tests[] = {
    TEST(parameters_are_listed),
    TEST(settings_read_back),
    TEST(bad_settings_are_refused),
    CU_TEST_INFO_NULL,
};
