#include "keys/key.h"

#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include "io/passphrase.h"
#include "io/report.h"
#include "keys/key_asn1.h"

/* OWASP's figure for PBKDF2 with HMAC-SHA-256. OpenSSL's own default is 2048. */
enum {
    PBKDF2_ITERATIONS = 600000,
    SALT_BYTES = 16
};

static void check(int succeeded)
{
    if (!succeeded)
        cli_check(TAUEC_ERR_LIBCRYPTO, "cannot encode the key");
}

/* Writes a memory BIO's contents and frees it. */
static void drain(cli_output *output, BIO *memory)
{
    char *data;
    long len = BIO_get_mem_data(memory, &data);

    cli_output_write(output, data, len);
    BIO_free(memory);
}

/* Returns the encoded point, to be freed with OPENSSL_free. */
static uint8_t *encode_point(size_t *len, const tauec_pubkey *key, tauec_point_form form)
{
    uint8_t *point = cli_allocated(OPENSSL_malloc(TAUEC_MAX_POINT_BYTES));

    *len = TAUEC_MAX_POINT_BYTES;
    cli_check(tauec_pubkey_to_bytes(cli_ctx(), point, len, key, form), "cannot encode the key");
    return point;
}

void cli_write_pubkey(cli_output *output, const tauec_pubkey *key, tauec_point_form form,
                      tauec_encoding encoding)
{
    X509_PUBKEY *info = cli_allocated(X509_PUBKEY_new());
    BIO *memory = cli_allocated(BIO_new(BIO_s_mem()));
    size_t len;
    uint8_t *point = encode_point(&len, key, form);
    int type;
    void *parameters = cli_curve_to_parameters(&type, key);

    check(X509_PUBKEY_set0_param(info, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), type, parameters,
                                 point, (int)len));
    check(encoding == TAUEC_ENCODING_PEM ? PEM_write_bio_X509_PUBKEY(memory, info)
                                         : i2d_X509_PUBKEY_bio(memory, info));
    drain(output, memory);
    X509_PUBKEY_free(info);
}

/* Decodes the BIT STRING from DER, which is the one way that every version of libcrypto offers to
 * keep a point's trailing zero bits. */
static ASN1_BIT_STRING *point_as_bits(const tauec_pubkey *key)
{
    uint8_t der[4 + TAUEC_MAX_POINT_BYTES], *contents = der;
    const uint8_t *start = der;
    size_t len = tauec_curve_point_bytes(tauec_pubkey_curve(key), TAUEC_POINT_UNCOMPRESSED);

    ASN1_put_object(&contents, 0, 1 + (int)len, V_ASN1_BIT_STRING, V_ASN1_UNIVERSAL);
    *contents++ = 0; /* the count of unused bits */
    cli_check(tauec_pubkey_to_bytes(cli_ctx(), contents, &len, key, TAUEC_POINT_UNCOMPRESSED),
              "cannot encode the key");
    return cli_allocated(d2i_ASN1_BIT_STRING(NULL, &start, contents + len - der));
}

static PKCS8_PRIV_KEY_INFO *to_pkcs8(const tauec_seckey *key)
{
    PKCS8_PRIV_KEY_INFO *info = cli_allocated(PKCS8_PRIV_KEY_INFO_new());
    tauec_ec_private_key *sec1 = cli_allocated(ASN1_item_new(ASN1_ITEM_rptr(tauec_ec_private_key)));
    cli_bytes scalar = cli_bytes_new(TAUEC_MAX_SCALAR_BYTES);
    uint8_t *der = NULL;
    int type;
    void *parameters = cli_curve_to_parameters(&type, tauec_seckey_public(key));

    cli_check(tauec_seckey_to_bytes(scalar.data, &scalar.len, key), "cannot encode the key");
    check(ASN1_OCTET_STRING_set(sec1->scalar, scalar.data, (int)scalar.len));
    sec1->version = 1;
    sec1->point = point_as_bits(tauec_seckey_public(key));

    int len = ASN1_item_i2d((ASN1_VALUE *)sec1, &der, ASN1_ITEM_rptr(tauec_ec_private_key));
    check(len > 0 && PKCS8_pkey_set0(info, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), 0, type,
                                     parameters, der, len));
    TAUEC_ASN1_FREE(tauec_ec_private_key, sec1);
    cli_bytes_free(&scalar);
    return info;
}

static void write_encrypted(BIO *memory, const cli_args *args, PKCS8_PRIV_KEY_INFO *info)
{
    cli_bytes phrase = cli_passphrase_out(args);
    X509_SIG *encrypted = PKCS8_encrypt(-1, EVP_aes_256_cbc(), (char *)phrase.data, (int)phrase.len,
                                        NULL, SALT_BYTES, PBKDF2_ITERATIONS, info);

    cli_bytes_free(&phrase);
    check(encrypted != NULL && PEM_write_bio_PKCS8(memory, encrypted));
    X509_SIG_free(encrypted);
}

void cli_write_seckey(cli_output *output, const cli_args *args, const tauec_seckey *key)
{
    PKCS8_PRIV_KEY_INFO *info = to_pkcs8(key);
    BIO *memory = cli_allocated(BIO_new(BIO_s_secmem()));

    if (cli_has(args, "passout"))
        write_encrypted(memory, args, info);
    else
        check(PEM_write_bio_PKCS8_PRIV_KEY_INFO(memory, info));
    drain(output, memory);
    PKCS8_PRIV_KEY_INFO_free(info);
}
