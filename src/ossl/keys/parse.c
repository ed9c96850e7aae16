#include "ossl/keys/parse.h"

#include "ossl/keys/asn1.h"

void tauec_key_fields_clear(tauec_key_fields *fields)
{
    X509_ALGOR_free(fields->algorithm);
    ASN1_TYPE_free(fields->parameters);
    tauec_bytes_clear(&fields->scalar);
    tauec_bytes_clear(&fields->point);
    *fields = (tauec_key_fields){0};
}

static bool clear_unless(bool ok, tauec_key_fields *fields)
{
    if (!ok)
        tauec_key_fields_clear(fields);
    return ok;
}

bool tauec_parse_sec1(tauec_key_fields *fields, const uint8_t *der, size_t len)
{
    tauec_ec_private_key *key = TAUEC_ASN1_PARSE(tauec_ec_private_key, der, len);
    bool ok = key && key->version == 1 &&
              tauec_bytes_set(&fields->scalar, TAUEC_ASN1_BYTES(key->scalar)) &&
              (!key->point || tauec_bytes_set(&fields->point, TAUEC_ASN1_BYTES(key->point)));

    if (ok) {
        fields->parameters = key->parameters;
        key->parameters = NULL;
    }
    TAUEC_ASN1_FREE(tauec_ec_private_key, key);
    return clear_unless(ok, fields);
}

bool tauec_take_pkcs8(tauec_key_fields *fields, const PKCS8_PRIV_KEY_INFO *info)
{
    const X509_ALGOR *algorithm;
    const uint8_t *inner;
    int len;

    if (!info || !PKCS8_pkey_get0(NULL, &inner, &len, &algorithm, info))
        return false;
    tauec_parse_sec1(fields, inner, (size_t)len);
    fields->algorithm = X509_ALGOR_dup(algorithm);
    return clear_unless(fields->algorithm, fields);
}

bool tauec_parse_pkcs8(tauec_key_fields *fields, const uint8_t *der, size_t len)
{
    PKCS8_PRIV_KEY_INFO *info = d2i_PKCS8_PRIV_KEY_INFO(NULL, &der, (long)len);
    bool ok = tauec_take_pkcs8(fields, info);

    PKCS8_PRIV_KEY_INFO_free(info);
    return ok;
}

/* libcrypto's X509_PUBKEY also decodes the key, which is slow and calls back into a provider. */
bool tauec_parse_spki(tauec_key_fields *fields, const uint8_t *der, size_t len)
{
    tauec_public_key_info *info = TAUEC_ASN1_PARSE(tauec_public_key_info, der, len);
    bool ok = info && tauec_bytes_set(&fields->point, TAUEC_ASN1_BYTES(info->point));

    if (ok) {
        fields->algorithm = info->algorithm;
        info->algorithm = NULL;
    }
    TAUEC_ASN1_FREE(tauec_public_key_info, info);
    return ok;
}

bool tauec_take_certificate(tauec_key_fields *fields, const X509 *certificate)
{
    X509_ALGOR *algorithm;
    const uint8_t *point;
    int len;
    bool ok =
        certificate &&
        X509_PUBKEY_get0_param(NULL, &point, &len, &algorithm, X509_get_X509_PUBKEY(certificate)) &&
        tauec_bytes_set(&fields->point, point, (size_t)len) &&
        (fields->algorithm = X509_ALGOR_dup(algorithm));

    return clear_unless(ok, fields);
}
