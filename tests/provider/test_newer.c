/* The algorithms that OpenSSL added after 3.0. We offer each exactly where stock does. */
#include "suites.h"

static void they_are_ours_where_stock_has_them(void)
{
    const world *worlds[] = {stock, ours};
    bool has_kem[2], has_fixed_hash[2];

    for (size_t i = 0; i < 2; i++) {
        const char *query = i ? "provider=tauec" : NULL;
        EVP_KEM *kem = EVP_KEM_fetch(worlds[i]->libctx, "EC", query);
        EVP_SIGNATURE *algorithm = EVP_SIGNATURE_fetch(worlds[i]->libctx, "ECDSA-SHA256", query);

        has_kem[i] = kem != NULL;
        has_fixed_hash[i] = algorithm != NULL;
        EVP_KEM_free(kem);
        EVP_SIGNATURE_free(algorithm);
    }
    CHECK(has_kem[0] == has_kem[1] && has_fixed_hash[0] == has_fixed_hash[1]);
}

#if OPENSSL_VERSION_PREREQ(3, 2)

static const buffer seed = {66, "a seed"};

static bool encapsulate(const world *w, EVP_PKEY *to, EVP_PKEY *from, size_t seed_len, buffer *enc,
                        buffer *secret)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, to, NULL);
    const OSSL_PARAM params[] = {text("operation", "DHKEM"),
                                 OSSL_PARAM_octet_string("ikme", (void *)seed.data, seed_len),
                                 OSSL_PARAM_END};

    enc->len = secret->len = sizeof enc->data;
    bool ok = (from ? EVP_PKEY_auth_encapsulate_init(ctx, from, params)
                    : EVP_PKEY_encapsulate_init(ctx, params)) > 0 &&
              EVP_PKEY_encapsulate(ctx, enc->data, &enc->len, secret->data, &secret->len) > 0;
    EVP_PKEY_CTX_free(ctx);
    return ok;
}

static buffer decapsulate(const world *w, EVP_PKEY *to, EVP_PKEY *from, const buffer *enc)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, to, NULL);
    const OSSL_PARAM params[] = {text("operation", "DHKEM"), OSSL_PARAM_END};
    buffer secret = {.len = sizeof secret.data};

    if ((from ? EVP_PKEY_auth_decapsulate_init(ctx, from, params)
              : EVP_PKEY_decapsulate_init(ctx, params)) <= 0 ||
        EVP_PKEY_decapsulate(ctx, secret.data, &secret.len, enc->data, enc->len) <= 0)
        secret.len = 0;
    EVP_PKEY_CTX_free(ctx);
    return secret;
}

static void check_kem(const char *curve, bool authenticated)
{
    const OSSL_PARAM derived[] = {text("group", curve), octets("dhkem-ikm", &seed), OSSL_PARAM_END};
    EVP_PKEY *to = keep(generate_from(ours, "EC", derived));
    EVP_PKEY *stock_to = keep(generate_from(stock, "EC", derived));
    EVP_PKEY *from = authenticated ? keep(generate(ours, curve)) : NULL;
    EVP_PKEY *stock_from = from ? keep(transfer(stock, from, EVP_PKEY_KEYPAIR)) : NULL;
    buffer enc, secret, stock_enc, stock_secret, opened;

    about(curve);
    CHECK(encapsulate(ours, to, from, seed.len, &enc, &secret));
    CHECK(encapsulate(stock, stock_to, stock_from, seed.len, &stock_enc, &stock_secret));
    CHECK(same(&enc, &stock_enc) && same(&secret, &stock_secret));

    CHECK(encapsulate(ours, to, from, 0, &enc, &secret) && !same(&enc, &stock_enc));
    opened = decapsulate(stock, stock_to, stock_from, &enc);
    CHECK(same(&opened, &secret));
    opened = decapsulate(ours, to, from, &enc);
    CHECK(same(&opened, &secret));

    enc.data[enc.len - 1] ^= 1;
    CHECK(!decapsulate(ours, to, from, &enc).len && failed_with("not on curve"));
    CHECK(!encapsulate(ours, to, from, 31, &enc, &secret) && failed_with("invalid input length"));
}

static void dhkem_gives_stocks_secrets(void)
{
    buffer enc, secret;

    for (int authenticated = 0; authenticated < 2; authenticated++) {
        size_t before = operations(ours);

        check_kem("P-384", authenticated);
        CHECK(operations(ours) == before + 4 + authenticated);
        check_kem("P-256", authenticated);
        check_kem("P-521", authenticated);
    }
    CHECK(!encapsulate(ours, keep(generate(ours, "secp256k1")), NULL, 0, &enc, &secret));
}

#endif

#if OPENSSL_VERSION_PREREQ(3, 4)

/* A deterministic signature, which the same world then verifies in pieces. */
static buffer sign_message(const world *w, EVP_PKEY *key, const char *name)
{
    unsigned rfc6979 = 1;
    EVP_SIGNATURE *algorithm = EVP_SIGNATURE_fetch(w->libctx, name, NULL);
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(w->libctx, key, NULL);
    buffer sig = {.len = sizeof sig.data};

    CHECK(EVP_PKEY_sign_message_init(ctx, algorithm,
                                     PARAMS(OSSL_PARAM_uint("nonce-type", &rfc6979))) > 0 &&
          EVP_PKEY_sign(ctx, sig.data, &sig.len, seed.data, 2) > 0);
    for (size_t len = 0; len < 2; len++)
        CHECK(EVP_PKEY_verify_message_init(ctx, algorithm, NULL) > 0 &&
              EVP_PKEY_CTX_set_signature(ctx, sig.data, sig.len) > 0 &&
              EVP_PKEY_verify_message_update(ctx, seed.data, 1) > 0 &&
              EVP_PKEY_verify_message_update(ctx, seed.data + 1, len) > 0 &&
              EVP_PKEY_verify_message_final(ctx) == (int)len);
    EVP_PKEY_CTX_free(ctx);
    EVP_SIGNATURE_free(algorithm);
    return sig;
}

static void fixed_hashes_give_stocks_signatures(void)
{
    const char *names[] = {"ECDSA-SHA1",     "ECDSA-SHA224",        "ecdsa-with-SHA256",
                           "ECDSA-SHA2-384", "1.2.840.10045.4.3.4", "ECDSA-SHA3-224",
                           "ECDSA-SHA3-256", "ECDSA-SHA3-384",      "ECDSA-SHA3-512"};
    EVP_PKEY *key = keep(generate(ours, "P-384"));
    EVP_PKEY *stock_key = keep(transfer(stock, key, EVP_PKEY_KEYPAIR));

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        size_t before = operations(ours);

        about(names[i]);
        buffer mine = sign_message(ours, key, names[i]);
        buffer theirs = sign_message(stock, stock_key, names[i]);
        CHECK(same(&mine, &theirs) && operations(ours) == before + 3);
    }
}

#endif

CU_TestInfo newer_tests[] = {
    TEST(they_are_ours_where_stock_has_them),
#if OPENSSL_VERSION_PREREQ(3, 2)
    TEST(dhkem_gives_stocks_secrets),
#endif
#if OPENSSL_VERSION_PREREQ(3, 4)
    TEST(fixed_hashes_give_stocks_signatures),
#endif
    CU_TEST_INFO_NULL,
};
