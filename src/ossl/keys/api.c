/* The public functions of tauec/key_files.h. */
#include <tauec/key_files.h>

#include <limits.h>
#include <openssl/pem.h>

#include "api/context.h"
#include "ossl/keys/pem.h"
#include "ossl/keys/reader.h"
#include "ossl/keys/write.h"

#define PBKDF2_ITERATIONS 600000 /* OWASP's figure for HMAC-SHA-256; OpenSSL's default is 2048 */
#define SALT_BYTES 16

static bool is_passphrase(const char *passphrase, size_t len)
{
    return tauec_readable(passphrase, len) && len <= INT_MAX;
}

/* Reading */

static tauec_status status_of(tauec_read_result result, const tauec_key_reader *reader)
{
    switch (result) {
    case TAUEC_READ_OK:
        return reader->curve ? TAUEC_OK : TAUEC_ERR_CURVE_UNKNOWN;
    case TAUEC_READ_NO_MEMORY:
        return TAUEC_ERR_MEMORY;
    case TAUEC_READ_OTHER_LABEL:
        return strcmp(reader->detail, PEM_STRING_ECPARAMETERS) == 0 ? TAUEC_ERR_KEY_EMPTY
                                                                    : TAUEC_ERR_KEY_TYPE;
    case TAUEC_READ_OTHER_TYPE:
    case TAUEC_READ_SIGNATURE:
        return TAUEC_ERR_KEY_TYPE;
    case TAUEC_READ_NOT_PRIVATE:
        return TAUEC_ERR_KEY_NOT_PRIVATE;
    case TAUEC_READ_UNKNOWN_OID:
    case TAUEC_READ_UNKNOWN_PARAMETERS:
        return TAUEC_ERR_CURVE_UNKNOWN;
    case TAUEC_READ_TWO_CURVES:
        return TAUEC_ERR_CURVE_MISMATCH;
    case TAUEC_READ_NO_PASSPHRASE:
        return TAUEC_ERR_PASSPHRASE_NEEDED;
    case TAUEC_READ_WRONG_PASSPHRASE:
        return TAUEC_ERR_PASSPHRASE_WRONG;
    case TAUEC_READ_NO_CIPHER:
        return TAUEC_ERR_CIPHER_UNAVAILABLE;
    case TAUEC_READ_UNRECOGNISED:
    case TAUEC_READ_BAD_PEM:
    case TAUEC_READ_BAD_PEM_HEADERS:
    case TAUEC_READ_BAD_PEM_CONTENTS:
    case TAUEC_READ_BAD_PKCS8:
    case TAUEC_READ_BAD_PKCS12:
        break;
    }
    return TAUEC_ERR_KEY_ENCODING;
}

static const char *give_passphrase(void *arg, size_t *len)
{
    const tauec_span *passphrase = arg;

    *len = passphrase->len;
    return (const char *)passphrase->data;
}

static tauec_status read_file(tauec_ctx *ctx, tauec_key_reader *reader, const uint8_t *in,
                              size_t in_len, tauec_span *passphrase)
{
    if (!ctx || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;
    if (in_len > TAUEC_MAX_KEY_FILE_BYTES)
        return TAUEC_ERR_KEY_FILE_SIZE;
    reader->libctx = ctx->platform.libctx;
    reader->properties = ctx->platform.properties;
    reader->passphrase = give_passphrase;
    reader->passphrase_arg = passphrase;
    return status_of(tauec_read_key(reader, in, in_len), reader);
}

tauec_status tauec_seckey_decode(tauec_ctx *ctx, tauec_seckey **key, const uint8_t *in,
                                 size_t in_len, const char *passphrase, size_t passphrase_len)
{
    tauec_key_reader reader = {.need_private = true};
    tauec_span phrase = {(const uint8_t *)passphrase, passphrase_len};

    if (!TAUEC_RESET(key) || !is_passphrase(passphrase, passphrase_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = read_file(ctx, &reader, in, in_len, &phrase);
    if (status == TAUEC_OK)
        status = tauec_seckey_from_reader(ctx, key, &reader);
    tauec_key_fields_clear(&reader.fields);
    return status;
}

tauec_status tauec_pubkey_decode(tauec_ctx *ctx, tauec_pubkey **key, const uint8_t *in,
                                 size_t in_len)
{
    tauec_key_reader reader = {0};
    tauec_span no_phrase = {0};

    if (!TAUEC_RESET(key))
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = read_file(ctx, &reader, in, in_len, &no_phrase);
    if (status == TAUEC_OK)
        status = tauec_pubkey_from_reader(ctx, key, &reader);
    tauec_key_fields_clear(&reader.fields);
    return status;
}

/* Writing */

static tauec_status deliver(uint8_t *out, size_t *out_len, const tauec_bytes *der,
                            const char *label, tauec_encoding encoding)
{
    if (encoding == TAUEC_ENCODING_DER)
        return tauec_deliver(out, out_len, der->data, der->len);

    BIO *text = BIO_new(BIO_s_mem()); /* wipes its buffer when that grows or is freed */
    tauec_status status = TAUEC_ERR_MEMORY;

    if (text && tauec_pem_write(text, label, der->data, der->len)) {
        char *data;
        long len = BIO_get_mem_data(text, &data);

        status = tauec_deliver(out, out_len, data, (size_t)len);
    }
    BIO_free(text);
    return status;
}

/* Checks the arguments that both writers have, and fills in the public parts. */
static tauec_status start(tauec_ctx *ctx, tauec_key_parts *parts, const tauec_pubkey *key,
                          tauec_point_form form, tauec_encoding encoding)
{
    if (!key || (encoding != TAUEC_ENCODING_DER && encoding != TAUEC_ENCODING_PEM))
        return TAUEC_ERR_ARGUMENT;
    parts->curve = tauec_pubkey_curve(key);
    parts->point_len = sizeof parts->point;
    return tauec_pubkey_to_bytes(ctx, parts->point, &parts->point_len, key, form);
}

tauec_status tauec_pubkey_encode(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                 const tauec_pubkey *key, tauec_point_form form,
                                 tauec_encoding encoding)
{
    tauec_key_parts parts = {0};
    tauec_bytes der = {0};

    TAUEC_TRY(start(ctx, &parts, key, form, encoding));

    tauec_status status = tauec_write_spki(&der, &parts)
                              ? deliver(out, out_len, &der, PEM_STRING_PUBLIC, encoding)
                              : TAUEC_ERR_MEMORY;
    tauec_bytes_clear(&der);
    return status;
}

static tauec_status write_encrypted(tauec_ctx *ctx, tauec_bytes *der, const tauec_key_parts *parts,
                                    const char *passphrase, size_t len)
{
    tauec_key_encryption how = {
        .libctx = ctx->platform.libctx,
        .properties = ctx->platform.properties,
        .passphrase = passphrase,
        .passphrase_len = (int)len,
        .salt_len = SALT_BYTES,
        .iterations = PBKDF2_ITERATIONS,
    };
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(how.libctx, "AES-256-CBC", how.properties);

    if (!cipher)
        return TAUEC_ERR_CIPHER_UNAVAILABLE;
    how.cipher = cipher;

    bool ok = tauec_write_encrypted_pkcs8(der, parts, &how);
    EVP_CIPHER_free(cipher);
    return ok ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

tauec_status tauec_seckey_encode(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                 const tauec_seckey *key, tauec_encoding encoding,
                                 const char *passphrase, size_t passphrase_len)
{
    tauec_key_parts parts = {.seckey = key};
    tauec_bytes der = {0};
    tauec_status status;

    if (!key || !is_passphrase(passphrase, passphrase_len) || (passphrase && passphrase_len == 0))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(start(ctx, &parts, tauec_seckey_public(key), TAUEC_POINT_UNCOMPRESSED, encoding));
    if (!out) /* asking for the size should not cost a key derivation */
        return tauec_reserve(out, out_len, TAUEC_MAX_ENCODED_KEY_BYTES);

    if (passphrase)
        status = write_encrypted(ctx, &der, &parts, passphrase, passphrase_len);
    else
        status = tauec_write_pkcs8(&der, &parts) ? TAUEC_OK : TAUEC_ERR_MEMORY;
    if (status == TAUEC_OK)
        status = deliver(out, out_len, &der, passphrase ? PEM_STRING_PKCS8 : PEM_STRING_PKCS8INF,
                         encoding);
    tauec_bytes_clear(&der);
    return status;
}
