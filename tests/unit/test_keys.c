/* Keys in every form, and ECDH with them. */
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>
#include <openssl/x509.h>

#include "fixtures.h"
#include "api/key.h"
#include "protocol/sec1.h"

static const tauec_point_form forms[] = {TAUEC_POINT_COMPRESSED, TAUEC_POINT_UNCOMPRESSED,
                                         TAUEC_POINT_HYBRID};

static bytes encode(const tauec_curve *curve, const tauec_affine *p, tauec_point_form form)
{
    bytes b;

    b.len = tauec_sec1_encode(&tauec_ctx_domain(test_ctx, curve)->group, b.data, p, form);
    return b;
}

static tauec_status read_public(const tauec_curve *curve, const uint8_t *in, size_t len)
{
    tauec_pubkey *key;
    tauec_status status = tauec_pubkey_from_bytes(test_ctx, &key, curve, in, len);

    CHECK((key != NULL) == (status == TAUEC_OK));
    tauec_pubkey_free(key);
    return status;
}

static tauec_status read_private(const tauec_curve *curve, const uint8_t *in, size_t len)
{
    tauec_seckey *key;
    tauec_status status = tauec_seckey_from_bytes(test_ctx, &key, curve, in, len);

    CHECK((key != NULL) == (status == TAUEC_OK));
    tauec_seckey_free(key);
    return status;
}

TEST(keys_survive_bytes_and_copying)
{
    FOR_EACH_CURVE (curve) {
        tauec_seckey *key = key_at_random(curve), *other = key_at_random(curve), *read, *copy;
        bytes b;

        CHECK_OK(tauec_seckey_to_bytes(OUT(b), key));
        CHECK(b.len == tauec_curve_scalar_bytes(curve));
        CHECK_OK(tauec_seckey_from_bytes(test_ctx, &read, curve, IN(b)));
        CHECK_OK(tauec_seckey_dup(&copy, read));
        CHECK(tauec_seckey_equal(key, copy) && !tauec_seckey_equal(key, other));
        CHECK(tauec_seckey_curve(copy) == curve && tauec_int_equal(SCALAR(copy), SCALAR(key)));
        for (size_t i = 0; i < TAUEC_COUNT(forms); i++) {
            tauec_pubkey *pub;

            CHECK_OK(tauec_pubkey_to_bytes(test_ctx, OUT(b), &key->pub, forms[i]));
            CHECK(b.len == tauec_curve_point_bytes(curve, forms[i]) &&
                  (b.data[0] & ~1U) == forms[i]);
            CHECK_OK(tauec_pubkey_from_bytes(test_ctx, &pub, curve, IN(b)));
            CHECK(tauec_pubkey_equal(pub, &key->pub) && tauec_pubkey_curve(pub) == curve);
            tauec_pubkey_free(pub);
        }
        tauec_seckey_free(key);
        tauec_seckey_free(other);
        tauec_seckey_free(read);
        tauec_seckey_free(copy);
    }
}

TEST(private_keys_at_the_ends_of_the_range)
{
    FOR_EACH_CURVE (curve) {
        const tauec_int one = {{1}}, last = scalar_from_small(curve, -1);
        const bytes order = bytes_from_scalar(curve, &curve->order.value);
        tauec_seckey *first_key = key_from_scalar(curve, &one),
                     *last_key = key_from_scalar(curve, &last);
        uint8_t wide[100] = {0};

        CHECK(tauec_affine_equal(&first_key->pub.point, &curve->generator));
        CHECK(tauec_int_equal(&last_key->pub.point.x, &curve->generator.x));
        CHECK(!tauec_seckey_equal(first_key, last_key));
        CHECK_STATUS(read_private(curve, IN(order)), TAUEC_ERR_KEY_RANGE);
        CHECK_STATUS(read_private(curve, NULL, 0), TAUEC_ERR_KEY_RANGE);
        CHECK_STATUS(read_private(curve, wide, sizeof wide), TAUEC_ERR_KEY_RANGE);
        wide[sizeof wide - 1] = 5;
        CHECK_OK(read_private(curve, wide, sizeof wide));
        wide[0] = 1;
        CHECK_STATUS(read_private(curve, wide, sizeof wide), TAUEC_ERR_KEY_RANGE);
        tauec_seckey_free(first_key);
        tauec_seckey_free(last_key);
    }
}

TEST(oakley_keys_of_small_order_are_refused)
{
    const tauec_curve *curve = tauec_curve_find("ipsec3");
    tauec_int quarter;

    tauec_int_shift_right(&quarter, &curve->order.value, 2);

    const bytes b = bytes_from_scalar(curve, &quarter);

    CHECK_STATUS(read_private(curve, IN(b)), TAUEC_ERR_KEY_RANGE);
}

TEST(bad_points_are_refused_with_their_cause)
{
    FOR_EACH_CURVE (curve) {
        const bytes good = encode(curve, &curve->generator, TAUEC_POINT_UNCOMPRESSED);
        bytes b = good;

        CHECK_STATUS(read_public(curve, TEXT("\0")), TAUEC_ERR_POINT_INFINITY);
        CHECK_STATUS(read_public(curve, NULL, 0), TAUEC_ERR_POINT_ENCODING);
        CHECK_STATUS(read_public(curve, b.data, b.len - 1), TAUEC_ERR_POINT_ENCODING);
        CHECK_STATUS(read_public(curve, b.data, b.len + 1), TAUEC_ERR_POINT_ENCODING);

        /* Of all first bytes, only 04 and the right hybrid one suit this length. */
        const uint8_t hybrid = encode(curve, &curve->generator, TAUEC_POINT_HYBRID).data[0];

        for (b.data[0] = 0; b.data[0] < 16; b.data[0]++)
            CHECK_STATUS(read_public(curve, IN(b)), b.data[0] == 4 || b.data[0] == hybrid
                                                        ? TAUEC_OK
                                                        : TAUEC_ERR_POINT_ENCODING);

        b = good;
        b.data[b.len - 1] ^= 2;
        CHECK_STATUS(read_public(curve, IN(b)), TAUEC_ERR_POINT_NOT_ON_CURVE);

        if (!curve->binary || curve->field_bits % 8 != 0) {
            b = good;
            tauec_int_to_bytes(b.data + 1, curve->field_bytes, &curve->field.value);
            CHECK_STATUS(read_public(curve, IN(b)), TAUEC_ERR_POINT_ENCODING);
        }

        /* About half of all x have no y. */
        b = encode(curve, &curve->generator, TAUEC_POINT_COMPRESSED);
        for (int tries = 0; read_public(curve, IN(b)) != TAUEC_ERR_POINT_NOT_ON_CURVE; tries++) {
            CHECK(tries < 64);
            test_random_bytes(b.data + 2, 8);
        }
    }
}

TEST(points_outside_the_subgroup_are_refused_but_can_be_converted)
{
    FOR_EACH_CURVE (curve) {
        for (size_t i = 0; curve->cofactor > 1 && i < TAUEC_COUNT(forms); i++) {
            const tauec_affine p = point_outside_subgroup(curve);
            const bytes full = encode(curve, &p, TAUEC_POINT_UNCOMPRESSED),
                        given = encode(curve, &p, forms[i]);
            bytes converted;

            CHECK_STATUS(read_public(curve, IN(given)), TAUEC_ERR_POINT_NOT_IN_SUBGROUP);
            CHECK_OK(tauec_point_convert(test_ctx, OUT(converted), curve, IN(given),
                                         TAUEC_POINT_UNCOMPRESSED));
            CHECK(bytes_equal(&converted, &full));
        }
        if (curve->binary) {
            const bytes order_two = {{TAUEC_POINT_COMPRESSED}, 1 + curve->field_bytes};

            CHECK_STATUS(read_public(curve, IN(order_two)), TAUEC_ERR_POINT_NOT_IN_SUBGROUP);
        }
    }
}

TEST(a_short_buffer_gets_the_size_and_no_data)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    uint8_t out[21] = {0};
    size_t len = sizeof out;

    CHECK_STATUS(tauec_pubkey_to_bytes(test_ctx, out, &len, &key->pub, TAUEC_POINT_COMPRESSED),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(len == 22 && out[0] == 0);
    CHECK_STATUS(tauec_seckey_to_bytes(NULL, &len, key), TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(len == 21);
    CHECK_STATUS(tauec_seckey_to_bytes(out, NULL, key), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pubkey_to_bytes(test_ctx, out, &len, &key->pub, (tauec_point_form)3),
                 TAUEC_ERR_ARGUMENT);
    tauec_seckey_free(key);
}

TEST(ecdh_agrees_with_and_without_the_cofactor)
{
    FOR_EACH_CURVE (curve) {
        const tauec_int one = {{1}}, h = {{curve->cofactor}};
        tauec_seckey *a = key_at_random(curve), *b = key_at_random(curve);
        tauec_seckey *unit = key_from_scalar(curve, &one), *cofactor = key_from_scalar(curve, &h);
        bytes ours, theirs;

        for (unsigned flags = 0; flags <= TAUEC_ECDH_COFACTOR; flags++) {
            CHECK_OK(tauec_ecdh(test_ctx, OUT(ours), a, &b->pub, flags));
            CHECK_OK(tauec_ecdh(test_ctx, OUT(theirs), b, &a->pub, flags));
            CHECK(bytes_equal(&ours, &theirs) && ours.len == curve->field_bytes);
        }
        CHECK_OK(tauec_ecdh(test_ctx, OUT(ours), unit, &a->pub, TAUEC_ECDH_COFACTOR));
        CHECK_OK(tauec_ecdh(test_ctx, OUT(theirs), cofactor, &a->pub, 0));
        CHECK(bytes_equal(&ours, &theirs));
        CHECK_OK(tauec_ecdh(test_ctx, OUT(ours), a, &unit->pub, 0));
        CHECK(memcmp(ours.data, encode(curve, &a->pub.point, TAUEC_POINT_COMPRESSED).data + 1,
                     ours.len) == 0);
        CHECK_STATUS(tauec_ecdh(test_ctx, OUT(ours), a, &b->pub, 2), TAUEC_ERR_ARGUMENT);
        tauec_seckey_free(a);
        tauec_seckey_free(b);
        tauec_seckey_free(unit);
        tauec_seckey_free(cofactor);
    }
}

TEST(twin_curves_mix_and_others_do_not)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_seckey *twin = key_at_random(tauec_curve_find("wtls3")),
                 *other = key_at_random(tauec_curve_find("B-163"));
    bytes shared;

    CHECK_OK(tauec_ecdh(test_ctx, OUT(shared), key, &twin->pub, 0));
    CHECK_STATUS(tauec_ecdh(test_ctx, OUT(shared), key, &other->pub, 0), TAUEC_ERR_CURVE_MISMATCH);
    tauec_seckey_free(key);
    tauec_seckey_free(twin);
    tauec_seckey_free(other);
}

static void check_holds(const EVP_PKEY *pkey, const tauec_seckey *key)
{
    tauec_seckey *secret;
    tauec_pubkey *pub;

    CHECK_OK(tauec_seckey_from_evp(test_ctx, &secret, pkey));
    CHECK_OK(tauec_pubkey_from_evp(test_ctx, &pub, pkey));
    CHECK(tauec_seckey_equal(secret, key) && tauec_pubkey_equal(pub, &key->pub));
    CHECK(ERR_peek_error() == 0);
    tauec_seckey_free(secret);
    tauec_pubkey_free(pub);
}

TEST(keys_survive_evp)
{
    FOR_EACH_CURVE (curve) {
#ifdef OPENSSL_NO_EC2M
        if (curve->binary)
            continue;
#endif
        tauec_seckey *key = key_at_random(curve), *none;
        tauec_pubkey *pub;
        EVP_PKEY *pair, *half;

        CHECK_OK(tauec_seckey_to_evp(test_ctx, &pair, key));
        check_holds(pair, key);
        CHECK_OK(tauec_pubkey_to_evp(test_ctx, &half, &key->pub));
        CHECK_OK(tauec_pubkey_from_evp(test_ctx, &pub, half));
        CHECK(tauec_pubkey_equal(pub, &key->pub) && tauec_pubkey_curve(pub) == curve);
        CHECK_STATUS(tauec_seckey_from_evp(test_ctx, &none, half), TAUEC_ERR_KEY_NOT_PRIVATE);
        tauec_pubkey_free(pub);
        tauec_seckey_free(key);
        EVP_PKEY_free(pair);
        EVP_PKEY_free(half);
    }
}

static EVP_PKEY *evp_from_params(OSSL_PARAM *params)
{
    EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    EVP_PKEY *pkey = NULL;

    CHECK(EVP_PKEY_fromdata_init(maker) > 0 &&
          EVP_PKEY_fromdata(maker, &pkey, EVP_PKEY_KEYPAIR, params) > 0);
    EVP_PKEY_CTX_free(maker);
    return pkey;
}

/* A brainpoolP160r1 key with the given halves, either of which may be NULL. */
static EVP_PKEY *evp_from_halves(unsigned *d, bytes *point)
{
    OSSL_PARAM params[4], *next = params;

    *next++ = OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, "brainpoolP160r1", 0);
    if (d != NULL)
        *next++ = OSSL_PARAM_construct_uint(OSSL_PKEY_PARAM_PRIV_KEY, d);
    if (point != NULL)
        *next++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, IN(*point));
    *next = OSSL_PARAM_construct_end();
    return evp_from_params(params);
}

static void check_refuses(EVP_PKEY *pkey, tauec_status expected)
{
    tauec_seckey *key;

    CHECK(pkey != NULL);
    CHECK_STATUS(tauec_seckey_from_evp(test_ctx, &key, pkey), expected);
    CHECK(key == NULL && ERR_peek_error() == 0);
    EVP_PKEY_free(pkey);
}

TEST(unusual_evp_keys)
{
    const tauec_curve *curve = tauec_curve_find("brainpoolP160r1");
    unsigned seven = 7;
    const tauec_int d = {{seven}};
    tauec_seckey *key = key_from_scalar(curve, &d);
    bytes generator = encode(curve, &curve->generator, TAUEC_POINT_COMPRESSED);
    EVP_PKEY *no_public_half = evp_from_halves(&seven, NULL), *named, *explicit;
    uint8_t *der = NULL;

    check_holds(no_public_half, key);

    CHECK_OK(tauec_seckey_to_evp(test_ctx, &named, key));
    CHECK(EVP_PKEY_set_utf8_string_param(named, OSSL_PKEY_PARAM_EC_ENCODING,
                                         OSSL_PKEY_EC_ENCODING_EXPLICIT));

    const int der_len = i2d_PrivateKey(named, &der);
    const uint8_t *cursor = der;

    CHECK(der_len > 200 &&
          (explicit = d2i_PrivateKey(EVP_PKEY_EC, NULL, &cursor, der_len)) != NULL);
    check_holds(explicit, key);

    check_refuses(evp_from_halves(&seven, &generator), TAUEC_ERR_KEY_MISMATCH);
    check_refuses(evp_from_halves(NULL, NULL), TAUEC_ERR_KEY_EMPTY);
    check_refuses(EVP_PKEY_Q_keygen(NULL, NULL, "ED25519"), TAUEC_ERR_KEY_TYPE);
    OPENSSL_free(der);
    EVP_PKEY_free(no_public_half);
    EVP_PKEY_free(named);
    EVP_PKEY_free(explicit);
    tauec_seckey_free(key);
}

/* OpenSSL 4 makes no key on a curve that it cannot name. */
#if OPENSSL_VERSION_MAJOR < 4

/* secp112r1's parameters with this generator, and with a seed that hides their name from OpenSSL.
 */
static EVP_PKEY *evp_with_generator(const tauec_pubkey *generator, unsigned d)
{
    static const struct {
        const char *name;
        tauec_param param;
    } numbers[] = {{OSSL_PKEY_PARAM_EC_P, TAUEC_PARAM_FIELD},
                   {OSSL_PKEY_PARAM_EC_A, TAUEC_PARAM_A},
                   {OSSL_PKEY_PARAM_EC_B, TAUEC_PARAM_B},
                   {OSSL_PKEY_PARAM_EC_ORDER, TAUEC_PARAM_ORDER}};
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *values[TAUEC_COUNT(numbers)];
    bytes b;

    for (size_t i = 0; i < TAUEC_COUNT(numbers); i++) {
        CHECK_OK(tauec_curve_param(generator->curve, OUT(b), numbers[i].param));
        CHECK((values[i] = BN_bin2bn(b.data, (int)b.len, NULL)) != NULL);
        CHECK(OSSL_PARAM_BLD_push_BN(builder, numbers[i].name, values[i]));
    }
    b = encode(generator->curve, &generator->point, TAUEC_POINT_COMPRESSED);
    CHECK(OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_EC_FIELD_TYPE,
                                          SN_X9_62_prime_field, 0));
    CHECK(OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_EC_GENERATOR, IN(b)));
    CHECK(OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_EC_SEED, TEXT("another seed")));
    CHECK(OSSL_PARAM_BLD_push_uint(builder, OSSL_PKEY_PARAM_PRIV_KEY, d));

    OSSL_PARAM *params = OSSL_PARAM_BLD_to_param(builder);
    EVP_PKEY *pkey = evp_from_params(params);

    OSSL_PARAM_free(params);
    OSSL_PARAM_BLD_free(builder);
    for (size_t i = 0; i < TAUEC_COUNT(numbers); i++)
        BN_free(values[i]);
    return pkey;
}

TEST(explicit_curves_count_only_with_the_right_generator)
{
    const tauec_curve *curve = tauec_curve_find("secp112r1");
    const tauec_pubkey generator = {curve, curve->generator};
    const tauec_int seven = {{7}};
    tauec_seckey *key = key_from_scalar(curve, &seven);
    EVP_PKEY *genuine = evp_with_generator(&generator, 7);

    check_holds(genuine, key);
    check_refuses(evp_with_generator(&key->pub, 1), TAUEC_ERR_CURVE_UNKNOWN);
    EVP_PKEY_free(genuine);
    tauec_seckey_free(key);
}

#endif
