#include "codec/key_writer.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/pem.h>

#include "codec/parts.h"
#include "ossl/keys/pem.h"
#include "ossl/keys/write.h"
#include "params.h"

/* Collects what a structure for this part holds, or queues an error. */
static bool collect(tauec_key_parts *parts, const prov_key *key, int part)
{
    bool private = part == PROV_PART_PRIVATE;

    *parts = (tauec_key_parts){.curve = key->curve};
    if (OBJ_length(OBJ_nid2obj(tauec_curve_nid(key->curve))) == 0)
        return prov_fail(key->prov, TAUEC_ERR_CURVE_UNKNOWN, "this curve has no OID");
    if (private && !(parts->seckey = prov_key_seckey(key)))
        return false;
    if (part == PROV_PART_PARAMETERS || (private && !key->options.include_public))
        return true;
    return prov_check(key->prov, prov_key_encode_point(key, parts->point, &parts->point_len));
}

/* A pem_password_cb. */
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

/* An i2d function, for DER that is already encoded. */
static int copy_der(const void *vder, uint8_t **out)
{
    const tauec_bytes *der = vder;

    for (size_t i = 0; out && i < der->len; i++)
        *(*out)++ = der->data[i];
    return (int)der->len;
}

/* `cipher`, if given, encrypts the PEM block as in RFC 1421. */
static bool write_der(const prov_write_job *job, const char *label, const tauec_bytes *der,
                      const EVP_CIPHER *cipher)
{
    if (!job->pem)
        return BIO_write(job->out, der->data, (int)der->len) == (int)der->len;
    if (!cipher)
        return tauec_pem_write(job->out, label, der->data, der->len);
    return PEM_ASN1_write_bio(copy_der, label, job->out, der, cipher, NULL, 0, ask_passphrase,
                              (void *)job);
}

static bool write_part(const prov_write_job *job, int part, tauec_key_builder *build,
                       const char *label)
{
    tauec_key_parts parts;
    tauec_bytes der = {0};
    bool ok = collect(&parts, job->key, part) && build(&der, &parts) &&
              write_der(job, label, &der, part == PROV_PART_PRIVATE ? job->cipher : NULL);

    tauec_bytes_clear(&der);
    return ok;
}

bool prov_write_encrypted_key_info(const prov_write_job *job)
{
    tauec_key_parts parts;
    tauec_bytes der = {0};
    char passphrase[PEM_BUFSIZE];

    if (!job->cipher || !collect(&parts, job->key, PROV_PART_PRIVATE))
        return false;

    const tauec_key_encryption how = {
        .libctx = job->key->prov->libctx,
        .cipher = job->cipher,
        .passphrase = passphrase,
        .passphrase_len = ask_passphrase(passphrase, sizeof passphrase, 1, (void *)job),
    };
    bool ok = how.passphrase_len >= 0 && tauec_write_encrypted_pkcs8(&der, &parts, &how) &&
              write_der(job, PEM_STRING_PKCS8, &der, NULL);
    OPENSSL_cleanse(passphrase, sizeof passphrase);
    tauec_bytes_clear(&der);
    return ok;
}

bool prov_write_private_key_info(const prov_write_job *job)
{
    if (job->cipher)
        return prov_write_encrypted_key_info(job);
    return write_part(job, PROV_PART_PRIVATE, tauec_write_pkcs8, PEM_STRING_PKCS8INF);
}

bool prov_write_public_key_info(const prov_write_job *job)
{
    return write_part(job, PROV_PART_PUBLIC, tauec_write_spki, PEM_STRING_PUBLIC);
}

bool prov_write_type_specific(const prov_write_job *job)
{
    if (job->selection & PROV_PART_PRIVATE)
        return write_part(job, PROV_PART_PRIVATE, tauec_write_sec1, PEM_STRING_ECPRIVATEKEY);
    return write_part(job, PROV_PART_PARAMETERS, tauec_write_parameters, PEM_STRING_ECPARAMETERS);
}

bool prov_write_point(const prov_write_job *job)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    tauec_bytes bytes = {point, 0};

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
