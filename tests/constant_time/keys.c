/* Keys, ECDH, and multiplication by a secret. */
#include "check.h"

CASE(generate_export_and_import, USES_COMB)
{
    uint8_t padded[2 * TAUEC_MAX_SCALAR_BYTES] = {0};
    size_t len = tauec_curve_scalar_bytes(s->curve);
    tauec_seckey *key, *imported;

    REQUIRE_OK(tauec_seckey_generate(s->ctx, &key, s->curve));
    REQUIRE_OK(tauec_seckey_to_bytes(padded + sizeof padded - len, &len, key));
    REQUIRE_SECRET(padded, sizeof padded);
    mark_secret(padded, sizeof padded);
    REQUIRE_OK(tauec_seckey_from_bytes(s->ctx, &imported, s->curve, padded, sizeof padded));
    REQUIRE(tauec_seckey_equal(key, imported));
    tauec_seckey_free(key);
    tauec_seckey_free(imported);
}

CASE(ecdh_with_and_without_the_cofactor, ALWAYS)
{
    for (unsigned flags = 0; flags <= TAUEC_ECDH_COFACTOR; flags++) {
        uint8_t shared[TAUEC_MAX_FIELD_BYTES] = {0};
        size_t len = sizeof shared;

        REQUIRE_OK(tauec_ecdh(s->ctx, shared, &len, s->key, tauec_seckey_public(s->other), flags));
        REQUIRE_SECRET(shared, len);
    }
}

/* Multiplies by a scalar that needs reducing, and compresses the secret product. */
static void multiply(const subject *s, const tauec_point *base)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES + 8] = {1, 2, 3}, encoded[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof encoded;
    tauec_point *product;

    mark_secret(scalar, sizeof scalar);
    REQUIRE_OK(tauec_point_new(&product, s->curve));
    REQUIRE_OK(tauec_point_mul(s->ctx, product, scalar, sizeof scalar, base));
    REQUIRE_OK(tauec_point_to_bytes(s->ctx, encoded, &len, product, TAUEC_POINT_HYBRID));
    REQUIRE_SECRET(encoded, 1);
    REQUIRE_SECRET(encoded + 1, len - 1);
    tauec_point_free(product);
}

CASE(multiply_the_generator, PRIME_ORDER | USES_COMB)
{
    multiply(s, NULL);
}

CASE(multiply_another_point, PRIME_ORDER)
{
    tauec_point *base;

    REQUIRE_OK(tauec_point_new(&base, s->curve));
    REQUIRE_OK(tauec_point_from_pubkey(base, tauec_seckey_public(s->other)));
    multiply(s, base);
    tauec_point_free(base);
}
