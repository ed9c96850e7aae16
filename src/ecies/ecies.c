/* The object that holds the user's options. */
#include <openssl/crypto.h>

#include "ecies/format.h"

static void forget(tauec_ecies *ecies, tauec_ecies_option option)
{
    OPENSSL_clear_free(ecies->given[option].data, ecies->given[option].len);
}

static tauec_status store(tauec_ecies *ecies, tauec_ecies_option option, const void *value,
                          size_t len)
{
    uint8_t *copy = OPENSSL_zalloc(len + 1);

    if (copy == NULL)
        return TAUEC_ERR_MEMORY;
    if (len > 0)
        memcpy(copy, value, len);
    forget(ecies, option);
    ecies->given[option].data = copy;
    ecies->given[option].len = len;
    return TAUEC_OK;
}

tauec_status tauec_ecies_dup(tauec_ecies **copy, const tauec_ecies *ecies)
{
    if (!TAUEC_RESET(copy) || ecies == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_ecies *made = OPENSSL_zalloc(sizeof *made);

    if (made == NULL)
        return TAUEC_ERR_MEMORY;
    made->ctx = ecies->ctx;
    for (tauec_ecies_option option = 0; option < ECIES_OPTION_COUNT; option++) {
        const uint8_t *value = ecies->given[option].data;

        if (value != NULL && store(made, option, value, ecies->given[option].len) != TAUEC_OK) {
            tauec_ecies_free(made);
            return TAUEC_ERR_MEMORY;
        }
    }
    tauec_ecies_resolve(made);
    *copy = made;
    return TAUEC_OK;
}

tauec_status tauec_ecies_new(tauec_ctx *ctx, tauec_ecies **ecies)
{
    return tauec_ecies_dup(ecies, ctx != NULL ? &(tauec_ecies){.ctx = ctx} : NULL);
}

void tauec_ecies_free(tauec_ecies *ecies)
{
    if (ecies == NULL)
        return;
    tauec_ecies_format_release(&ecies->format);
    for (tauec_ecies_option option = 0; option < ECIES_OPTION_COUNT; option++)
        forget(ecies, option);
    OPENSSL_free(ecies);
}

static tauec_status set(tauec_ecies *ecies, const char *name, bool bytes, const void *value,
                        size_t len)
{
    if (ecies == NULL || name == NULL || !tauec_readable(value, len))
        return TAUEC_ERR_ARGUMENT;

    tauec_ecies_option option = tauec_ecies_find_option(name);
    size_t number;

    if (option == ECIES_OPTION_COUNT)
        return TAUEC_ERR_OPTION_UNKNOWN;
    if (bytes != tauec_ecies_option_takes_bytes(name))
        return TAUEC_ERR_OPTION_VALUE;
    if (!bytes)
        TAUEC_TRY(tauec_ecies_parse(&number, option, value));
    TAUEC_TRY(store(ecies, option, value, len));
    tauec_ecies_resolve(ecies);
    return TAUEC_OK;
}

tauec_status tauec_ecies_set(tauec_ecies *ecies, const char *name, const char *value)
{
    return value != NULL ? set(ecies, name, false, value, strlen(value)) : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_ecies_set_bytes(tauec_ecies *ecies, const char *name, const uint8_t *value,
                                   size_t value_len)
{
    return set(ecies, name, true, value, value_len);
}

tauec_status tauec_ecies_check(const tauec_ecies *ecies, const char **option)
{
    if (option != NULL)
        *option = ecies != NULL ? tauec_ecies_option_name(ecies->at_fault) : NULL;
    return ecies != NULL ? ecies->status : TAUEC_ERR_ARGUMENT;
}
