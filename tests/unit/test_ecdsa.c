/* ECDSA: its three levels, its two formats and its exceptional cases. */
#include "fixtures.h"
#include "api/key.h"
#include "protocol/signature.h"

#define FIXED_RAW (TAUEC_SIG_RAW | TAUEC_SIG_DETERMINISTIC)

TEST(signatures_verify_and_altered_ones_do_not)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        tauec_seckey *key = key_at_random(curve), *other = key_at_random(curve);

        for (unsigned flags = 0; flags <= FIXED_RAW; flags++) {
            bytes sig, again;

            CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), key, MESSAGE, NULL, flags));
            CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(again), key, MESSAGE, NULL, flags));
            CHECK(sig.len <= tauec_signature_bytes(curve, flags));
            CHECK(bytes_equal(&sig, &again) == ((flags & TAUEC_SIG_DETERMINISTIC) != 0));
            CHECK_OK(tauec_ecdsa_verify(test_ctx, &key->pub, IN(sig), MESSAGE, "sha256", flags));
            CHECK_STATUS(tauec_ecdsa_verify(test_ctx, flags % 2 ? &other->pub : &key->pub, IN(sig),
                                            MESSAGE, flags % 2 ? NULL : "SHA512", flags),
                         TAUEC_ERR_SIGNATURE_INVALID);
        }
        tauec_seckey_free(key);
        tauec_seckey_free(other);
    }
}

/* RFC 6979, A.1: the first two candidates for k are out of range. */
TEST(the_worked_example_of_rfc_6979)
{
    const bytes d = bytes_from_hex("009A4D6792295A7F730FC3F2B49CBC0F62E862272F");
    const bytes expected = bytes_from_hex("0113A63990598A3828C407C0F4D2438D990DF99A7F"
                                          "01313A2E03F5412DDB296A22E2C455335545672D9F");
    const bytes digest =
        bytes_from_hex("AF2BDBE1AA9B6EC1E2ADE1D694F41FC71A831D0268E9891562113D8A62ADD1BF");
    tauec_seckey *key;
    bytes sig;

    CHECK_OK(tauec_seckey_from_bytes(test_ctx, &key, tauec_curve_find("K-163"), IN(d)));
    CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), key, TEXT("sample"), NULL, FIXED_RAW));
    CHECK(bytes_equal(&sig, &expected));
    CHECK_OK(tauec_ecdsa_sign_digest(test_ctx, OUT(sig), key, IN(digest), "SHA2-256", FIXED_RAW));
    CHECK(bytes_equal(&sig, &expected));
    tauec_seckey_free(key);
}

/* A digest that ECDSA reads as e. */
static bytes digest_for(const tauec_curve *curve, tauec_int e)
{
    for (unsigned i = curve->order.bits; i < 8 * curve->order_bytes; i++)
        tauec_int_add(&e, &e, &e);
    return bytes_from_scalar(curve, &e);
}

static tauec_status verify_numbers(tauec_ctx *ctx, const tauec_seckey *key, tauec_int r,
                                   tauec_int s, tauec_int e)
{
    const tauec_signature signature = {r, s};
    const bytes digest = digest_for(key->pub.curve, e);
    bytes sig;

    sig.len = tauec_signature_encode(key->pub.curve, sig.data, &signature, 0);
    return tauec_ecdsa_verify_digest(ctx, &key->pub, IN(sig), IN(digest), 0);
}

/* With the key 1, the sum is (e/s) G + (r/s) G, and its two terms can be made to meet. */
static void check_exceptional_sums(tauec_ctx *ctx, const tauec_curve *curve)
{
    const tauec_modulus *n = &curve->order;
    const tauec_int zero = {{0}}, one = {{1}}, k = scalar_at_random(curve);
    tauec_seckey *key = key_from_scalar(curve, &one), *nonce = key_from_scalar(curve, &k);
    tauec_int r, minus_r, s, twice_s;

    tauec_mod_reduce(n, &r, &nonce->pub.point.x);
    tauec_mod_neg(n, &minus_r, &r);
    tauec_mod_inv(n, &s, &k);
    tauec_mod_mul(n, &s, &s, &r);
    tauec_mod_add(n, &twice_s, &s, &s);
    CHECK_OK(verify_numbers(ctx, key, r, s, zero));     /* u1 = 0 */
    CHECK_OK(verify_numbers(ctx, key, r, s, n->value)); /* the same, once e is reduced */
    CHECK_OK(verify_numbers(ctx, key, r, twice_s, r));  /* P + P */
    CHECK_STATUS(verify_numbers(ctx, key, r, s, minus_r), TAUEC_ERR_SIGNATURE_INVALID); /* P - P */

    CHECK_STATUS(verify_numbers(ctx, key, zero, s, zero), TAUEC_ERR_SIGNATURE_INVALID);
    CHECK_STATUS(verify_numbers(ctx, key, r, zero, zero), TAUEC_ERR_SIGNATURE_INVALID);
    CHECK_STATUS(verify_numbers(ctx, key, n->value, s, zero), TAUEC_ERR_SIGNATURE_INVALID);
    CHECK_STATUS(verify_numbers(ctx, key, r, n->value, zero), TAUEC_ERR_SIGNATURE_INVALID);
    if (n->bits % 8 != 0) {
        tauec_int_add(&s, &s, &n->value);
        CHECK_STATUS(verify_numbers(ctx, key, r, s, zero), TAUEC_ERR_SIGNATURE_INVALID);
    }
    tauec_seckey_free(key);
    tauec_seckey_free(nonce);
}

static void check_extreme_keys_and_digests(tauec_ctx *ctx, const tauec_curve *curve)
{
    uint8_t digest[100];
    bytes sig;

    for (int value = -1; value <= 1; value += 2) {
        const tauec_int d = scalar_from_small(curve, value);
        tauec_seckey *key = key_from_scalar(curve, &d);
        size_t len = value < 0 ? sizeof digest : 0;

        memset(digest, 0xff, sizeof digest);
        CHECK_OK(tauec_ecdsa_sign_digest(ctx, OUT(sig), key, digest, len, NULL, 0));
        CHECK_OK(tauec_ecdsa_verify_digest(ctx, &key->pub, IN(sig), digest, len, 0));
        tauec_seckey_free(key);
    }
}

TEST(exceptional_cases_with_and_without_tables)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        for (int tables = 0; tables < 2; tables++) {
            tauec_ctx *ctx = context_with_tables(curve, tables);

            check_exceptional_sums(ctx, curve);
            check_extreme_keys_and_digests(ctx, curve);
            tauec_ctx_free(ctx);
        }
    }
}

TEST(formats_convert_both_ways)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        /* From all ones, leading bytes become zero one by one. */
        bytes raw = {.len = tauec_signature_bytes(curve, TAUEC_SIG_RAW)}, sig;

        memset(raw.data, 0xff, raw.len);
        for (size_t zeros = 0; zeros <= raw.len; raw.data[zeros++] = 0) {
            CHECK_OK(tauec_signature_to_der(curve, OUT(sig), IN(raw)));
            CHECK(sig.len <= TAUEC_MAX_SIGNATURE_BYTES);

            const size_t der_len = sig.len;

            CHECK_OK(tauec_signature_to_raw(curve, OUT(sig), sig.data, der_len));
            CHECK(bytes_equal(&sig, &raw));
        }
        CHECK_STATUS(tauec_signature_to_der(curve, OUT(sig), raw.data, raw.len - 1),
                     TAUEC_ERR_SIGNATURE_ENCODING);
    }
}

static tauec_status read_der(const char *hex)
{
    const bytes der = bytes_from_hex(hex);
    bytes raw;

    return tauec_signature_to_raw(tauec_curve_find("secp112r1"), OUT(raw), IN(der));
}

TEST(der_is_strict)
{
    static const char *const malformed[] = {
        "30",                      /* cut short */
        "3081",                    /* cut short in the length */
        "3006 020101 0201",        /* cut short in s */
        "3003 020101",             /* no s */
        "3106 020101 020101",      /* a SET */
        "3006 030101 020101",      /* a BIT STRING */
        "3006 020101 020101 00",   /* a byte after the end */
        "3007 020101 020101 00",   /* a byte after s */
        "308106 020101 020101",    /* a long length */
        "30820006 020101 020101",  /* a longer one */
        "3007 02810101 020101",    /* a long length of r */
        "3080 020101 020101 0000", /* an indefinite length */
        "3007 02020001 020101",    /* a needless zero */
        "3006 020101 020181",      /* a negative s */
        "3005 0200 020101",        /* an empty r */
    };

    CHECK_OK(read_der("3007 02020080 020101"));
    for (size_t i = 0; i < TAUEC_COUNT(malformed); i++)
        CHECK_STATUS(read_der(malformed[i]), TAUEC_ERR_SIGNATURE_ENCODING);
    CHECK_STATUS(read_der("3014 020f010000000000000000000000000000 020101"),
                 TAUEC_ERR_SIGNATURE_INVALID);
}

TEST(streams_match_whole_messages_and_can_be_duplicated)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_signer *signer, *signer_copy;
    tauec_verifier *verifier, *verifier_copy;
    bytes whole, sig;

    CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(whole), key, MESSAGE, "SHA1", FIXED_RAW));
    CHECK_OK(tauec_ecdsa_signer_new(test_ctx, &signer, key, "SHA1"));
    CHECK_OK(tauec_ecdsa_verifier_new(test_ctx, &verifier, &key->pub, "SHA1"));
    tauec_seckey_free(key);

    CHECK_OK(tauec_signer_update(signer, TEXT("a mes")));
    CHECK_OK(tauec_signer_dup(&signer_copy, signer));
    CHECK_STATUS(tauec_signer_update(signer, NULL, 1), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_signer_final(signer, OUT(sig), 0), TAUEC_ERR_STATE);
    tauec_signer_free(signer);
    CHECK_OK(tauec_signer_update(signer_copy, NULL, 0));
    CHECK_OK(tauec_signer_update(signer_copy, TEXT("sage")));
    CHECK_STATUS(tauec_signer_final(signer_copy, NULL, &sig.len, FIXED_RAW),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK_OK(tauec_signer_final(signer_copy, sig.data, &sig.len, FIXED_RAW));
    CHECK(bytes_equal(&sig, &whole));
    CHECK_STATUS(tauec_signer_update(signer_copy, TEXT("more")), TAUEC_ERR_STATE);
    CHECK_STATUS(tauec_signer_final(signer_copy, OUT(sig), 0), TAUEC_ERR_STATE);
    tauec_signer_free(signer_copy);

    CHECK_OK(tauec_verifier_update(verifier, TEXT("a mes")));
    CHECK_OK(tauec_verifier_dup(&verifier_copy, verifier));
    CHECK_STATUS(tauec_verifier_final(verifier, IN(whole), TAUEC_SIG_RAW),
                 TAUEC_ERR_SIGNATURE_INVALID);
    CHECK_OK(tauec_verifier_update(verifier_copy, TEXT("sage")));
    CHECK_OK(tauec_verifier_final(verifier_copy, IN(whole), TAUEC_SIG_RAW));
    CHECK_STATUS(tauec_verifier_final(verifier_copy, IN(whole), TAUEC_SIG_RAW), TAUEC_ERR_STATE);
    tauec_verifier_free(verifier);
    tauec_verifier_free(verifier_copy);
}

TEST(misuse_is_named)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163")),
                 *oakley = key_at_random(tauec_curve_find("ipsec3"));
    tauec_signer *signer;
    bytes sig = {0};

    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), oakley, MESSAGE, NULL, 0),
                 TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_STATUS(tauec_ecdsa_sign_digest(test_ctx, OUT(sig), oakley, MESSAGE, NULL, 0),
                 TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_STATUS(tauec_ecdsa_verify(test_ctx, &oakley->pub, IN(sig), MESSAGE, NULL, 0),
                 TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), key, MESSAGE, "SHA257", 0),
                 TAUEC_ERR_HASH_UNAVAILABLE);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), key, MESSAGE, "SHAKE128", 0),
                 TAUEC_ERR_HASH_REFUSED);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), key, MESSAGE, "NULL", 0),
                 TAUEC_ERR_HASH_REFUSED);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), key, MESSAGE, NULL, 8), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), NULL, MESSAGE, NULL, 0), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_ecdsa_sign(NULL, OUT(sig), key, MESSAGE, NULL, 0), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_ecdsa_signer_new(test_ctx, NULL, key, NULL), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_ecdsa_signer_new(test_ctx, &signer, key, "SHA257"),
                 TAUEC_ERR_HASH_UNAVAILABLE);
    CHECK(signer == NULL);
    CHECK_STATUS(tauec_ecdsa_verify(test_ctx, &key->pub, NULL, 0, MESSAGE, NULL, 0),
                 TAUEC_ERR_SIGNATURE_ENCODING);
    CHECK_STATUS(tauec_ecdsa_verify(test_ctx, &key->pub, NULL, 9, MESSAGE, NULL, 0),
                 TAUEC_ERR_ARGUMENT);
    tauec_seckey_free(key);
    tauec_seckey_free(oakley);
}
