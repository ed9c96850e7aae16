#include "cert/asn1_file.h"

#include <limits.h>
#include <openssl/err.h>
#include <openssl/pem.h>

/* libcrypto reads BER too, and stops before trailing bytes. Encoding the value again shows both. */
static void *read_der(const ASN1_ITEM *item, const uint8_t *in, long len)
{
    const uint8_t *cursor = in;
    uint8_t *again = NULL;
    ASN1_VALUE *value = ASN1_item_d2i(NULL, &cursor, len, item);

    if (value != NULL &&
        (ASN1_item_i2d(value, &again, item) != len || memcmp(again, in, (size_t)len) != 0)) {
        ASN1_item_free(value, item);
        value = NULL;
    }
    OPENSSL_free(again);
    return value;
}

static void *read_pem(const tauec_file_type *type, const uint8_t *in, int len)
{
    BIO *text = BIO_new_mem_buf(in, len);
    char *label, *headers;
    uint8_t *der;
    long der_len;
    bool found = false;
    void *value = NULL;

    while (!found && text != NULL && PEM_read_bio(text, &label, &headers, &der, &der_len)) {
        found = strcmp(label, type->pem_label) == 0;
        if (found && headers[0] == '\0')
            value = read_der(type->item(), der, der_len);
        OPENSSL_free(label);
        OPENSSL_free(headers);
        OPENSSL_free(der);
    }
    BIO_free(text);
    return value;
}

static void *read_value(const tauec_file_type *type, const uint8_t *in, size_t len)
{
    if (len == 0 || len > INT_MAX)
        return NULL;
    ERR_set_mark();

    void *value = read_der(type->item(), in, (long)len);

    if (value == NULL)
        value = read_pem(type, in, (int)len);
    ERR_pop_to_mark();
    return value;
}

void *tauec_file_decode(tauec_ctx *ctx, tauec_status *status, const tauec_file_type *type,
                        const uint8_t *in, size_t len)
{
    *status = TAUEC_ERR_ARGUMENT;
    if (ctx == NULL || !tauec_readable(in, len))
        return NULL;

    void *value = read_value(type, in, len);

    *status = type->malformed;
    if (value == NULL)
        return NULL;

    void *object = OPENSSL_zalloc(type->object_size);

    *status = object != NULL ? type->read(ctx, object, value) : TAUEC_ERR_MEMORY;
    ASN1_item_free(value, type->item());
    if (*status == TAUEC_OK)
        return object;
    OPENSSL_free(object);
    return NULL;
}

static tauec_status deliver_pem(uint8_t *out, size_t *out_len, const char *label,
                                const uint8_t *der, int der_len)
{
    BIO *text = BIO_new(BIO_s_mem());
    tauec_status status = TAUEC_ERR_MEMORY;

    if (text != NULL && PEM_write_bio(text, label, "", der, der_len) > 0) {
        char *data;
        long len = BIO_get_mem_data(text, &data);

        status = tauec_deliver(out, out_len, data, (size_t)len);
    }
    BIO_free(text);
    return status;
}

tauec_status tauec_file_encode(uint8_t *out, size_t *out_len, const tauec_file_type *type,
                               const void *object, tauec_encoding encoding)
{
    if (object == NULL || (encoding != TAUEC_ENCODING_DER && encoding != TAUEC_ENCODING_PEM))
        return TAUEC_ERR_ARGUMENT;

    ASN1_VALUE *value = ASN1_item_new(type->item());
    uint8_t *der = NULL;
    int len =
        value != NULL && type->write(value, object) ? ASN1_item_i2d(value, &der, type->item()) : 0;

    ASN1_item_free(value, type->item());
    if (len <= 0)
        return TAUEC_ERR_MEMORY;

    tauec_status status = encoding == TAUEC_ENCODING_DER
                              ? tauec_deliver(out, out_len, der, (size_t)len)
                              : deliver_pem(out, out_len, type->pem_label, der, len);

    OPENSSL_free(der);
    return status;
}
