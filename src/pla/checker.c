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
    tauec_pla_trust_release(&checker->trust);
    tauec_pla_replay_release(&checker->replay);
    pthread_mutex_destroy(&checker->lock);
    OPENSSL_free(checker);
}

tauec_status tauec_pla_checker_trust(tauec_pla_checker *checker, const tauec_pubkey *authority)
{
    if (checker == NULL)
        return TAUEC_ERR_ARGUMENT;
    return tauec_pla_trust_add(checker->ctx, &checker->trust, authority);
}

tauec_status tauec_pla_checker_revoke(tauec_pla_checker *checker, const uint8_t *compact,
                                      size_t compact_len)
{
    if (checker == NULL || compact == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (compact_len < TAUEC_PLA_SENDER_KEY_BYTES || compact_len > TAUEC_ICNR_MAX_COMPACT_BYTES)
        return TAUEC_ERR_CERT_LENGTH;
    return tauec_pla_trust_revoke(checker->ctx, &checker->trust,
                                  tauec_pla_sender_key(compact, compact_len));
}

tauec_status tauec_pla_checker_swap_trust(tauec_pla_checker *a, tauec_pla_checker *b)
{
    if (a == NULL || b == NULL || a->ctx != b->ctx)
        return TAUEC_ERR_ARGUMENT;

    const tauec_pla_trust first = a->trust;

    a->trust = b->trust;
    b->trust = first;
    return TAUEC_OK;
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
