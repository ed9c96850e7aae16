#include "ossl/keys/write.h"

#include <openssl/pkcs12.h>

#include "ossl/keys/asn1.h"
#include "ossl/keys/domain.h"

/* `value` may be NULL. */
static bool to_der(tauec_bytes *der, const void *value, const ASN1_ITEM *item)
{
    int len = value ? ASN1_item_i2d(value, &der->data, item) : 0;

    der->len = len > 0 ? (size_t)len : 0;
    return len > 0;
}

static bool set_point(ASN1_BIT_STRING *bits, const tauec_key_parts *key)
{
    if (!bits)
        return false;
#if OPENSSL_VERSION_PREREQ(4, 0)
    return ASN1_BIT_STRING_set1(bits, key->point, key->point_len, 0);
#else
    bits->flags = ASN1_STRING_FLAG_BITS_LEFT; /* or trailing zero bits would be dropped */
    return ASN1_STRING_set(bits, key->point, (int)key->point_len);
#endif
}

static bool set_scalar(ASN1_OCTET_STRING *octets, const tauec_seckey *key)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof scalar;
    bool ok = tauec_seckey_to_bytes(scalar, &len, key) == TAUEC_OK &&
              ASN1_OCTET_STRING_set(octets, scalar, (int)len);

    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok;
}

bool tauec_write_parameters(tauec_bytes *der, const tauec_key_parts *key)
{
    ASN1_TYPE *parameters = tauec_curve_to_asn1(key->curve);
    bool ok = to_der(der, parameters, ASN1_ITEM_rptr(ASN1_ANY));

    ASN1_TYPE_free(parameters);
    return ok;
}

bool tauec_write_spki(tauec_bytes *der, const tauec_key_parts *key)
{
    tauec_public_key_info *info = TAUEC_ASN1_NEW(tauec_public_key_info);

    if (!info)
        return false;
    info->algorithm->algorithm = OBJ_nid2obj(NID_X9_62_id_ecPublicKey);
    info->algorithm->parameter = tauec_curve_to_asn1(key->curve);
    bool ok = info->algorithm->parameter && set_point(info->point, key) &&
              to_der(der, info, ASN1_ITEM_rptr(tauec_public_key_info));
    TAUEC_ASN1_FREE(tauec_public_key_info, info);
    return ok;
}

static bool write_ec_private_key(tauec_bytes *der, const tauec_key_parts *key, bool with_curve)
{
    tauec_ec_private_key *fields = TAUEC_ASN1_NEW(tauec_ec_private_key);

    if (!fields)
        return false;
    fields->version = 1;
    bool ok = set_scalar(fields->scalar, key->seckey) &&
              (!with_curve || (fields->parameters = tauec_curve_to_asn1(key->curve))) &&
              (key->point_len == 0 || set_point(fields->point = ASN1_BIT_STRING_new(), key)) &&
              to_der(der, fields, ASN1_ITEM_rptr(tauec_ec_private_key));
    TAUEC_ASN1_FREE(tauec_ec_private_key, fields);
    return ok;
}

bool tauec_write_sec1(tauec_bytes *der, const tauec_key_parts *key)
{
    return write_ec_private_key(der, key, true);
}

/* PKCS #8 names the curve itself, so the ECPrivateKey inside does not. */
static PKCS8_PRIV_KEY_INFO *private_key_info(const tauec_key_parts *key)
{
    PKCS8_PRIV_KEY_INFO *info = PKCS8_PRIV_KEY_INFO_new();
    ASN1_TYPE *parameters = tauec_curve_to_asn1(key->curve);
    tauec_bytes inner = {0};

    if (info && parameters && write_ec_private_key(&inner, key, false) &&
        PKCS8_pkey_set0(info, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), 0, parameters->type,
                        parameters->value.ptr, inner.data, (int)inner.len)) {
        parameters->value.ptr = NULL; /* `info` owns it now, and `inner` too */
    } else {
        tauec_bytes_clear(&inner);
        PKCS8_PRIV_KEY_INFO_free(info);
        info = NULL;
    }
    ASN1_TYPE_free(parameters);
    return info;
}

bool tauec_write_pkcs8(tauec_bytes *der, const tauec_key_parts *key)
{
    PKCS8_PRIV_KEY_INFO *info = private_key_info(key);
    bool ok = to_der(der, info, ASN1_ITEM_rptr(PKCS8_PRIV_KEY_INFO));

    PKCS8_PRIV_KEY_INFO_free(info);
    return ok;
}

bool tauec_write_encrypted_pkcs8(tauec_bytes *der, const tauec_key_parts *key,
                                 const tauec_key_encryption *e)
{
    PKCS8_PRIV_KEY_INFO *info = private_key_info(key);
    X509_SIG *encrypted =
        info ? PKCS8_encrypt_ex(-1, e->cipher, e->passphrase, e->passphrase_len, NULL, e->salt_len,
                                e->iterations, info, e->libctx, e->properties)
             : NULL;
    bool ok = to_der(der, encrypted, ASN1_ITEM_rptr(X509_SIG));

    X509_SIG_free(encrypted);
    PKCS8_PRIV_KEY_INFO_free(info);
    return ok;
}
