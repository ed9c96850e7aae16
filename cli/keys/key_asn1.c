#include "keys/key_asn1.h"

#include <openssl/core_names.h>

#include "io/report.h"

/* Returns NULL unless libcrypto knows the parameters as those of a named curve. */
static const tauec_curve *curve_from_explicit(const ASN1_STRING *sequence)
{
    const uint8_t *der = ASN1_STRING_get0_data(sequence);
    EVP_PKEY *parameters = d2i_KeyParams(EVP_PKEY_EC, NULL, &der, ASN1_STRING_length(sequence));
    char name[64];
    bool named =
        parameters != NULL && EVP_PKEY_get_group_name(parameters, name, sizeof(name), NULL);

    EVP_PKEY_free(parameters);
    return named ? tauec_curve_find(name) : NULL;
}

const tauec_curve *cli_curve_from_parameters(const char *name, int type, const void *value)
{
    const tauec_curve *curve = NULL;
    char oid[80];

    if (type == V_ASN1_OBJECT) {
        OBJ_obj2txt(oid, sizeof(oid), value, 1);
        curve = tauec_curve_find(oid);
        if (curve == NULL)
            cli_fail("%s is on an unknown curve, %s; 'tauec curves' lists the known", name, oid);
    } else if (type == V_ASN1_SEQUENCE) {
        curve = curve_from_explicit(value);
        if (curve == NULL)
            cli_fail("%s has explicit parameters that this OpenSSL matches to no named curve; only "
                     "the curves of 'tauec curves' are supported",
                     name);
    }
    return curve;
}

static ASN1_STRING *explicit_parameters(const tauec_pubkey *key)
{
    ASN1_STRING *sequence = cli_allocated(ASN1_STRING_type_new(V_ASN1_SEQUENCE));
    EVP_PKEY *pkey = NULL;
    uint8_t *der = NULL;
    int len = 0;

    if (tauec_pubkey_to_evp(cli_ctx(), &pkey, key) == TAUEC_OK &&
        EVP_PKEY_set_utf8_string_param(pkey, OSSL_PKEY_PARAM_EC_ENCODING,
                                       OSSL_PKEY_EC_ENCODING_EXPLICIT))
        len = i2d_KeyParams(pkey, &der);
    if (len <= 0)
        cli_fail("%s has no OID, and this OpenSSL cannot write its parameters",
                 tauec_curve_name(tauec_pubkey_curve(key)));
    ASN1_STRING_set0(sequence, der, len);
    EVP_PKEY_free(pkey);
    return sequence;
}

void *cli_curve_to_parameters(int *type, const tauec_pubkey *key)
{
    char oid[TAUEC_MAX_OID_BYTES];

    if (tauec_curve_oid(tauec_pubkey_curve(key), oid)) {
        *type = V_ASN1_OBJECT;
        return cli_allocated(OBJ_txt2obj(oid, 1));
    }
    *type = V_ASN1_SEQUENCE;
    return explicit_parameters(key);
}
