/* Signature and exchange contexts, on a curve of ours and on one that we leave to stock. */
#include <string.h>

#include "suites.h"

static const char *const curves[] = {COMMON_CURVE, "P-256"};

static void a_copy_of_a_signing_context_goes_its_own_way(void)
{
    for (size_t i = 0; i < 2; i++) {
        EVP_PKEY *key = keep(generate(ours, curves[i]));
        EVP_MD_CTX *original = EVP_MD_CTX_new(), *copy = EVP_MD_CTX_new();
        buffer sig = {.len = sizeof sig.data};

        CHECK(EVP_DigestSignInit_ex(original, NULL, "SHA256", ours->libctx, NULL, key, NULL) == 1);
        CHECK(EVP_DigestSignUpdate(original, "a mes", 5) && EVP_MD_CTX_copy_ex(copy, original));
        CHECK(EVP_DigestSignUpdate(original, "s", 1));
        EVP_MD_CTX_free(original);
        CHECK(EVP_DigestSignUpdate(copy, "sage", 5));
        CHECK(EVP_DigestSignFinal(copy, sig.data, &sig.len) && verify(ours, key, &sig, NULL) == 1);

        /* Without a key, init starts a new message with the old one. */
        sig.len = sizeof sig.data;
        CHECK(EVP_DigestSignInit_ex(copy, NULL, NULL, ours->libctx, NULL, NULL, NULL) == 1);
        CHECK(EVP_DigestSign(copy, sig.data, &sig.len, (const uint8_t *)"a message", 10));
        CHECK(verify(ours, key, &sig, NULL) == 1);
        EVP_MD_CTX_free(copy);
    }
}

static void a_copy_of_an_exchange_keeps_its_peer_and_its_kdf(void)
{
    size_t len = 50;
    buffer ukm = {.len = 3, .data = "ukm"};
    int cofactor = 1;
    OSSL_PARAM *kdf = PARAMS(text(OSSL_EXCHANGE_PARAM_KDF_TYPE, "X963KDF"),
                             text(OSSL_EXCHANGE_PARAM_KDF_DIGEST, "SHA384"),
                             OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, &len),
                             OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, &cofactor),
                             octets(OSSL_EXCHANGE_PARAM_KDF_UKM, &ukm));

    for (size_t i = 0; i < 2; i++) {
        EVP_PKEY *key = keep(generate(ours, curves[i])), *peer = keep(generate(ours, curves[i]));
        EVP_PKEY_CTX *original = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);
        buffer secret = {.len = sizeof secret.data};
        buffer expected = derive(stock, keep(transfer(stock, peer, EVP_PKEY_KEYPAIR)),
                                 keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY)), kdf, false);

        CHECK(EVP_PKEY_derive_init_ex(original, kdf) == 1 &&
              EVP_PKEY_derive_set_peer(original, peer) == 1);
        CHECK(EVP_PKEY_derive(original, secret.data, &secret.len) == 1);

        EVP_PKEY_CTX *copy = EVP_PKEY_CTX_dup(original);
        EVP_PKEY_CTX_free(original);
        memset(secret.data, 0, sizeof secret.data);
        CHECK(EVP_PKEY_derive(copy, secret.data, &secret.len) == 1);
        CHECK(secret.len == len && same(&secret, &expected));
        EVP_PKEY_CTX_free(copy);
    }
}

static void a_key_chooses_the_cofactor_unless_the_context_does(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE)), *peer = keep(generate(ours, COMMON_CURVE));
    int mode = 1;
    OSSL_PARAM *params = PARAMS(OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, &mode));
    buffer plain = derive(ours, key, peer, NULL, true),
           with = derive(ours, key, peer, params, true);

    CHECK(EVP_PKEY_set_int_param(key, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, 1));
    buffer by_key = derive(ours, key, peer, NULL, true);
    mode = 0;
    buffer overridden = derive(ours, key, peer, params, true);
    CHECK(!same(&plain, &with) && same(&by_key, &with) && same(&overridden, &plain));
}

static void buffers_are_sized_as_in_stock(void)
{
    for (size_t i = 0; i < 2; i++) {
        EVP_PKEY *key = keep(generate(ours, curves[i]));
        EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);
        buffer whole = derive(ours, key, key, NULL, true), out = {0};
        const uint8_t digest[32] = {1};

        CHECK(EVP_PKEY_derive_init(ctx) == 1 && EVP_PKEY_derive_set_peer(ctx, key) == 1);
        CHECK(EVP_PKEY_derive(ctx, NULL, &out.len) == 1 && out.len == whole.len);
        out.len = whole.len = 8;
        CHECK(EVP_PKEY_derive(ctx, out.data, &out.len) == 1 && same(&out, &whole));
        CHECK(out.data[8] == 0);

        CHECK(EVP_PKEY_sign_init(ctx) == 1);
        CHECK(EVP_PKEY_sign(ctx, out.data, &out.len, digest, sizeof digest) <= 0);
        CHECK(EVP_PKEY_sign(ctx, NULL, &out.len, digest, sizeof digest) == 1);
        CHECK(out.len ==
              (size_t)EVP_PKEY_get_size(keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY))));
        CHECK(EVP_PKEY_sign(ctx, out.data, &out.len, digest, sizeof digest) == 1);

        CHECK(EVP_PKEY_CTX_set_params(ctx, PARAMS(text(OSSL_SIGNATURE_PARAM_DIGEST, "SHA1"))));
        out.len = sizeof out.data;
        CHECK(EVP_PKEY_sign(ctx, out.data, &out.len, digest, sizeof digest) <= 0);
        EVP_PKEY_CTX_free(ctx);
    }
}

static void a_wrong_signature_queues_what_stock_queues(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    buffer sig = sign(ours, keep(generate(ours, COMMON_CURVE)), NULL);

    CHECK(verify(stock, keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY)), &sig, NULL) == 0);
    bool quiet = ERR_peek_error() == 0;
    ERR_clear_error();
    CHECK(verify(ours, key, &sig, NULL) == 0 && (ERR_peek_error() == 0) == quiet);
}

static void a_text_parameter_ends_where_its_size_says(void)
{
    EVP_PKEY *key = keep(generate_from(
        ours, "EC", PARAMS(OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, COMMON_CURVE, 0))));
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);
    const EVP_MD *md = NULL;

    CHECK(EVP_PKEY_sign_init_ex(ctx, PARAMS(OSSL_PARAM_utf8_string("digest", "SHA512-256", 6))));
    CHECK(EVP_PKEY_CTX_get_signature_md(ctx, &md) == 1 && EVP_MD_is_a(md, "SHA512"));
    EVP_PKEY_CTX_free(ctx);
}

static void encryption_works_in_place_and_never_without_a_refused_option(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_pkey(ours->libctx, key, NULL);
    const buffer message = {.len = 40, .data = "a message that is longer than two blocks"};
    buffer b = message;

    b.len = sizeof b.data;
    CHECK(EVP_PKEY_encrypt_init(ctx) == 1);
    CHECK(EVP_PKEY_CTX_set_params(ctx, PARAMS(octets("mac-infos", &message))) <= 0);
    CHECK(EVP_PKEY_encrypt(ctx, b.data, &b.len, b.data, message.len) <= 0);
    ERR_clear_error();

    CHECK(EVP_PKEY_encrypt_init(ctx) == 1);
    CHECK(EVP_PKEY_encrypt(ctx, b.data, &b.len, b.data, message.len) == 1);
    CHECK(EVP_PKEY_decrypt_init(ctx) == 1);
    CHECK(EVP_PKEY_decrypt(ctx, b.data, &b.len, b.data, b.len) == 1 && same(&b, &message));
    EVP_PKEY_CTX_free(ctx);
}

CU_TestInfo context_tests[] = {
    TEST(a_text_parameter_ends_where_its_size_says),
    TEST(encryption_works_in_place_and_never_without_a_refused_option),
    TEST(a_copy_of_a_signing_context_goes_its_own_way),
    TEST(a_copy_of_an_exchange_keeps_its_peer_and_its_kdf),
    TEST(a_key_chooses_the_cofactor_unless_the_context_does),
    TEST(buffers_are_sized_as_in_stock),
    TEST(a_wrong_signature_queues_what_stock_queues),
    CU_TEST_INFO_NULL,
};
