/* Keys, ECDSA and ECDH, exchanged with stock OpenSSL in both directions. */
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/obj_mac.h>
#include <openssl/param_build.h>

#include "stock_pair.h"

/* The same key for both sides. Stock computes its own public half. */
typedef struct {
    EVP_PKEY *stock;
    EC_POINT *point;
    bytes d;
} test_key;

/* On the SM2 curve, stock's keys do SM2's own schemes, and neither ECDSA nor ECDH. */
static bool is_not_sm2(const tauec_curve *curve)
{
    return tauec_curve_nid(curve) != NID_sm2;
}

static bool has_stock_ecdsa(const tauec_curve *curve)
{
    return has_prime_order(curve) && is_not_sm2(curve);
}

static test_key new_key(const stock_pair *pair, const BIGNUM *d)
{
    test_key key = {.point = stock_mul(pair, d, NULL, NULL), .d = scalar_bytes(pair, d)};
    bytes q = point_bytes(pair, key.point, TAUEC_POINT_UNCOMPRESSED);
    const char *name = tauec_curve_name(pair->curve);
    EVP_PKEY_CTX *maker =
        EVP_PKEY_CTX_new_from_name(NULL, is_not_sm2(pair->curve) ? "EC" : "SM2", NULL);
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();

    CHECK(maker && builder);
    CHECK(OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, name, 0));
    CHECK(OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, d));
    CHECK(OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, IN(q)));
    OSSL_PARAM *params = OSSL_PARAM_BLD_to_param(builder);

    CHECK(params && EVP_PKEY_fromdata_init(maker) > 0);
    CHECK(EVP_PKEY_fromdata(maker, &key.stock, EVP_PKEY_KEYPAIR, params) > 0);
    OSSL_PARAM_free(params);
    OSSL_PARAM_BLD_free(builder);
    EVP_PKEY_CTX_free(maker);
    return key;
}

static void free_key(test_key *key)
{
    EVP_PKEY_free(key->stock);
    EC_POINT_free(key->point);
}

static EVP_PKEY_CTX *new_operation(EVP_PKEY *key, int (*init)(EVP_PKEY_CTX *))
{
    EVP_PKEY_CTX *operation = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);

    CHECK(operation && init(operation) > 0);
    return operation;
}

/* A scalar that is a valid key on the Oakley curves too, whose orders are 2 or 4 times a prime. */
static BIGNUM *random_secret(stock_pair *pair)
{
    BIGNUM *d, *four_d = new_number(pair);

    do {
        d = random_scalar(pair);
        CHECK(BN_mod_lshift(four_d, d, 2, pair->order, pair->numbers));
    } while (BN_is_zero(four_d));
    return d;
}

static void convert_keys(stock_pair *pair)
{
    BIGNUM *d = random_secret(pair), *exported_d = new_number(pair);
    test_key key = new_key(pair, d);

    for (size_t i = 0; i < pair->context_count; i++) {
        tauec_ctx *ctx = pair->contexts[i];
        tauec_seckey *secret;
        tauec_pubkey *public;
        EVP_PKEY *whole, *half;
        bytes imported_d;

        CHECK_OK(tauec_seckey_from_evp(ctx, &secret, key.stock));
        CHECK_OK(tauec_pubkey_from_evp(ctx, &public, key.stock));
        CHECK_OK(tauec_seckey_to_bytes(OUT(imported_d), secret));
        CHECK_ON(pair, ctx, tauec_seckey_curve(secret) == pair->curve);
        CHECK_ON(pair, ctx, same_bytes(imported_d, key.d));
        CHECK_ON(pair, ctx, tauec_pubkey_equal(public, tauec_seckey_public(secret)));

        CHECK_OK(tauec_seckey_to_evp(ctx, &whole, secret));
        CHECK_OK(tauec_pubkey_to_evp(ctx, &half, public));
        CHECK(EVP_PKEY_get_bn_param(whole, OSSL_PKEY_PARAM_PRIV_KEY, &exported_d));
        CHECK_ON(pair, ctx, BN_cmp(exported_d, d) == 0);
        CHECK_ON(pair, ctx,
                 EVP_PKEY_eq(whole, key.stock) == 1 && EVP_PKEY_eq(half, key.stock) == 1);
        EVP_PKEY_free(whole);
        EVP_PKEY_free(half);
        tauec_seckey_free(secret);
        tauec_pubkey_free(public);
    }
    free_key(&key);
}

/* Each side's own generator makes a key, which the other side checks. */
static void generate_keys(stock_pair *pair)
{
    tauec_ctx *ctx = pair->contexts[random_below(pair, pair->context_count)];
    tauec_seckey *generated, *imported;
    EVP_PKEY *exported, *stock = NULL;

    CHECK_OK(tauec_seckey_generate(ctx, &generated, pair->curve));
    CHECK_OK(tauec_seckey_to_evp(ctx, &exported, generated));
    EVP_PKEY_CTX *operation = new_operation(exported, EVP_PKEY_keygen_init);

    CHECK_ON(pair, ctx, EVP_PKEY_check(operation) == 1);
    CHECK(EVP_PKEY_keygen(operation, &stock) > 0);
    CHECK_ON(pair, ctx, tauec_seckey_from_evp(ctx, &imported, stock) == TAUEC_OK);
    EVP_PKEY_CTX_free(operation);
    EVP_PKEY_free(exported);
    EVP_PKEY_free(stock);
    tauec_seckey_free(generated);
    tauec_seckey_free(imported);
}

static tauec_seckey *new_seckey(const stock_pair *pair, tauec_ctx *ctx, const test_key *key)
{
    tauec_seckey *secret;

    CHECK_OK(tauec_seckey_from_bytes(ctx, &secret, pair->curve, IN(key->d)));
    return secret;
}

static tauec_status verify(tauec_ctx *ctx, const tauec_seckey *key, bytes sig, bytes digest)
{
    return tauec_ecdsa_verify_digest(ctx, tauec_seckey_public(key), IN(sig), IN(digest), 0);
}

/* Digests are shorter and longer than the order, and full of carries half the time. */
static void exchange_signatures(stock_pair *pair)
{
    unsigned digest_len = 1 + (unsigned)random_below(pair, TAUEC_MAX_SCALAR_BYTES + 8);
    bytes digest =
        number_bytes(random_bits(pair, 8 * digest_len, random_below(pair, 2)), digest_len);
    bytes other_digest = digest, stock_sig;
    test_key key = new_key(pair, random_secret(pair));
    EVP_PKEY_CTX *signer = new_operation(key.stock, EVP_PKEY_sign_init);
    EVP_PKEY_CTX *verifier = new_operation(key.stock, EVP_PKEY_verify_init);

    other_digest.data[0] ^= 1;
    CHECK(EVP_PKEY_sign(signer, OUT(stock_sig), IN(digest)) > 0);
    for (size_t i = 0; i < pair->context_count; i++) {
        tauec_ctx *ctx = pair->contexts[i];
        tauec_seckey *secret = new_seckey(pair, ctx, &key);
        bytes sig;

        CHECK_ON(pair, ctx, verify(ctx, secret, stock_sig, digest) == TAUEC_OK);
        CHECK_ON(pair, ctx,
                 verify(ctx, secret, stock_sig, other_digest) == TAUEC_ERR_SIGNATURE_INVALID);
        CHECK_OK(tauec_ecdsa_sign_digest(ctx, OUT(sig), secret, IN(digest), NULL, 0));
        CHECK_ON(pair, ctx, EVP_PKEY_verify(verifier, IN(sig), IN(digest)) == 1);
        tauec_seckey_free(secret);
    }
    EVP_PKEY_CTX_free(signer);
    EVP_PKEY_CTX_free(verifier);
    free_key(&key);
}

/* Returns the secret that d shares with the peer. */
static bytes check_ecdh(const stock_pair *pair, const BIGNUM *d, const test_key *peer,
                        unsigned flags)
{
    test_key own = new_key(pair, d);
    EVP_PKEY_CTX *deriver = new_operation(own.stock, EVP_PKEY_derive_init);
    bytes expected;

    CHECK(EVP_PKEY_CTX_set_ecdh_cofactor_mode(deriver, flags == TAUEC_ECDH_COFACTOR) > 0);
    CHECK(EVP_PKEY_derive_set_peer_ex(deriver, peer->stock, 0) > 0);
    CHECK(EVP_PKEY_derive(deriver, OUT(expected)) > 0);

    tauec_ctx *best = pair->contexts[pair->context_count - 1];
    tauec_seckey *secret = new_seckey(pair, best, &own), *other = new_seckey(pair, best, peer);

    /* No table serves ECDH, so one context of each back end is enough. */
    for (size_t i = 0; i < pair->context_count; i += 2) {
        tauec_ctx *ctx = pair->contexts[i];
        bytes z;

        CHECK_OK(tauec_ecdh(ctx, OUT(z), secret, tauec_seckey_public(other), flags));
        CHECK_ON(pair, ctx, same_bytes(z, expected));
    }
    tauec_seckey_free(secret);
    tauec_seckey_free(other);
    EVP_PKEY_CTX_free(deriver);
    free_key(&own);
    return expected;
}

/* The first key after a uniform one whose product with the point has a zero for x's first byte. */
static BIGNUM *key_for_leading_zero(stock_pair *pair, const EC_POINT *point)
{
    BIGNUM *d = random_bits(pair, tauec_curve_order_bits(pair->curve) - 1, false);
    EC_POINT *product = stock_mul(pair, NULL, point, d);

    for (int tries = 0; point_bytes(pair, product, TAUEC_POINT_UNCOMPRESSED).data[1]; tries++) {
        CHECK(tries < 256 * 32);
        CHECK(EC_POINT_add(pair->group, product, product, point, pair->numbers));
        CHECK(BN_add_word(d, 1));
    }
    EC_POINT_free(product);
    return d;
}

static void agree_on_secrets(stock_pair *pair)
{
    test_key peer = new_key(pair, random_secret(pair));

    check_ecdh(pair, random_secret(pair), &peer, 0);
    check_ecdh(pair, random_secret(pair), &peer, TAUEC_ECDH_COFACTOR);

    /* On this one curve, the subgroup's Tr(x) = 1 says that bit 269 or bit 271 of x is set. */
    if (tauec_curve_nid(pair->curve) != NID_X9_62_c2pnb272w1) {
        bytes z = check_ecdh(pair, key_for_leading_zero(pair, peer.point), &peer, 0);

        CHECK(z.data[0] == 0 && z.len == tauec_curve_field_bytes(pair->curve));
    }
    free_key(&peer);
}

TEST(key_conversion)
{
    on_curves(NULL, convert_keys);
}

TEST(key_generation)
{
    on_curves(NULL, generate_keys);
}

TEST(ecdsa_both_ways)
{
    on_curves(has_stock_ecdsa, exchange_signatures);
}

TEST(ecdh_with_and_without_cofactor)
{
    on_curves(is_not_sm2, agree_on_secrets);
}
