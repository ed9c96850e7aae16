/* Finding curves and describing them. */
#include <ctype.h>
#include <openssl/obj_mac.h>

#include "fixtures.h"

static bool finds(const char *typed, const char *name)
{
    const tauec_curve *curve = tauec_curve_find(typed);

    return curve != NULL && strcmp(tauec_curve_name(curve), name) == 0;
}

static bool suggests(const char *typed, const char *name)
{
    const char *nearest = tauec_curve_suggest(typed);

    return nearest != NULL && strcmp(nearest, name) == 0;
}

TEST(every_name_finds_its_curve)
{
    CHECK(tauec_curve_count() == 82 && tauec_curve_at(82) == NULL);
    FOR_EACH_CURVE (curve) {
        char upper[64] = {0}, oid[TAUEC_MAX_OID_BYTES];
        const char *alias;

        for (size_t i = 0; curve->name[i] != '\0'; i++)
            upper[i] = (char)toupper(curve->name[i]);
        CHECK(tauec_curve_find(tauec_curve_name(curve)) == curve);
        CHECK(tauec_curve_find(upper) == curve);
        for (size_t i = 0; (alias = tauec_curve_alias(curve, i)) != NULL; i++)
            CHECK(tauec_curve_find(alias) == curve);
        CHECK(tauec_curve_from_nid(tauec_curve_nid(curve)) == curve);
        CHECK(tauec_curve_oid(curve, oid) == !tauec_curve_is_ecdh_only(curve));
        CHECK(tauec_curve_find(oid) == (tauec_curve_is_ecdh_only(curve) ? NULL : curve));
    }
}

TEST(names_as_people_type_them)
{
    CHECK(finds("K-163", "sect163k1") && finds("k163", "sect163k1") && finds("B-163", "sect163r2"));
    CHECK(finds("P-256", "prime256v1") && finds("NIST P-256", "prime256v1"));
    CHECK(finds("nistp384", "secp384r1") && finds("secp256r1", "prime256v1"));
    CHECK(finds("wtls3", "wap-wsg-idm-ecid-wtls3") && finds("ipsec3", "Oakley-EC2N-3"));
    CHECK(finds("brainpool_p256r1", "brainpoolP256r1") && finds("sm2", "SM2"));
    CHECK(finds("1.3.132.0.1", "sect163k1"));
    CHECK(finds("1.3.36.3.3.2.8.1.1.14", "brainpoolP512t1"));
    CHECK(tauec_curve_find("") == NULL && tauec_curve_find(NULL) == NULL);
    CHECK(tauec_curve_find("sect113k1") == NULL && tauec_curve_find("1.2.3") == NULL);
    CHECK(tauec_curve_find("sect163k1sect163k1sect163k1sect163k1sect163k1") == NULL);
    CHECK(tauec_curve_from_nid(NID_X25519) == NULL && tauec_curve_from_nid(-5) == NULL);
}

TEST(a_mistyped_name_gets_the_nearest)
{
    CHECK(suggests("sect163k", "sect163k1") && suggests("setc283k1", "sect283k1"));
    CHECK(suggests("P-265", "P-256") && suggests("brainpool256r1", "brainpoolP256r1"));
    CHECK(tauec_curve_suggest("ed25519") == NULL && tauec_curve_suggest("rsa") == NULL);
    CHECK(tauec_curve_suggest("") == NULL && tauec_curve_suggest(NULL) == NULL);
}

TEST(descriptions)
{
    const tauec_curve *k163 = tauec_curve_find("K-163"), *p224 = tauec_curve_find("P-224");
    bytes field, expected = bytes_from_hex("0800000000000000000000000000000000000000c9");

    CHECK(tauec_curve_field_type(k163) == TAUEC_FIELD_BINARY && tauec_curve_is_koblitz(k163));
    CHECK(tauec_curve_field_bits(k163) == 163 && tauec_curve_order_bits(k163) == 163);
    CHECK(tauec_curve_field_bytes(k163) == 21 && tauec_curve_scalar_bytes(k163) == 21);
    CHECK(tauec_curve_cofactor(k163) == 2 && tauec_icnr_compact_bytes(k163) == 21);
    CHECK(tauec_curve_security_bits(k163) == 81 &&
          tauec_curve_standing(k163) == TAUEC_STANDING_WEAK);
    CHECK(tauec_curve_standing(tauec_curve_find("K-233")) == TAUEC_STANDING_LEGACY);
    CHECK(tauec_curve_standing(p224) == TAUEC_STANDING_CURRENT && !tauec_curve_is_koblitz(p224));
    CHECK(tauec_curve_equal(k163, tauec_curve_find("wtls3")) && !tauec_curve_equal(k163, p224));
    CHECK_OK(tauec_curve_param(k163, OUT(field), TAUEC_PARAM_FIELD));
    CHECK(bytes_equal(&field, &expected));
    CHECK_STATUS(tauec_curve_param(k163, OUT(field), (tauec_param)0), TAUEC_ERR_ARGUMENT);
}

TEST(explicit_parameters_find_their_curve)
{
    FOR_EACH_CURVE (curve) {
        const tauec_field_type type = tauec_curve_field_type(curve);
        bytes p, a, b, g, n, *const all[] = {&p, &a, &b, &g, &n};

        for (size_t i = 0; i < TAUEC_COUNT(all); i++)
            CHECK_OK(tauec_curve_param(curve, OUT(*all[i]), (tauec_param)(TAUEC_PARAM_FIELD + i)));
        CHECK(tauec_curve_from_params(type, IN(p), IN(a), IN(b), IN(g), IN(n)) == curve->same);
        CHECK_OK(
            tauec_point_convert(test_ctx, g.data, &g.len, curve, IN(g), TAUEC_POINT_COMPRESSED));
        CHECK(tauec_curve_from_params(type, IN(p), IN(a), IN(b), IN(g), IN(n)) == curve->same);
        for (size_t i = 0; i < TAUEC_COUNT(all); i++) {
            all[i]->data[0] ^= 1;
            CHECK(tauec_curve_from_params(type, IN(p), IN(a), IN(b), IN(g), IN(n)) == NULL);
            all[i]->data[0] ^= 1;
        }
    }
}
