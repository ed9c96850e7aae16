/* The DER structures that hold a key. Each parser returns whether the bytes are its structure. */
#include "keys/key_asn1.h"

#include <openssl/err.h>
#include <openssl/pkcs12.h>

#include "io/passphrase.h"
#include "io/report.h"

static cli_bytes string_bytes(const ASN1_STRING *string)
{
    return cli_bytes_copy(ASN1_STRING_get0_data(string), ASN1_STRING_length(string));
}

static void take_parameters(cli_key_file *file, int type, const void *value)
{
    const tauec_curve *curve = cli_curve_from_parameters(file->name, type, value);

    if (file->curve == NULL)
        file->curve = curve;
    else if (curve != NULL && !tauec_curve_equal(curve, file->curve))
        cli_fail("%s is damaged: it names both %s and %s", file->name,
                 tauec_curve_name(file->curve), tauec_curve_name(curve));
}

static _Noreturn void fail_on_type(const cli_key_file *file, const char *type)
{
    cli_fail("%s holds a key of type %s, where an EC key is needed; 'tauec keygen' makes one",
             file->name, type);
}

static void take_algorithm(cli_key_file *file, const X509_ALGOR *algorithm)
{
    const ASN1_OBJECT *oid;
    const void *parameters;
    int type;
    char name[80];

    X509_ALGOR_get0(&oid, &type, &parameters, algorithm);
    int nid = OBJ_obj2nid(oid);
    if (nid != NID_X9_62_id_ecPublicKey && nid != NID_sm2) {
        OBJ_obj2txt(name, sizeof(name), oid, 0);
        fail_on_type(file, nid == NID_rsaEncryption ? "RSA" : nid == NID_dsa ? "DSA" : name);
    }
    take_parameters(file, type, parameters);
}

static bool parse_sec1(cli_key_file *file, const uint8_t *der, long len)
{
    tauec_ec_private_key *key =
        (void *)ASN1_item_d2i(NULL, &der, len, ASN1_ITEM_rptr(tauec_ec_private_key));
    bool found = key != NULL && key->version == 1;

    if (found) {
        file->scalar = string_bytes(key->scalar);
        if (key->point != NULL)
            file->point = string_bytes(key->point);
        if (key->parameters != NULL)
            take_parameters(file, key->parameters->type, key->parameters->value.ptr);
    }
    TAUEC_ASN1_FREE(tauec_ec_private_key, key);
    return found;
}

/* Frees `info`, which may be NULL. */
static bool take_pkcs8(cli_key_file *file, PKCS8_PRIV_KEY_INFO *info)
{
    const X509_ALGOR *algorithm;
    const uint8_t *der;
    int len;

    if (info == NULL || !PKCS8_pkey_get0(NULL, &der, &len, &algorithm, info))
        return false;
    take_algorithm(file, algorithm);
    if (!parse_sec1(file, der, len))
        cli_fail("%s is damaged: its PKCS#8 holds no EC private key", file->name);
    PKCS8_PRIV_KEY_INFO_free(info);
    return true;
}

static bool parse_pkcs8(cli_key_file *file, const uint8_t *der, long len)
{
    return take_pkcs8(file, d2i_PKCS8_PRIV_KEY_INFO(NULL, &der, len));
}

void cli_key_fail_to_decrypt(const cli_key_file *file, const cli_bytes *phrase)
{
    if (ERR_GET_REASON(ERR_peek_error()) == ERR_R_UNSUPPORTED)
        cli_fail("%s is encrypted with a cipher that OpenSSL has not loaded; convert it with "
                 "'openssl pkey -provider legacy -provider default'",
                 file->name);
    if (phrase->len > 0 && phrase->data[phrase->len - 1] == '\r')
        cli_fail("wrong pass phrase for %s; it ends in a carriage return, which counts",
                 file->name);
    cli_fail("wrong pass phrase for %s; check --passin", file->name);
}

static bool parse_encrypted_pkcs8(cli_key_file *file, const uint8_t *der, long len)
{
    X509_SIG *encrypted = d2i_X509_SIG(NULL, &der, len);

    if (encrypted == NULL)
        return false;
    cli_bytes phrase = cli_passphrase_in(file->args, file->name);
    ERR_clear_error();
    if (!take_pkcs8(file, PKCS8_decrypt(encrypted, (char *)phrase.data, (int)phrase.len)))
        cli_key_fail_to_decrypt(file, &phrase);
    cli_bytes_free(&phrase);
    X509_SIG_free(encrypted);
    return true;
}

/* libcrypto's X509_PUBKEY also decodes the key, which takes longer than most commands' work. */
static bool parse_public(cli_key_file *file, const uint8_t *der, long len)
{
    tauec_public_key_info *key =
        (void *)ASN1_item_d2i(NULL, &der, len, ASN1_ITEM_rptr(tauec_public_key_info));

    if (key == NULL)
        return false;
    take_algorithm(file, key->algorithm);
    file->point = string_bytes(key->point);
    TAUEC_ASN1_FREE(tauec_public_key_info, key);
    return true;
}

static bool parse_certificate(cli_key_file *file, const uint8_t *der, long len)
{
    X509 *certificate = d2i_X509(NULL, &der, len);
    X509_ALGOR *algorithm;
    const uint8_t *point;
    int point_len;
    bool found = certificate != NULL && X509_PUBKEY_get0_param(NULL, &point, &point_len, &algorithm,
                                                               X509_get_X509_PUBKEY(certificate));

    if (found) {
        take_algorithm(file, algorithm);
        file->point = cli_bytes_copy(point, point_len);
    }
    X509_free(certificate);
    return found;
}

static void fail_on_pkcs12(const cli_key_file *file, const uint8_t *der, long len)
{
    if (d2i_PKCS12(NULL, &der, len) != NULL)
        cli_fail("%s is a PKCS#12 file; take the key out with 'openssl pkcs12 -nocerts'",
                 file->name);
}

static void fail_on_other_key(const cli_key_file *file, const uint8_t *der, long len)
{
    const uint8_t *again = der;
    EVP_PKEY *key = d2i_AutoPrivateKey(NULL, &der, len);

    if (key == NULL)
        key = d2i_PublicKey(EVP_PKEY_RSA, NULL, &again, len);
    if (key != NULL && !EVP_PKEY_is_a(key, "EC"))
        fail_on_type(file, EVP_PKEY_get0_type_name(key));
    EVP_PKEY_free(key);
}

bool cli_key_parse_der(cli_key_file *file, const uint8_t *der, size_t len)
{
    if (len == 0 || der[0] != (V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE))
        return false;
    if (parse_pkcs8(file, der, len) || parse_sec1(file, der, len) || parse_public(file, der, len) ||
        parse_certificate(file, der, len) || parse_encrypted_pkcs8(file, der, len))
        return true;
    fail_on_pkcs12(file, der, len);
    fail_on_other_key(file, der, len);
    return false;
}
