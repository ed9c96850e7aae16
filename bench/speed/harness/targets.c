#include "speed/harness/targets.h"

#include <string.h>

typedef struct {
    double sign, verify, ecdh;
} ratios;

/* A curve's other names share its row. */
static const struct {
    const char *curves[6];
    ratios ratios;
} named[] = {
    {{"sect163k1"}, {30, 45, 25}},
    {{"sect233k1"}, {30, 35, 25}},
    {{"sect239k1", "sect283k1", "sect409k1", "sect571k1"}, {30, 35, 18}},
    {{"sect163r2", "sect233r1", "sect283r1", "sect409r1", "sect571r1"}, {25, 20, 14}},
    {{"brainpoolP384r1", "brainpoolP384t1", "secp384r1"}, {10, 3, 3}},
    {{"brainpoolP512r1", "brainpoolP512t1"}, {7, 2, 2}},
    {{"secp256k1"}, {12, 5, 5}},
    {{"prime256v1", "secp224r1", "secp521r1"}, {0.95, 0.95, 0.95}}, /* OpenSSL has tuned these */
};

static const ratios other_binary = {15, 12, 12};
static const ratios other_prime_to_192_bits = {10, 4, 4.5};
static const ratios other_prime = {12, 3.5, 3.5};

/* The schemes that stock lacks. ECIES is to take under 0.4 and 0.35 of stock's ECDH. */
static const struct {
    const char *curve, *operation;
    double ratio;
} schemes[] = {
    {"sect163k1", "extract", 30},
    {"sect163k1", "extract-verify", 50},
    {"sect163k1", "extract-verify-batch", 100},
    {"sect163k1", "ecqv-verify", 45},
    {"prime256v1", "ecqv-verify", 1},
    {"brainpoolP256r1", "encrypt", 2.5},
    {"brainpoolP256r1", "decrypt", 2.86},
};

static const ratios *ratios_of(const tauec_curve *curve)
{
    /* WTLS 12 has the parameters of secp224r1, but OpenSSL's tuned code goes by name. */
    bool binary = tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY;

    for (size_t i = 0; i < sizeof named / sizeof named[0]; i++) {
        for (const char *const *name = named[i].curves; *name; name++) {
            const tauec_curve *listed = tauec_curve_find(*name);

            if (listed == curve || (binary && tauec_curve_equal(listed, curve)))
                return &named[i].ratios;
        }
    }
    if (binary)
        return &other_binary;
    return tauec_curve_field_bits(curve) <= 192 ? &other_prime_to_192_bits : &other_prime;
}

bench_target bench_target_of(const tauec_curve *curve, const char *operation)
{
    const ratios *row = ratios_of(curve);

    if (strcmp(operation, "keygen") == 0)
        return (bench_target){row->sign, false};
    if (strcmp(operation, "sign") == 0)
        return (bench_target){row->sign, true};
    if (strcmp(operation, "verify") == 0)
        return (bench_target){row->verify, true};
    if (strcmp(operation, "ecdh") == 0)
        return (bench_target){row->ecdh, true};

    for (size_t i = 0; i < sizeof schemes / sizeof schemes[0]; i++)
        if (strcmp(operation, schemes[i].operation) == 0 &&
            curve == tauec_curve_find(schemes[i].curve))
            return (bench_target){schemes[i].ratio, false};
    return (bench_target){0, false};
}
