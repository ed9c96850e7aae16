/* Setting up a checker. */
#include "pla/checker.h"

#include <openssl/crypto.h>

#include "api/call.h"
#include "pla/option.h"

tauec_status tauec_pla_checker_new(tauec_ctx *ctx, tauec_pla_checker **checker, uint64_t window,
                                   size_t senders)
{
    if (!TAUEC_RESET(checker) || ctx == NULL || senders > TAUEC_PLA_MAX_SENDERS)
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_checker *made = OPENSSL_zalloc(sizeof *made);

    if (made == NULL || pthread_mutex_init(&made->lock, NULL) != 0) {
        OPENSSL_free(made);
        return TAUEC_ERR_MEMORY;
    }
    made->ctx = ctx;
    made->window = window != 0 ? window : TAUEC_PLA_DEFAULT_WINDOW;
    made->option_type = TAUEC_PLA_OPTION_TYPE;

    tauec_status status = tauec_pla_replay_init(ctx, &made->replay, made->window,
                                                senders != 0 ? senders : TAUEC_PLA_DEFAULT_SENDERS);

    if (status == TAUEC_OK)
        *checker = made;
    else
        tauec_pla_checker_free(made);
    return status;
}

void tauec_pla_checker_free(tauec_pla_checker *checker)
{
    if (checker == NULL)
        return;
    for (size_t i = 0; i < checker->trusted_count; i++)
        tauec_authority_free(checker->trusted[i].authority);
    OPENSSL_free(checker->trusted);
    tauec_pla_replay_release(&checker->replay);
    pthread_mutex_destroy(&checker->lock);
    OPENSSL_free(checker);
}

const tauec_authority *tauec_pla_find_authority(const tauec_pla_checker *checker, uint64_t id)
{
    for (size_t i = 0; i < checker->trusted_count; i++)
        if (checker->trusted[i].id == id)
            return checker->trusted[i].authority;
    return NULL;
}

/* Takes *authority over, and sets it to NULL, unless it is trusted already. */
static tauec_status adopt(tauec_pla_checker *checker, tauec_authority **authority)
{
    uint64_t id;

    TAUEC_TRY(tauec_pla_authority_id(&id, *authority));

    const tauec_authority *known = tauec_pla_find_authority(checker, id);

    if (known != NULL)
        return tauec_pubkey_equal(tauec_authority_key(known), tauec_authority_key(*authority))
                   ? TAUEC_OK
                   : TAUEC_ERR_CERT_AUTHORITY;

    tauec_pla_trusted *trusted =
        OPENSSL_realloc(checker->trusted, (checker->trusted_count + 1) * sizeof *trusted);

    if (trusted == NULL)
        return TAUEC_ERR_MEMORY;
    trusted[checker->trusted_count++] = (tauec_pla_trusted){id, *authority};
    checker->trusted = trusted;
    *authority = NULL;
    return TAUEC_OK;
}

tauec_status tauec_pla_checker_trust(tauec_pla_checker *checker, const tauec_pubkey *authority)
{
    tauec_authority *made;

    if (checker == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_authority_new(checker->ctx, &made, authority));

    tauec_status status = adopt(checker, &made);

    tauec_authority_free(made);
    return status;
}

tauec_status tauec_pla_checker_set_option_type(tauec_pla_checker *checker, unsigned type)
{
    if (checker == NULL || !tauec_pla_is_option_type(type))
        return TAUEC_ERR_ARGUMENT;
    checker->option_type = (uint8_t)type;
    return TAUEC_OK;
}

void tauec_pla_checker_start(tauec_pla_checker *checker, uint64_t now)
{
    const bool fits = checker->window < UINT64_MAX - now;

    tauec_pla_replay_raise_horizon(&checker->replay, fits ? now + checker->window + 1 : UINT64_MAX);
}
