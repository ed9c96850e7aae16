/* Puts the library's statuses on OpenSSL's error queue. */
#include <string.h>

#include "provider.h"

/* Above every tauec_status, each of which is a reason of ours. */
#define REASON_LIMIT 256

/* Programs test for these reasons, so an error that stock also has keeps stock's reason. */
static const struct {
    tauec_status status;
    uint32_t reason;
} stock_reasons[] = {
    {TAUEC_ERR_BUFFER_TOO_SMALL, PROV_REASON(PROV, OUTPUT_BUFFER_TOO_SMALL)},
    {TAUEC_ERR_HASH_UNAVAILABLE, PROV_REASON(PROV, INVALID_DIGEST)},
    {TAUEC_ERR_CURVE_MISMATCH, PROV_REASON(PROV, MISMATCHING_DOMAIN_PARAMETERS)},
    {TAUEC_ERR_POINT_ENCODING, PROV_REASON(EC, INVALID_ENCODING)},
    {TAUEC_ERR_POINT_NOT_ON_CURVE, PROV_REASON(EC, POINT_IS_NOT_ON_CURVE)},
    {TAUEC_ERR_POINT_NOT_IN_SUBGROUP, PROV_REASON(EC, WRONG_ORDER)},
    {TAUEC_ERR_POINT_INFINITY, PROV_REASON(EC, POINT_AT_INFINITY)},
    {TAUEC_ERR_KEY_RANGE, PROV_REASON(EC, INVALID_PRIVATE_KEY)},
    {TAUEC_ERR_KEY_MISMATCH, PROV_REASON(EC, INVALID_PRIVATE_KEY)},
    {TAUEC_ERR_KEY_NOT_PRIVATE, PROV_REASON(EC, MISSING_PRIVATE_KEY)},
};

/* The number under which our libcrypto knows our reasons, or 0. */
static atomic_int library;

/* The core would register these for us. But it would also unregister them at teardown, and that
 * crashes once OpenSSL has cleaned up. */
void prov_register_reasons(void)
{
    static ERR_STRING_DATA strings[REASON_LIMIT + 1];

    if (atomic_load(&library) != 0)
        return;

    const char *no_such_status = tauec_status_name((tauec_status)REASON_LIMIT);
    const int number = ERR_get_next_error_library();
    ERR_STRING_DATA *next = strings;

    *next++ = (ERR_STRING_DATA){ERR_PACK(number, 0, 0), "tauec"};
    for (tauec_status status = 1; status < REASON_LIMIT; status++)
        if (strcmp(tauec_status_name(status), no_such_status) != 0)
            *next++ = (ERR_STRING_DATA){ERR_PACK(number, 0, status), tauec_status_string(status)};
    if (ERR_load_strings_const(strings))
        atomic_store(&library, number);
}

static void set_error(const prov_host *host, uint32_t reason, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    PROV_FIND(host->core, CORE_VSET_ERROR, core_vset_error)(host->handle, reason, format, args);
    va_end(args);
}

void prov_raise(const prov_ctx *prov, uint32_t reason, const char *detail, const char *file,
                int line, const char *function)
{
    const prov_host *host = &prov->host;
    OSSL_FUNC_core_set_error_debug_fn *set_place =
        PROV_FIND(host->core, CORE_SET_ERROR_DEBUG, core_set_error_debug);

    PROV_FIND(host->core, CORE_NEW_ERROR, core_new_error)(host->handle);
    set_place(host->handle, file, line, function);

    /* Another libcrypto has no text for a reason of ours, so there the text goes in the detail. */
    if (ERR_GET_LIB(reason) != 0)
        set_error(host, reason, detail ? "%s" : NULL, detail);
    else if (host->is_our_libcrypto)
        set_error(host, ERR_PACK(atomic_load(&library), 0, reason), detail ? "%s" : NULL, detail);
    else
        set_error(host, reason, detail ? "%s: %s" : "%s", tauec_status_string(reason), detail);
}

int prov_report(const prov_ctx *prov, tauec_status status, const char *detail, const char *file,
                int line, const char *function)
{
    if (status == TAUEC_OK)
        return 1;

    uint32_t reason = status;
    for (size_t i = 0; i < PROV_COUNT(stock_reasons); i++)
        if (stock_reasons[i].status == status)
            reason = stock_reasons[i].reason;
    prov_raise(prov, reason, detail, file, line, function);
    return 0;
}
