/* Puts the library's statuses on OpenSSL's error queue. */
#include <openssl/ecerr.h>
#include <openssl/err.h>
#include <openssl/proverr.h>
#include <string.h>

#include "provider.h"

/* Programs test for these reasons, so the faults that stock knows keep them. */
static const struct {
    tauec_status status;
    int library, reason;
} stock_reasons[] = {
    {TAUEC_ERR_BUFFER_TOO_SMALL, ERR_LIB_PROV, PROV_R_OUTPUT_BUFFER_TOO_SMALL},
    {TAUEC_ERR_HASH_UNAVAILABLE, ERR_LIB_PROV, PROV_R_INVALID_DIGEST},
    {TAUEC_ERR_CURVE_MISMATCH, ERR_LIB_PROV, PROV_R_MISMATCHING_DOMAIN_PARAMETERS},
    {TAUEC_ERR_POINT_ENCODING, ERR_LIB_EC, EC_R_INVALID_ENCODING},
    {TAUEC_ERR_POINT_NOT_ON_CURVE, ERR_LIB_EC, EC_R_POINT_IS_NOT_ON_CURVE},
    {TAUEC_ERR_POINT_NOT_IN_SUBGROUP, ERR_LIB_EC, EC_R_WRONG_ORDER},
    {TAUEC_ERR_POINT_INFINITY, ERR_LIB_EC, EC_R_POINT_AT_INFINITY},
    {TAUEC_ERR_KEY_RANGE, ERR_LIB_EC, EC_R_INVALID_PRIVATE_KEY},
    {TAUEC_ERR_KEY_MISMATCH, ERR_LIB_EC, EC_R_INVALID_PRIVATE_KEY},
    {TAUEC_ERR_KEY_NOT_PRIVATE, ERR_LIB_EC, EC_R_MISSING_PRIVATE_KEY},
};

void prov_list_reasons(prov_ctx *prov)
{
    const char *no_such_status = tauec_status_name((tauec_status)PROV_REASON_LIMIT);
    OSSL_ITEM *reason = prov->reasons;

    for (tauec_status status = 1; status < PROV_REASON_LIMIT; status++)
        if (strcmp(tauec_status_name(status), no_such_status) != 0)
            *reason++ = (OSSL_ITEM){status, (void *)tauec_status_string(status)};
    *reason = (OSSL_ITEM){0, NULL};
}

static void set_error(const prov_ctx *prov, uint32_t reason, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    prov->vset_error(prov->handle, reason, format, args);
    va_end(args);
}

int prov_report(const prov_ctx *prov, tauec_status status, const char *detail, const char *file,
                int line, const char *function)
{
    if (status == TAUEC_OK)
        return 1;

    uint32_t reason = status;
    for (size_t i = 0; i < PROV_COUNT(stock_reasons); i++)
        if (stock_reasons[i].status == status)
            reason = ERR_PACK(stock_reasons[i].library, 0, stock_reasons[i].reason);

    prov->new_error(prov->handle);
    prov->set_error_debug(prov->handle, file, line, function);
    set_error(prov, reason, detail ? "%s" : NULL, detail);
    return 0;
}
