#include "codec/key_writer.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include "codec/parts.h"
#include "ossl/keys/asn1.h"
#include "params.h"

/* Building the structures */

static ASN1_OBJECT *curve_oid(const prov_key *key)
{
    ASN1_OBJECT *oid = OBJ_nid2obj(tauec_curve_nid(key->curve));

    if (OBJ_length(oid) > 0)
        return oid;
    (void)prov_fail(key->prov, TAUEC_ERR_CURVE_UNKNOWN, "this curve has no OID");
    return NULL;
}

static bool set_point(ASN1_BIT_STRING *bits, const prov_key *key)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len;

    if (!bits || !prov_check(key->prov, prov_key_encode_point(key, point, &len)))
        return false;
#if OPENSSL_VERSION_PREREQ(4, 0)
    return ASN1_BIT_STRING_set1(bits, point, len, 0);
#else
    bits->flags = ASN1_STRING_FLAG_BITS_LEFT; /* or trailing zero bits would be dropped */
    return ASN1_STRING_set(bits, point, (int)len);
#endif
}

static bool set_scalar(ASN1_OCTET_STRING *octets, const prov_key *key)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES];
    size_t len = sizeof scalar;
    bool ok = prov_key_seckey(key) &&
              prov_check(key->prov, tauec_seckey_to_bytes(scalar, &len, key->seckey)) &&
              ASN1_OCTET_STRING_set(octets, scalar, (int)len);

    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok;
}

static bool to_der(prov_bytes *der, const void *value, const ASN1_ITEM *item)
{
    int len = ASN1_item_i2d(value, &der->data, item);

    der->len = len > 0 ? (size_t)len : 0;
    return len > 0;
}

/* PKCS #8 names the curve itself, and so passes no OID. */
static bool private_key_to_der(prov_bytes *der, const prov_key *key, ASN1_OBJECT *oid)
{
    tauec_ec_private_key *fields = (void *)ASN1_item_new(ASN1_ITEM_rptr(tauec_ec_private_key));

    if (!fields)
        return false;
    fields->version = 1;
    bool ok =
        set_scalar(fields->scalar, key) &&
        (!oid || ((fields->parameters = ASN1_TYPE_new()) &&
                  ASN1_TYPE_set1(fields->parameters, V_ASN1_OBJECT, oid))) &&
        (!key->options.include_public || set_point(fields->point = ASN1_BIT_STRING_new(), key)) &&
        to_der(der, fields, ASN1_ITEM_rptr(tauec_ec_private_key));
    TAUEC_ASN1_FREE(tauec_ec_private_key, fields);
    return ok;
}

static PKCS8_PRIV_KEY_INFO *private_key_info(const prov_key *key)
{
    PKCS8_PRIV_KEY_INFO *info = PKCS8_PRIV_KEY_INFO_new();
    ASN1_OBJECT *oid = curve_oid(key);
    prov_bytes der = {0};

    if (info && oid && private_key_to_der(&der, key, NULL) &&
        PKCS8_pkey_set0(info, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), 0, V_ASN1_OBJECT, oid,
                        der.data, (int)der.len))
        return info;
    prov_bytes_clear(&der);
    PKCS8_PRIV_KEY_INFO_free(info);
    return NULL;
}

/* Writing them */

/* Has the type of a PEM password callback. */
static int ask_passphrase(char *passphrase, int size, int writing, void *vjob)
{
    const prov_write_job *job = vjob;
    const OSSL_PARAM none[] = {OSSL_PARAM_END};
    size_t len;

    (void)writing;
    if (!job->ask || !job->ask(passphrase, (size_t)size, &len, none, job->ask_arg))
        return -1;
    return (int)len;
}

/* Has the type of an i2d function. */
static int copy_der(const void *vder, uint8_t **out)
{
    const prov_bytes *der = vder;

    for (size_t i = 0; out && i < der->len; i++)
        *(*out)++ = der->data[i];
    return (int)der->len;
}

/* `cipher`, if given, is for PEM's own encryption. */
static bool write_der(const prov_write_job *job, const char *label, const prov_bytes *der,
                      const EVP_CIPHER *cipher)
{
    if (job->pem)
        return PEM_ASN1_write_bio(copy_der, label, job->out, der, cipher, NULL, 0, ask_passphrase,
                                  (void *)job);
    return BIO_write(job->out, der->data, (int)der->len) == (int)der->len;
}

static bool write_item(const prov_write_job *job, const char *label, const void *value,
                       const ASN1_ITEM *item)
{
    prov_bytes der = {0};
    bool ok = value && to_der(&der, value, item) && write_der(job, label, &der, NULL);

    prov_bytes_clear(&der);
    return ok;
}

bool prov_write_encrypted_key_info(const prov_write_job *job)
{
    PKCS8_PRIV_KEY_INFO *info = job->cipher ? private_key_info(job->key) : NULL;
    char passphrase[PEM_BUFSIZE];
    int len = info ? ask_passphrase(passphrase, sizeof passphrase, 1, (void *)job) : -1;
    X509_SIG *encrypted = len < 0 ? NULL
                                  : PKCS8_encrypt_ex(-1, job->cipher, passphrase, len, NULL, 0, 0,
                                                     info, job->key->prov->libctx, NULL);
    bool ok = write_item(job, PEM_STRING_PKCS8, encrypted, ASN1_ITEM_rptr(X509_SIG));

    OPENSSL_cleanse(passphrase, sizeof passphrase);
    X509_SIG_free(encrypted);
    PKCS8_PRIV_KEY_INFO_free(info);
    return ok;
}

bool prov_write_private_key_info(const prov_write_job *job)
{
    if (job->cipher)
        return prov_write_encrypted_key_info(job);

    PKCS8_PRIV_KEY_INFO *info = private_key_info(job->key);
    bool ok = write_item(job, PEM_STRING_PKCS8INF, info, ASN1_ITEM_rptr(PKCS8_PRIV_KEY_INFO));
    PKCS8_PRIV_KEY_INFO_free(info);
    return ok;
}

bool prov_write_public_key_info(const prov_write_job *job)
{
    tauec_public_key_info *info = (void *)ASN1_item_new(ASN1_ITEM_rptr(tauec_public_key_info));
    ASN1_OBJECT *oid = curve_oid(job->key);
    bool ok = info && oid && set_point(info->point, job->key) &&
              X509_ALGOR_set0(info->algorithm, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), V_ASN1_OBJECT,
                              oid) &&
              write_item(job, PEM_STRING_PUBLIC, info, ASN1_ITEM_rptr(tauec_public_key_info));

    TAUEC_ASN1_FREE(tauec_public_key_info, info);
    return ok;
}

bool prov_write_type_specific(const prov_write_job *job)
{
    ASN1_OBJECT *oid = curve_oid(job->key);
    prov_bytes der = {0};

    if (!(job->selection & PROV_PART_PRIVATE))
        return write_item(job, PEM_STRING_ECPARAMETERS, oid, ASN1_ITEM_rptr(ASN1_OBJECT));

    bool ok = oid && private_key_to_der(&der, job->key, oid) &&
              write_der(job, PEM_STRING_ECPRIVATEKEY, &der, job->cipher);
    prov_bytes_clear(&der);
    return ok;
}

bool prov_write_point(const prov_write_job *job)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    prov_bytes bytes = {point, 0};

    return prov_check(job->key->prov, prov_key_encode_point(job->key, point, &bytes.len)) &&
           write_der(job, NULL, &bytes, NULL);
}

/* Text, laid out as stock lays it out */

static bool print_bytes(BIO *out, const char *label, const uint8_t *bytes, size_t len)
{
    return BIO_printf(out, "%s:\n", label) > 0 && ASN1_buf_print(out, bytes, len, 4);
}

static bool print_halves(BIO *out, const prov_key *key, int part)
{
    uint8_t scalar[TAUEC_MAX_SCALAR_BYTES], point[TAUEC_MAX_POINT_BYTES];
    size_t scalar_len = sizeof scalar, point_len;
    bool ok = part != PROV_PART_PRIVATE ||
              (prov_check(key->prov, tauec_seckey_to_bytes(scalar, &scalar_len, key->seckey)) &&
               print_bytes(out, "priv", scalar, scalar_len));

    OPENSSL_cleanse(scalar, sizeof scalar);
    return ok && prov_check(key->prov, prov_key_encode_point(key, point, &point_len)) &&
           print_bytes(out, "pub", point, point_len);
}

static bool print_title(BIO *out, const prov_key *key, int part)
{
    const char *title = part == PROV_PART_PRIVATE  ? "Private-Key"
                        : part == PROV_PART_PUBLIC ? "Public-Key"
                                                   : "EC-Parameters";

#if OPENSSL_VERSION_PREREQ(4, 0)
    unsigned level = 0;
    OSSL_PARAM query[] = {OSSL_PARAM_uint(OSSL_PKEY_PARAM_SECURITY_BITS, &level), OSSL_PARAM_END};

    return prov_key_get_params((prov_key *)key, query) &&
           BIO_printf(out, "%s: (%u bit field, %u bit security level)\n", title,
                      tauec_curve_field_bits(key->curve), level) > 0;
#else
    return BIO_printf(out, "%s: (%u bit)\n", title, tauec_curve_order_bits(key->curve)) > 0;
#endif
}

bool prov_write_text(const prov_write_job *job)
{
    const tauec_curve *curve = job->key->curve;
    const char *nist_name = EC_curve_nid2nist(tauec_curve_nid(curve));
    int part = prov_main_part(job->selection);

    if ((job->selection & PROV_PART_PRIVATE) && !prov_key_seckey(job->key))
        return false;
    return print_title(job->out, job->key, part) &&
           (part == PROV_PART_PARAMETERS || print_halves(job->out, job->key, part)) &&
           BIO_printf(job->out, "ASN1 OID: %s\n", tauec_curve_name(curve)) > 0 &&
           (!nist_name || BIO_printf(job->out, "NIST CURVE: %s\n", nist_name) > 0);
}
