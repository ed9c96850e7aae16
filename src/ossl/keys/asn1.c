#include "ossl/keys/asn1.h"

#include <openssl/asn1t.h>

void tauec_asn1_wipe(ASN1_STRING *string)
{
    if (string)
        OPENSSL_cleanse((void *)ASN1_STRING_get0_data(string), (size_t)ASN1_STRING_length(string));
}

static int wipe_scalar(int operation, ASN1_VALUE **value, const ASN1_ITEM *item, void *arg)
{
    (void)item, (void)arg;
    if (operation == ASN1_OP_FREE_PRE)
        tauec_asn1_wipe(((tauec_ec_private_key *)*value)->scalar);
    return 1;
}

/* clang-format off */
ASN1_SEQUENCE(tauec_public_key_info) = {
    ASN1_SIMPLE(tauec_public_key_info, algorithm, X509_ALGOR),
    ASN1_SIMPLE(tauec_public_key_info, point, ASN1_BIT_STRING),
} ASN1_SEQUENCE_END(tauec_public_key_info)

ASN1_SEQUENCE_cb(tauec_ec_private_key, wipe_scalar) = {
    ASN1_EMBED(tauec_ec_private_key, version, INT32),
    ASN1_SIMPLE(tauec_ec_private_key, scalar, ASN1_OCTET_STRING),
    ASN1_EXP_OPT(tauec_ec_private_key, parameters, ASN1_ANY, 0),
    ASN1_EXP_OPT(tauec_ec_private_key, point, ASN1_BIT_STRING, 1),
} ASN1_SEQUENCE_END_cb(tauec_ec_private_key, tauec_ec_private_key)

ASN1_SEQUENCE(tauec_pentanomial) = {
    ASN1_SIMPLE(tauec_pentanomial, k1, ASN1_INTEGER),
    ASN1_SIMPLE(tauec_pentanomial, k2, ASN1_INTEGER),
    ASN1_SIMPLE(tauec_pentanomial, k3, ASN1_INTEGER),
} ASN1_SEQUENCE_END(tauec_pentanomial)

ASN1_SEQUENCE(tauec_binary_field) = {
    ASN1_EMBED(tauec_binary_field, degree, INT32),
    ASN1_SIMPLE(tauec_binary_field, basis, ASN1_OBJECT),
    ASN1_SIMPLE(tauec_binary_field, exponents, ASN1_ANY),
} ASN1_SEQUENCE_END(tauec_binary_field)

ASN1_SEQUENCE(tauec_curve_equation) = {
    ASN1_SIMPLE(tauec_curve_equation, a, ASN1_OCTET_STRING),
    ASN1_SIMPLE(tauec_curve_equation, b, ASN1_OCTET_STRING),
    ASN1_OPT(tauec_curve_equation, seed, ASN1_BIT_STRING),
} ASN1_SEQUENCE_END(tauec_curve_equation)

ASN1_SEQUENCE(tauec_specified_domain) = {
    ASN1_EMBED(tauec_specified_domain, version, INT32),
    ASN1_SIMPLE(tauec_specified_domain, field, X509_ALGOR),
    ASN1_SIMPLE(tauec_specified_domain, equation, tauec_curve_equation),
    ASN1_SIMPLE(tauec_specified_domain, generator, ASN1_OCTET_STRING),
    ASN1_SIMPLE(tauec_specified_domain, order, ASN1_INTEGER),
    ASN1_OPT(tauec_specified_domain, cofactor, ASN1_INTEGER),
} ASN1_SEQUENCE_END(tauec_specified_domain)
    /* clang-format on */
