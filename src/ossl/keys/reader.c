#include "ossl/keys/reader.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <string.h>

#include "ossl/keys/domain.h"
#include "ossl/keys/pem.h"

static tauec_read_result refuse(tauec_key_reader *r, tauec_read_result why, const char *detail)
{
    OPENSSL_strlcpy(r->detail, detail ? detail : "", sizeof r->detail);
    return why;
}

/* The algorithm and the curve */

/* Parameters that are absent or NULL (implicitlyCA) name no curve. */
static tauec_read_result identify_curve(tauec_key_reader *r, const ASN1_TYPE *parameters)
{
    if (!parameters || (parameters->type != V_ASN1_OBJECT && parameters->type != V_ASN1_SEQUENCE))
        return TAUEC_READ_OK;

    const tauec_curve *curve = tauec_curve_from_asn1(NULL, parameters);
    if (!curve && parameters->type == V_ASN1_SEQUENCE)
        return TAUEC_READ_UNKNOWN_PARAMETERS;
    if (!curve) {
        OBJ_obj2txt(r->detail, sizeof r->detail, parameters->value.object, 1);
        return TAUEC_READ_UNKNOWN_OID;
    }
    if (!r->curve)
        r->curve = curve;
    if (!tauec_curve_equal(curve, r->curve))
        return refuse(r, TAUEC_READ_TWO_CURVES, tauec_curve_name(curve));
    return TAUEC_READ_OK;
}

static tauec_read_result identify_algorithm(tauec_key_reader *r, const X509_ALGOR *algorithm)
{
    int nid = OBJ_obj2nid(algorithm->algorithm);

    if (nid == NID_X9_62_id_ecPublicKey || nid == NID_sm2)
        return identify_curve(r, algorithm->parameter);
    if (nid == NID_rsaEncryption || nid == NID_dsa)
        return refuse(r, TAUEC_READ_OTHER_TYPE, nid == NID_dsa ? "DSA" : "RSA");
    OBJ_obj2txt(r->detail, sizeof r->detail, algorithm->algorithm, 0);
    return TAUEC_READ_OTHER_TYPE;
}

static tauec_read_result identify(tauec_key_reader *r)
{
    const tauec_key_fields *f = &r->fields;
    tauec_read_result result = f->algorithm ? identify_algorithm(r, f->algorithm) : TAUEC_READ_OK;

    if (result != TAUEC_READ_OK)
        return result;
    if (!f->scalar.data && !f->point.data)
        return TAUEC_READ_BAD_PKCS8;
    return identify_curve(r, f->parameters);
}

/* DER */

static bool failed_for_lack_of_cipher(void)
{
    return ERR_GET_REASON(ERR_peek_last_error()) == ERR_R_UNSUPPORTED;
}

static tauec_read_result decrypt_pkcs8(tauec_key_reader *r, const X509_SIG *encrypted)
{
    size_t len;
    const char *phrase = r->passphrase(r->passphrase_arg, &len);

    if (!phrase)
        return TAUEC_READ_NO_PASSPHRASE;

    PKCS8_PRIV_KEY_INFO *info =
        PKCS8_decrypt_ex(encrypted, phrase, (int)len, r->libctx, r->properties);
    bool ok = tauec_take_pkcs8(&r->fields, info);
    PKCS8_PRIV_KEY_INFO_free(info);
    if (ok)
        return identify(r);
    return failed_for_lack_of_cipher() ? TAUEC_READ_NO_CIPHER : TAUEC_READ_WRONG_PASSPHRASE;
}

/* Each of these returns TAUEC_READ_UNRECOGNISED unless the bytes are its structure. */
typedef tauec_read_result der_reader(tauec_key_reader *r, const uint8_t *der, long len);

static tauec_read_result read_plain_key(tauec_key_reader *r, const uint8_t *der, long len)
{
    bool ok = tauec_parse_pkcs8(&r->fields, der, (size_t)len) ||
              tauec_parse_sec1(&r->fields, der, (size_t)len) ||
              tauec_parse_spki(&r->fields, der, (size_t)len);

    return ok ? identify(r) : TAUEC_READ_UNRECOGNISED;
}

static tauec_read_result read_certificate(tauec_key_reader *r, const uint8_t *der, long len)
{
    X509 *certificate =
        (X509 *)ASN1_item_d2i_ex(NULL, &der, len, ASN1_ITEM_rptr(X509), r->libctx, r->properties);
    bool ok = tauec_take_certificate(&r->fields, certificate);

    X509_free(certificate);
    return ok ? identify(r) : TAUEC_READ_UNRECOGNISED;
}

static tauec_read_result read_encrypted_pkcs8(tauec_key_reader *r, const uint8_t *der, long len)
{
    X509_SIG *encrypted = d2i_X509_SIG(NULL, &der, len);
    tauec_read_result result = encrypted ? decrypt_pkcs8(r, encrypted) : TAUEC_READ_UNRECOGNISED;

    X509_SIG_free(encrypted);
    return result;
}

static tauec_read_result why_pkcs12_failed(const PKCS12 *bundle)
{
    if (failed_for_lack_of_cipher())
        return TAUEC_READ_NO_CIPHER;
    if (!PKCS12_mac_present(bundle) ||
        ERR_GET_REASON(ERR_peek_last_error()) == PKCS12_R_MAC_VERIFY_FAILURE)
        return TAUEC_READ_WRONG_PASSPHRASE;
    return TAUEC_READ_BAD_PKCS12;
}

/* Takes the first private key, or without one the first certificate. */
static tauec_read_result open_pkcs12(tauec_key_reader *r, PKCS12 *bundle, const char *phrase)
{
    EVP_PKEY *key = NULL;
    STACK_OF(X509) *certificates = NULL;

    if (!PKCS12_parse(bundle, phrase, &key, NULL, &certificates))
        return why_pkcs12_failed(bundle);

    PKCS8_PRIV_KEY_INFO *info = key ? EVP_PKEY2PKCS8(key) : NULL;
    bool ok = key ? tauec_take_pkcs8(&r->fields, info)
                  : tauec_take_certificate(&r->fields, sk_X509_value(certificates, 0));

    PKCS8_PRIV_KEY_INFO_free(info);
    EVP_PKEY_free(key);
    sk_X509_pop_free(certificates, X509_free);
    return ok ? identify(r) : TAUEC_READ_BAD_PKCS12;
}

static tauec_read_result decrypt_pkcs12(tauec_key_reader *r, PKCS12 *bundle)
{
    tauec_read_result result =
        r->try_empty_passphrase ? open_pkcs12(r, bundle, "") : TAUEC_READ_WRONG_PASSPHRASE;

    if (result != TAUEC_READ_WRONG_PASSPHRASE)
        return result;

    size_t len;
    const char *phrase = r->passphrase(r->passphrase_arg, &len);
    if (!phrase)
        return TAUEC_READ_NO_PASSPHRASE;

    char *terminated = OPENSSL_zalloc(len + 1);
    if (!terminated)
        return TAUEC_READ_NO_MEMORY;
    result = open_pkcs12(r, bundle, memcpy(terminated, phrase, len));
    OPENSSL_clear_free(terminated, len);
    return result;
}

static tauec_read_result read_pkcs12(tauec_key_reader *r, const uint8_t *der, long len)
{
    PKCS12 *bundle = d2i_PKCS12(NULL, &der, len);
    tauec_read_result result = bundle ? decrypt_pkcs12(r, bundle) : TAUEC_READ_UNRECOGNISED;

    PKCS12_free(bundle);
    return result;
}

/* The structures of RSA and DSA that, like SEC 1, have no algorithm identifier. An RSA public key
 * is a pair of integers, as an ECDSA signature is, so only its size tells them apart. */
static tauec_read_result refuse_other_key(tauec_key_reader *r, const uint8_t *der, long len)
{
    const uint8_t *again = der;
    EVP_PKEY *key = d2i_AutoPrivateKey_ex(NULL, &der, len, r->libctx, r->properties);
    tauec_read_result result = TAUEC_READ_UNRECOGNISED;
    const bool is_pair = !key;

    if (is_pair)
        key = d2i_PublicKey(EVP_PKEY_RSA, NULL, &again, len);
    if (key && is_pair && EVP_PKEY_get_bits(key) <= 8 * TAUEC_MAX_SCALAR_BYTES)
        result = TAUEC_READ_SIGNATURE;
    else if (key && !EVP_PKEY_is_a(key, "EC"))
        result = refuse(r, TAUEC_READ_OTHER_TYPE, EVP_PKEY_get0_type_name(key));
    EVP_PKEY_free(key);
    return result;
}

tauec_read_result tauec_read_key_der(tauec_key_reader *reader, const uint8_t *der, size_t len)
{
    static der_reader *const forms[] = {
        read_plain_key, read_certificate, read_encrypted_pkcs8, read_pkcs12, refuse_other_key, NULL,
    };
    tauec_read_result result = TAUEC_READ_UNRECOGNISED;

    if (len == 0 || der[0] != (V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE))
        return result;
    for (der_reader *const *form = forms; *form && result == TAUEC_READ_UNRECOGNISED; form++) {
        ERR_set_mark();
        result = (*form)(reader, der, (long)len);
        ERR_pop_to_mark();
    }
    return result;
}

/* PEM */

typedef struct {
    const char *text;
    size_t len;
} passphrase;

/* A pem_password_cb. */
static int copy_passphrase(char *buffer, int size, int writing, void *arg)
{
    const passphrase *phrase = arg;

    (void)writing;
    if (phrase->len > (size_t)size)
        return -1;
    memcpy(buffer, phrase->text, phrase->len);
    return (int)phrase->len;
}

/* PEM_do_header fetches from the default library context, so this asks there too. */
static bool is_loaded(const EVP_CIPHER *cipher)
{
    EVP_CIPHER *fetched = EVP_CIPHER_fetch(NULL, EVP_CIPHER_get0_name(cipher), NULL);
    bool loaded = fetched != NULL;

    EVP_CIPHER_free(fetched);
    return loaded;
}

/* The encryption of RFC 1421, which `openssl ec -aes256` still writes. */
static tauec_read_result decrypt_block(tauec_key_reader *r, tauec_pem *pem, EVP_CIPHER_INFO *info)
{
    passphrase phrase = {0};
    long len = (long)pem->der_len;

    phrase.text = r->passphrase(r->passphrase_arg, &phrase.len);
    if (!phrase.text)
        return TAUEC_READ_NO_PASSPHRASE;
    if (!PEM_do_header(info, pem->der, &len, copy_passphrase, &phrase))
        return is_loaded(info->cipher) ? TAUEC_READ_WRONG_PASSPHRASE : TAUEC_READ_NO_CIPHER;

    /* One wrong passphrase in 256 leaves valid padding. */
    tauec_read_result result = tauec_read_key_der(r, pem->der, (size_t)len);
    return result == TAUEC_READ_UNRECOGNISED ? TAUEC_READ_WRONG_PASSPHRASE : result;
}

static tauec_read_result read_block(tauec_key_reader *r, tauec_pem *pem)
{
    EVP_CIPHER_INFO info;

    if (!PEM_get_EVP_CIPHER_INFO(pem->headers, &info))
        return TAUEC_READ_BAD_PEM_HEADERS;
    if (info.cipher)
        return decrypt_block(r, pem, &info);

    tauec_read_result result = tauec_read_key_der(r, pem->der, pem->der_len);
    return result == TAUEC_READ_UNRECOGNISED ? refuse(r, TAUEC_READ_BAD_PEM_CONTENTS, pem->label)
                                             : result;
}

static bool is_one_of(const char *label, const char *const *labels)
{
    while (*labels && strcmp(*labels, label) != 0)
        labels++;
    return *labels != NULL;
}

static tauec_read_result read_pem(tauec_key_reader *r, tauec_pem *pem)
{
    static const char *const private_labels[] = {"PRIVATE KEY", "ENCRYPTED PRIVATE KEY",
                                                 "EC PRIVATE KEY", "SM2 PRIVATE KEY", NULL};
    static const char *const public_labels[] = {"PUBLIC KEY", "CERTIFICATE", "X509 CERTIFICATE",
                                                "TRUSTED CERTIFICATE", NULL};
    bool saw_public = false;

    while (tauec_pem_has_next(pem)) {
        if (!tauec_pem_next(pem))
            return TAUEC_READ_BAD_PEM;

        bool public = is_one_of(pem->label, public_labels);
        if (is_one_of(pem->label, private_labels) || (public && !r->need_private))
            return read_block(r, pem);
        saw_public |= public;
    }
    return saw_public ? TAUEC_READ_NOT_PRIVATE : refuse(r, TAUEC_READ_OTHER_LABEL, pem->label);
}

tauec_read_result tauec_read_key(tauec_key_reader *reader, const uint8_t *in, size_t len)
{
    tauec_read_result result = TAUEC_READ_NO_MEMORY;
    tauec_pem pem;

    ERR_set_mark();
    if (tauec_pem_open(&pem, in, len))
        result =
            tauec_pem_has_next(&pem) ? read_pem(reader, &pem) : tauec_read_key_der(reader, in, len);
    tauec_pem_close(&pem);
    ERR_pop_to_mark();
    return result;
}

/* Validation */

static tauec_status check_point(tauec_ctx *ctx, const tauec_seckey *key, const tauec_bytes *point)
{
    tauec_pubkey *stored;
    tauec_status status =
        tauec_pubkey_from_bytes(ctx, &stored, tauec_seckey_curve(key), point->data, point->len);

    if (status == TAUEC_OK && !tauec_pubkey_equal(stored, tauec_seckey_public(key)))
        status = TAUEC_ERR_KEY_MISMATCH;
    tauec_pubkey_free(stored);
    return status;
}

tauec_status tauec_seckey_from_reader(tauec_ctx *ctx, tauec_seckey **key,
                                      const tauec_key_reader *reader)
{
    const tauec_key_fields *f = &reader->fields;

    *key = NULL;
    if (!f->scalar.data)
        return TAUEC_ERR_KEY_NOT_PRIVATE;

    tauec_status status =
        tauec_seckey_from_bytes(ctx, key, reader->curve, f->scalar.data, f->scalar.len);
    if (status == TAUEC_OK && f->point.data)
        status = check_point(ctx, *key, &f->point);
    if (status != TAUEC_OK) {
        tauec_seckey_free(*key);
        *key = NULL;
    }
    return status;
}

tauec_status tauec_pubkey_from_reader(tauec_ctx *ctx, tauec_pubkey **key,
                                      const tauec_key_reader *reader)
{
    const tauec_key_fields *f = &reader->fields;
    tauec_seckey *pair;

    if (!f->scalar.data)
        return tauec_pubkey_from_bytes(ctx, key, reader->curve, f->point.data, f->point.len);
    *key = NULL;

    tauec_status status = tauec_seckey_from_reader(ctx, &pair, reader);
    if (status == TAUEC_OK)
        status = tauec_pubkey_dup(key, tauec_seckey_public(pair));
    tauec_seckey_free(pair);
    return status;
}
