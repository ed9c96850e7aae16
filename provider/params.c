#include "params.h"

#include <string.h>

bool prov_bytes_set(prov_bytes *bytes, const void *data, size_t len)
{
    uint8_t *copy = OPENSSL_malloc(len ? len : 1);

    if (!copy)
        return false;
    if (len)
        memcpy(copy, data, len);
    prov_bytes_clear(bytes);
    *bytes = (prov_bytes){copy, len};
    return true;
}

bool prov_bytes_copy(prov_bytes *to, const prov_bytes *from)
{
    return !from->data || prov_bytes_set(to, from->data, from->len);
}

void prov_bytes_clear(prov_bytes *bytes)
{
    OPENSSL_clear_free(bytes->data, bytes->len);
    *bytes = (prov_bytes){0};
}

static bool read_typed(prov_bytes *bytes, const OSSL_PARAM *p, unsigned type)
{
    return p->data_type == type && (p->data || p->data_size == 0) &&
           prov_bytes_set(bytes, p->data, p->data_size);
}

bool prov_read_bytes(prov_bytes *bytes, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

    return !p || read_typed(bytes, p, OSSL_PARAM_OCTET_STRING);
}

bool prov_read_number(prov_bytes *number, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

    if (!p)
        return true;
    if (!read_typed(number, p, OSSL_PARAM_UNSIGNED_INTEGER))
        return false;
    prov_swap_number(number->data, number->len);
    return true;
}

bool prov_read_int(int *value, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

    return !p || OSSL_PARAM_get_int(p, value);
}

bool prov_read_size(size_t *value, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

    return !p || OSSL_PARAM_get_size_t(p, value);
}

bool prov_read_text(prov_text *text, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);

    if (!p)
        return true;
    if (p->data_type != OSSL_PARAM_UTF8_STRING)
        return OSSL_PARAM_get_utf8_ptr(p, &text->value);
    if (!p->data)
        return true;

    /* Programs give a group's name the size 0, which stock takes to mean all of it. */
    size_t len = OPENSSL_strnlen(p->data, p->data_size ? p->data_size : sizeof text->copy);
    if (len >= sizeof text->copy)
        return false;
    text->value = memcpy(text->copy, p->data, len);
    text->copy[len] = '\0';
    return true;
}

void prov_swap_number(uint8_t *number, size_t len)
{
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        return;
    for (size_t i = 0; i < len / 2; i++) {
        uint8_t byte = number[i];

        number[i] = number[len - 1 - i];
        number[len - 1 - i] = byte;
    }
}

EVP_MD *prov_fetch_digest(const prov_ctx *prov, const char *name, const char *properties)
{
    if (properties && strstr(properties, PROV_PROPERTY))
        properties = NULL;

    EVP_MD *md = EVP_MD_fetch(prov->libctx, name, properties);
    if (!md)
        (void)prov_fail(prov, TAUEC_ERR_HASH_UNAVAILABLE, name);
    return md;
}
