#include "params.h"

#include <stdio.h>
#include <string.h>

static bool read_typed(tauec_bytes *bytes, const OSSL_PARAM *p, unsigned type)
{
    return p->data_type == type && (p->data || p->data_size == 0) &&
           tauec_bytes_set(bytes, p->data, p->data_size);
}

bool prov_read_bytes(tauec_bytes *bytes, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *p = OSSL_PARAM_locate_const(params, name);
    size_t len;

    if (p && p->data_type != OSSL_PARAM_OCTET_STRING)
        return OSSL_PARAM_get_octet_string(p, NULL, 0, &len); /* fails, with stock's reason */
    return !p || read_typed(bytes, p, OSSL_PARAM_OCTET_STRING);
}

bool prov_read_number(tauec_bytes *number, const OSSL_PARAM params[], const char *name)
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

/* Whether a clause of a property query says provider=tauec, in any case and spacing. */
static bool demands_tauec(const char *clause)
{
    const char *wanted = PROV_PROPERTY;

    for (; *clause != '\0' && *clause != ','; clause++)
        if (!strchr(" \t\"'", *clause) && (*wanted == '\0' || (*clause | ' ') != *wanted++))
            return false;
    return *wanted == '\0';
}

/* Fetches with a question mark before the clause that demands tauec. The other clauses hold. */
static EVP_MD *fetch_anywhere(const prov_ctx *prov, const char *name, const char *query)
{
    const char *clause = query;

    while (clause && !demands_tauec(clause))
        clause = (clause = strchr(clause, ',')) ? clause + 1 : NULL;
    if (!clause)
        return EVP_MD_fetch(prov->libctx, name, query);

    size_t size = strlen(query) + 2;
    char *relaxed = OPENSSL_malloc(size);
    EVP_MD *md = NULL;

    if (relaxed && snprintf(relaxed, size, "%.*s?%s", (int)(clause - query), query, clause) > 0)
        md = EVP_MD_fetch(prov->libctx, name, relaxed);
    OPENSSL_free(relaxed);
    return md;
}

EVP_MD *prov_fetch_digest(const prov_ctx *prov, const char *name, const char *properties)
{
    EVP_MD *md = fetch_anywhere(prov, name, properties);

    /* With OpenSSL's digest named "NULL", one signature would verify for every message. */
    if (md && ((EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF) || EVP_MD_get_size(md) > 0))
        return md;
    EVP_MD_free(md);
    (void)prov_fail(prov, TAUEC_ERR_HASH_UNAVAILABLE, name);
    return NULL;
}
