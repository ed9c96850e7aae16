/* Small promises of the EVP interface, on which programs rely. */
#include <string.h>

#include "suites.h"

#define CURVE "brainpoolP256r1"

static bool takes_digest(EVP_PKEY *key, const char *digest, const char *properties)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);
    bool ok = EVP_PKEY_sign_init_ex(ctx, PARAMS(text("digest", "SHA256"))) > 0 &&
              EVP_PKEY_CTX_set_params(
                  ctx, PARAMS(text("digest", digest), text("properties", properties))) > 0;

    EVP_PKEY_CTX_free(ctx);
    return ok;
}

static void the_digest_null_is_refused(void)
{
    EVP_PKEY *key = keep(generate(ours, CURVE));
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    size_t len = 16;

    CHECK(!takes_digest(key, "NULL", "") && failed_with("invalid digest"));
    CHECK(EVP_DigestSignInit_ex(ctx, NULL, "NULL", ours->libctx, NULL, key, NULL) <= 0);
    CHECK(EVP_DigestVerifyInit_ex(ctx, NULL, "NULL", ours->libctx, NULL, key, NULL) <= 0);
    CHECK(!derive(ours, key, key,
                  PARAMS(text("kdf-type", "X963KDF"), text("kdf-digest", "NULL"),
                         OSSL_PARAM_size_t("kdf-outlen", &len)),
                  true)
               .len);
    EVP_MD_CTX_free(ctx);
}

static void a_digests_query_holds_but_for_our_name(void)
{
    EVP_PKEY *key = keep(generate(ours, CURVE));

    CHECK(takes_digest(key, "SHA384", "provider=tauec"));
    CHECK(takes_digest(key, "SHA384", "fips!=yes, Provider = 'tauec'"));
    CHECK(!takes_digest(key, "SHA384", "provider=tauec,fips=yes"));
    CHECK(!takes_digest(key, "SHA384", "?provider=tauec,fips=yes"));
    CHECK(!takes_digest(key, "SHA384", "provider=tauec2"));
    CHECK(!takes_digest(key, "SHA256", "fips=yes")); /* the digest that it has already */
}

/* SSL 3's master secret changes what SHA-1 gives. */
static void a_digests_parameters_reach_it(void)
{
    static const buffer master = {.len = 48};
    const world *worlds[] = {ours, stock};
    EVP_PKEY *key = keep(generate(ours, CURVE));
    buffer sig = {.len = sizeof sig.data};
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();

    CHECK(EVP_DigestSignInit_ex(ctx, NULL, "SHA1", ours->libctx, NULL, key, NULL) > 0 &&
          OSSL_PARAM_locate_const(EVP_MD_CTX_settable_params(ctx), "ssl3-ms") &&
          EVP_MD_CTX_set_params(ctx, PARAMS(octets("ssl3-ms", &master))) > 0 &&
          EVP_DigestSignFinal(ctx, sig.data, &sig.len) > 0);
    for (int i = 0; i < 4; i++) {
        const world *w = worlds[i / 2];

        CHECK(EVP_MD_CTX_reset(ctx) &&
              EVP_DigestVerifyInit_ex(ctx, NULL, "SHA1", w->libctx, NULL,
                                      keep(transfer(w, key, EVP_PKEY_PUBLIC_KEY)), NULL) > 0);
        CHECK(i % 2 == 0 || EVP_MD_CTX_set_params(ctx, PARAMS(octets("ssl3-ms", &master))) > 0);
        CHECK(EVP_DigestVerifyFinal(ctx, sig.data, sig.len) == i % 2);
    }
    EVP_MD_CTX_free(ctx);
}

static void failures_have_stocks_reasons(void)
{
    static const buffer zero_r = {8, "\x30\x06\x02\x01\x00\x02\x01\x01"};
    const world *worlds[] = {stock, ours};

    for (size_t i = 0; i < 2; i++) {
        EVP_PKEY *key = keep(generate(worlds[i], CURVE));
        EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(worlds[i]->libctx, key, NULL);
        uint8_t secret[1];
        size_t len = 0;

        CHECK(verify(worlds[i], key, &zero_r, NULL) == 0 && failed_with("bad signature"));
        CHECK(!EVP_PKEY_set_utf8_string_param(key, "point-format", "round") &&
              failed_with("invalid form"));
        CHECK(EVP_PKEY_derive_init(ctx) > 0 && EVP_PKEY_derive(ctx, NULL, &len) <= 0 &&
              failed_with("missing key"));
        len = 0;
        CHECK(EVP_PKEY_derive_set_peer(ctx, key) > 0 && EVP_PKEY_derive(ctx, secret, &len) <= 0);
        EVP_PKEY_CTX_free(ctx);
    }
}

static void a_scalar_gets_a_public_half_where_stock_gives_one(void)
{
    unsigned scalar = 77;
    OSSL_PARAM params[] = {text("group", CURVE), OSSL_PARAM_uint("priv", &scalar), OSSL_PARAM_END};
    buffer mine = get_octets(keep(import(ours, params)), "pub");
    buffer theirs = get_octets(keep(import(stock, params)), "pub");

    CHECK((mine.len > 0) == (OPENSSL_version_major() >= 4));
    CHECK(mine.len == theirs.len && memcmp(mine.data, theirs.data, mine.len) == 0);
}

/* AES-256-XTS has the longest key. P-256 is stock's to hold, on a CPU without ADX. */
static void an_envelope_fits_the_keys_size(void)
{
    const char *curves[] = {CURVE, COMMON_CURVE, "P-256", "P-521"};
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(ours->libctx, "AES-256-XTS", NULL);
    EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
    OSSL_LIB_CTX *usual = OSSL_LIB_CTX_set0_default(ours->libctx);

    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        EVP_PKEY *key = keep(generate(ours, curves[i]));
        uint8_t sealed_key[512], *place = sealed_key, iv[16], data[32] = "thirty-two bytes of text";
        int key_len = 0, len;

        CHECK(EVP_SealInit(ctx, cipher, &place, &key_len, iv, &key, 1) == 1 &&
              key_len == EVP_PKEY_get_size(key) && EVP_SealUpdate(ctx, data, &len, data, 32));
        CHECK(EVP_OpenInit(ctx, cipher, sealed_key, key_len, iv, key) &&
              EVP_OpenUpdate(ctx, data, &len, data, 32) && memcmp(data, "thirty-two", 10) == 0);
    }
    OSSL_LIB_CTX_set0_default(usual);
    EVP_CIPHER_CTX_free(ctx);
    EVP_CIPHER_free(cipher);
}

static void it_works_alone_and_when_loaded_first(void)
{
    for (int with_default = 0; with_default < 2; with_default++) {
        world w = {.libctx = OSSL_LIB_CTX_new()};

        w.providers[1] = load_tauec(w.libctx);
        if (with_default)
            CHECK((w.providers[0] = OSSL_PROVIDER_load(w.libctx, "default")) &&
                  EVP_set_default_properties(w.libctx, "?provider=tauec"));

        EVP_PKEY *key = generate(&w, CURVE);
        buffer sig = sign(&w, key, NULL);

        CHECK(verify(&w, key, &sig, NULL) == 1 && operations(&w) == 3);
        CHECK(OSSL_PROVIDER_available(w.libctx, "default") == with_default);
        EVP_PKEY_free(key);
        close_world(&w);
    }
}

CU_TestInfo contract_tests[] = {
    TEST(the_digest_null_is_refused),
    TEST(a_digests_query_holds_but_for_our_name),
    TEST(a_digests_parameters_reach_it),
    TEST(failures_have_stocks_reasons),
    TEST(a_scalar_gets_a_public_half_where_stock_gives_one),
    TEST(an_envelope_fits_the_keys_size),
    TEST(it_works_alone_and_when_loaded_first),
    CU_TEST_INFO_NULL,
};
