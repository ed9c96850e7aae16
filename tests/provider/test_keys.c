/* Keys that are partial, wrong or unusual. */
#include <openssl/ec.h>
#include <string.h>

#include "suites.h"

#define GROUP(curve) text(OSSL_PKEY_PARAM_GROUP_NAME, curve)

static OSSL_PARAM small_private_key(unsigned *value)
{
    return OSSL_PARAM_construct_uint(OSSL_PKEY_PARAM_PRIV_KEY, value);
}

static void a_point_outside_the_subgroup_loads_and_does_nothing(void)
{
    /* (0, 1) has order 2 on sect163k1. */
    buffer point = {.len = 43, .data = {[0] = 4, [42] = 1}};
    EVP_PKEY *imported =
        keep(import(ours, PARAMS(GROUP("sect163k1"), octets(OSSL_PKEY_PARAM_PUB_KEY, &point))));
    buffer der = encode(imported, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    EVP_PKEY *bad[] = {imported, keep(decode(ours, &der)), keep(EVP_PKEY_dup(imported))};
    EVP_PKEY *key = keep(generate(ours, "sect163k1"));
    buffer sig = sign(ours, key, NULL);
    int on = 1;
    OSSL_PARAM *cofactor = PARAMS(OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, &on));

    for (size_t i = 0; i < 3; i++) {
        buffer held = get_octets(bad[i], OSSL_PKEY_PARAM_PUB_KEY);

        CHECK(same(&held, &point));
        CHECK(passes(ours, bad[i], EVP_PKEY_public_check_quick));
        CHECK(!passes(ours, bad[i], EVP_PKEY_public_check) && failed_with("wrong order"));
        CHECK(verify(ours, bad[i], &sig, NULL) == 0 && failed_with("wrong order"));
        CHECK(derive(ours, key, bad[i], NULL, true).len == 0 && failed_with("wrong order"));
        CHECK(derive(ours, key, bad[i], NULL, false).len == 0 && failed_with("wrong order"));
        CHECK(derive(ours, key, bad[i], cofactor, false).len == 0 &&
              failed_with("point at infinity"));
    }
}

static void on_a_small_prime_curve_an_unchecked_peer_gets_stocks_answer(void)
{
    /* This point of secp112r2 has x = 0, and is outside the subgroup. */
    buffer point = {.len = 15, .data = {2}};
    OSSL_PARAM *params = PARAMS(GROUP("secp112r2"), octets(OSSL_PKEY_PARAM_PUB_KEY, &point));
    EVP_PKEY *key = keep(generate(ours, "secp112r2")), *peer = keep(import(ours, params));
    buffer secret = derive(ours, key, peer, NULL, false);
    buffer expected = derive(stock, keep(transfer(stock, key, EVP_PKEY_KEYPAIR)),
                             keep(import(stock, params)), NULL, false);

    CHECK(same(&secret, &expected));
    CHECK(derive(ours, key, peer, NULL, true).len == 0 && failed_with("wrong order"));
}

static void halves_that_do_not_belong_together_fail_the_check(void)
{
    buffer point = get_octets(keep(generate(ours, COMMON_CURVE)), OSSL_PKEY_PARAM_PUB_KEY);
    unsigned d = 7;
    EVP_PKEY *key = keep(import(ours, PARAMS(GROUP(COMMON_CURVE), small_private_key(&d),
                                             octets(OSSL_PKEY_PARAM_PUB_KEY, &point))));

    CHECK(passes(ours, key, EVP_PKEY_public_check) && passes(ours, key, EVP_PKEY_private_check));
    CHECK(!passes(ours, key, EVP_PKEY_pairwise_check) && failed_with("invalid private key"));
}

static void keys_that_the_library_refuses_behave_as_in_stock(void)
{
    const world *worlds[] = {stock, ours};
    buffer infinity = {.len = 1};
    unsigned zero = 0;

    for (size_t i = 0; i < 2; i++) {
        const world *w = worlds[i];
        EVP_PKEY *no_point = keep(
            import(w, PARAMS(GROUP(COMMON_CURVE), octets(OSSL_PKEY_PARAM_PUB_KEY, &infinity))));
        EVP_PKEY *no_scalar =
            keep(import(w, PARAMS(GROUP(COMMON_CURVE), small_private_key(&zero))));

        CHECK(!passes(w, no_point, EVP_PKEY_public_check) && failed_with("point at infinity"));
        CHECK(!passes(w, no_scalar, EVP_PKEY_private_check) && failed_with("invalid private key"));
        CHECK(derive(w, keep(generate(w, COMMON_CURVE)), no_point, NULL, false).len == 0);
        ERR_clear_error();
    }
}

static void a_missing_half_is_named(void)
{
    EVP_PKEY *key = keep(generate(ours, "sect233k1"));
    EVP_PKEY *public = keep(transfer(ours, key, EVP_PKEY_PUBLIC_KEY));
    EVP_PKEY *neither = keep(transfer(ours, key, EVP_PKEY_KEY_PARAMETERS));

    CHECK(sign(ours, public, NULL).len == 0 && failed_with("missing private key"));
    CHECK(derive(ours, public, key, NULL, true).len == 0 && failed_with("missing private key"));
    CHECK(derive(ours, key, neither, NULL, false).len == 0 && ERR_peek_error() != 0);
    CHECK(!passes(ours, neither, EVP_PKEY_public_check));
    CHECK(passes(ours, neither, EVP_PKEY_param_check));
}

static void keys_on_different_curves_do_not_mix(void)
{
    EVP_PKEY *key = keep(generate(ours, "sect163k1"));
    const char *others[] = {"sect163r2", "wap-wsg-idm-ecid-wtls3", "P-256"};

    for (size_t i = 0; i < 3; i++) {
        EVP_PKEY *other = keep(generate(ours, others[i]));

        CHECK(EVP_PKEY_parameters_eq(key, other) == 0);
        CHECK(derive(ours, key, other, NULL, true).len == 0 && failed_with("mismatching domain"));
    }
}

static void curves_go_by_their_usual_names(void)
{
    const char *names[][2] = {
        {"k-163", "sect163k1"}, {"wtls3", "wap-wsg-idm-ecid-wtls3"}, {"secp256r1", "prime256v1"}};

    for (size_t i = 0; i < 3; i++) {
        EVP_PKEY *keys[] = {keep(generate(ours, names[i][0])),
                            keep(import(ours, PARAMS(GROUP(names[i][0]))))};
        char name[64];

        for (size_t j = 0; j < 2; j++)
            CHECK(EVP_PKEY_get_group_name(keys[j], name, sizeof name, NULL) &&
                  strcmp(name, names[i][1]) == 0);
    }
    CHECK(!generate(ours, "sect164k1") && failed_with("invalid curve"));
}

/* A key that spells out brainpoolP256r1, with `generator` in place of its own if that is given. */
static EVP_PKEY *explicit_key(const world *w, const buffer *generator)
{
    static const char *const numbers[] = {OSSL_PKEY_PARAM_EC_P, OSSL_PKEY_PARAM_EC_A,
                                          OSSL_PKEY_PARAM_EC_B, OSSL_PKEY_PARAM_EC_ORDER};
    EVP_PKEY *model = keep(generate(stock, "brainpoolP256r1"));
    buffer usual = get_octets(model, OSSL_PKEY_PARAM_EC_GENERATOR);
    uint8_t values[4][32];
    OSSL_PARAM params[7] = {
        [4] = text(OSSL_PKEY_PARAM_EC_FIELD_TYPE, SN_X9_62_prime_field),
        [5] = octets(OSSL_PKEY_PARAM_EC_GENERATOR, generator ? generator : &usual),
    };

    for (size_t i = 0; i < 4; i++) {
        params[i] = OSSL_PARAM_construct_BN(numbers[i], values[i], sizeof values[i]);
        CHECK(EVP_PKEY_get_params(model, PARAMS(params[i])));
    }
    return generate_from(w, "EC", params);
}

static void explicit_parameters_of_a_named_curve_are_accelerated(void)
{
    EVP_PKEY *key = keep(explicit_key(ours, NULL));
    EVP_PKEY *named = keep(generate(ours, "brainpoolP256r1"));
    size_t before = operations(ours);
    buffer sig = sign(ours, key, NULL);
    buffer one = derive(ours, key, named, NULL, false),
           other = derive(ours, named, key, NULL, false);

    CHECK(verify(stock, keep(transfer(stock, key, EVP_PKEY_PUBLIC_KEY)), &sig, NULL) == 1);
    CHECK(same(&one, &other));
    CHECK(operations(ours) == before + 3);
}

static void an_unknown_curve_is_left_to_stock(void)
{
    buffer generator =
        get_octets(keep(generate(stock, "brainpoolP256r1")), OSSL_PKEY_PARAM_PUB_KEY);
    EVP_PKEY *peer = explicit_key(stock, &generator);

    if (!peer) { /* OpenSSL 4.0 refuses such curves unless it is built to take them. */
        CHECK(!explicit_key(ours, &generator));
        return;
    }
    keep(peer);

    size_t before = operations(ours);
    EVP_PKEY *key = keep(explicit_key(ours, &generator));
    buffer der = encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
    buffer peer_der = encode(peer, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    EVP_PKEY *copy = keep(decode(stock, &der));
    buffer sig = sign(ours, keep(decode(ours, &der)), NULL);
    buffer secret = derive(ours, key, keep(decode(ours, &peer_der)), NULL, true);
    buffer expected = derive(stock, peer, copy, NULL, true);

    CHECK(verify(stock, copy, &sig, NULL) == 1 && verify(ours, key, &sig, NULL) == 1);
    CHECK(same(&secret, &expected));
    CHECK(operations(ours) == before);
}

static void a_changed_key_is_written_as_it_now_is(void)
{
    EVP_PKEY *key = keep(transfer(ours, keep(generate(ours, COMMON_CURVE)), EVP_PKEY_PUBLIC_KEY));
    EVP_PKEY *other = keep(generate(ours, COMMON_CURVE));
    buffer point = get_octets(other, OSSL_PKEY_PARAM_PUB_KEY);
    buffer expected = encode(other, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    buffer before = encode(key, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");

    CHECK(EVP_PKEY_set1_encoded_public_key(key, point.data, point.len) == 1);
    buffer after = encode(key, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");
    CHECK(!same(&before, &expected) && same(&after, &expected));
}

static void damaged_files_load_exactly_when_stock_loads_them(void)
{
    EVP_PKEY *key = keep(generate(ours, COMMON_CURVE));
    const buffer files[] = {encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo"),
                            encode(key, EVP_PKEY_KEYPAIR, "type-specific"),
                            encode(key, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo")};

    for (size_t f = 0; f < 3; f++) {
        for (size_t i = 0; i < files[f].len; i++) {
            buffer damaged = files[f];

            damaged.data[i] ^= (uint8_t)(1 << i % 8);
            EVP_PKEY *loaded = decode(ours, &damaged), *expected = decode(stock, &damaged);
            CHECK(!loaded == !expected);
            EVP_PKEY_free(loaded);
            EVP_PKEY_free(expected);
            ERR_clear_error();
        }
    }
}

CU_TestInfo key_tests[] = {
    TEST(a_point_outside_the_subgroup_loads_and_does_nothing),
    TEST(on_a_small_prime_curve_an_unchecked_peer_gets_stocks_answer),
    TEST(halves_that_do_not_belong_together_fail_the_check),
    TEST(keys_that_the_library_refuses_behave_as_in_stock),
    TEST(a_missing_half_is_named),
    TEST(keys_on_different_curves_do_not_mix),
    TEST(curves_go_by_their_usual_names),
    TEST(explicit_parameters_of_a_named_curve_are_accelerated),
    TEST(an_unknown_curve_is_left_to_stock),
    TEST(a_changed_key_is_written_as_it_now_is),
    TEST(damaged_files_load_exactly_when_stock_loads_them),
    CU_TEST_INFO_NULL,
};
