/* The KEM of EC keys, which OpenSSL has had since 3.2. */
#include <string.h>

#include "ops/dhkem.h"
#include "params.h"

#ifdef OSSL_FUNC_KEM_AUTH_ENCAPSULATE_INIT

typedef struct {
    prov_ctx *prov;
    void *stock_ctx; /* gets every parameter, and serves the keys that we do not */

    /* The rest is unset while stock serves. */
    const tauec_hpke_kem *suite;
    prov_key *recipient, *sender;
    tauec_bytes ikme; /* the seed of the ephemeral key, for tests */
} kem_ctx;

static void *new_ctx(void *vprov)
{
    prov_ctx *prov = vprov;
    kem_ctx *ctx = prov_new_operation(prov, sizeof *ctx);

    if (ctx && prov->stock.kem.newctx &&
        (ctx->stock_ctx = prov->stock.kem.newctx(prov->stock.provctx))) {
        ctx->prov = prov;
        return ctx;
    }
    OPENSSL_free(ctx);
    return NULL;
}

static void forget_keys(kem_ctx *ctx)
{
    prov_key_free(ctx->recipient);
    prov_key_free(ctx->sender);
    ctx->recipient = ctx->sender = NULL;
    ctx->suite = NULL;
}

static void free_ctx(void *vctx)
{
    kem_ctx *ctx = vctx;

    ctx->prov->stock.kem.freectx(ctx->stock_ctx);
    forget_keys(ctx);
    tauec_bytes_clear(&ctx->ikme);
    OPENSSL_free(ctx);
}

static int set_params(void *vctx, const OSSL_PARAM params[])
{
    kem_ctx *ctx = vctx;

    return ctx->prov->stock.kem.set_params(ctx->stock_ctx, params) &&
           prov_read_bytes(&ctx->ikme, params, OSSL_KEM_PARAM_IKME);
}

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM settable[] = {
        OSSL_PARAM_utf8_string(OSSL_KEM_PARAM_OPERATION, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_KEM_PARAM_IKME, NULL, 0),
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return settable;
}

/* Keys. Stock gets all that we do not accelerate, and refuses unsuitable keys with its own
 * errors. */

static prov_key *fit_key(prov_key *key, bool needs_private)
{
    prov_key *own = key ? prov_key_accelerated(key) : NULL;

    return own && own->pubkey && (own->seckey || !needs_private) ? own : NULL;
}

static int init_stock(kem_ctx *ctx, prov_key *recipient, prov_key *sender, bool sending)
{
    const prov_stock *stock = &ctx->prov->stock;
    void *stock_recipient = prov_key_stock(recipient);
    void *stock_sender = sender ? prov_key_stock(sender) : NULL;

    if (!stock_recipient || (sender && !stock_sender))
        return 0;
    return (sending ? stock->kem.encapsulate_init : stock->kem.decapsulate_init)(
        ctx->stock_ctx, stock_recipient, stock_sender, NULL);
}

static int init(kem_ctx *ctx, prov_key *recipient, prov_key *sender, bool sending,
                const OSSL_PARAM params[])
{
    prov_key *own_recipient = fit_key(recipient, !sending), *own_sender = fit_key(sender, sending);

    forget_keys(ctx);
    if (own_recipient && (!sender || (own_sender && own_sender->curve == own_recipient->curve)))
        ctx->suite = tauec_hpke_kem_of(own_recipient->curve);
    if (ctx->suite) {
        ctx->recipient = prov_key_hold(own_recipient);
        ctx->sender = prov_key_hold(own_sender);
    }

    int result = ctx->suite ? 1 : init_stock(ctx, recipient, sender, sending);
    return result > 0 ? set_params(ctx, params) : result;
}

static int encapsulate_init(void *ctx, void *recipient, const OSSL_PARAM params[])
{
    return init(ctx, recipient, NULL, true, params);
}

static int decapsulate_init(void *ctx, void *recipient, const OSSL_PARAM params[])
{
    return init(ctx, recipient, NULL, false, params);
}

static int auth_encapsulate_init(void *ctx, void *recipient, void *sender,
                                 const OSSL_PARAM params[])
{
    return init(ctx, recipient, sender, true, params);
}

static int auth_decapsulate_init(void *ctx, void *recipient, void *sender,
                                 const OSSL_PARAM params[])
{
    return init(ctx, recipient, sender, false, params);
}

/* Operations. A NULL buffer asks for the sizes. */

static bool make_ephemeral(const kem_ctx *ctx, prov_key *key)
{
    return ctx->ikme.len ? prov_dhkem_derive_key(key, ctx->ikme.data, ctx->ikme.len)
                         : prov_check(ctx->prov, prov_key_generate(key));
}

static int encapsulate(void *vctx, uint8_t *enc, size_t *enc_len, uint8_t *secret,
                       size_t *secret_len)
{
    const kem_ctx *ctx = vctx;

    if (!ctx->suite)
        return ctx->prov->stock.kem.encapsulate(ctx->stock_ctx, enc, enc_len, secret, secret_len);
    if (enc) {
        if (*secret_len < ctx->suite->secret_len || *enc_len < ctx->recipient->point_len)
            return prov_refuse(ctx->prov, PROV, BAD_LENGTH, "a buffer is too small");

        prov_key *ephemeral = prov_key_new(ctx->prov, ctx->recipient->curve);
        bool ok = ephemeral && make_ephemeral(ctx, ephemeral) &&
                  prov_dhkem_secret(secret, ephemeral, ctx->recipient, ctx->sender, true);

        if (ok)
            memcpy(enc, ephemeral->point, ephemeral->point_len);
        prov_key_free(ephemeral);
        if (!ok)
            return 0;
        tauec_usage_count(ctx->prov->usage, "encapsulate", ctx->recipient->curve);
    }
    if (enc_len)
        *enc_len = ctx->recipient->point_len;
    if (secret_len)
        *secret_len = ctx->suite->secret_len;
    return enc_len || secret_len;
}

static int decapsulate(void *vctx, uint8_t *secret, size_t *secret_len, const uint8_t *enc,
                       size_t enc_len)
{
    const kem_ctx *ctx = vctx;

    if (!ctx->suite)
        return ctx->prov->stock.kem.decapsulate(ctx->stock_ctx, secret, secret_len, enc, enc_len);
    if (secret) {
        if (*secret_len < ctx->suite->secret_len)
            return prov_refuse(ctx->prov, PROV, BAD_LENGTH, "the buffer is too small");
        if (enc_len != ctx->recipient->point_len)
            return prov_refuse(ctx->prov, PROV, INVALID_KEY, "the point has the wrong length");

        prov_key *ephemeral = prov_key_new(ctx->prov, ctx->recipient->curve);
        bool ok = ephemeral && prov_check(ctx->prov, prov_key_set_point(ephemeral, enc, enc_len));

        /* The secret is bound to the bytes that were sent, which may be a hybrid point. */
        if (ok)
            ephemeral->point[0] = enc[0];
        ok = ok && prov_dhkem_secret(secret, ephemeral, ctx->recipient, ctx->sender, false);
        prov_key_free(ephemeral);
        if (!ok)
            return 0;
        tauec_usage_count(ctx->prov->usage, "decapsulate", ctx->recipient->curve);
    }
    *secret_len = ctx->suite->secret_len;
    return 1;
}

static const OSSL_DISPATCH functions[] = {
    PROV_FUNCTION(KEM_NEWCTX, kem_newctx, new_ctx),
    PROV_FUNCTION(KEM_FREECTX, kem_freectx, free_ctx),
    PROV_FUNCTION(KEM_SET_CTX_PARAMS, kem_set_ctx_params, set_params),
    PROV_FUNCTION(KEM_SETTABLE_CTX_PARAMS, kem_settable_ctx_params, settable_params),
    PROV_FUNCTION(KEM_ENCAPSULATE_INIT, kem_encapsulate_init, encapsulate_init),
    PROV_FUNCTION(KEM_AUTH_ENCAPSULATE_INIT, kem_auth_encapsulate_init, auth_encapsulate_init),
    PROV_FUNCTION(KEM_ENCAPSULATE, kem_encapsulate, encapsulate),
    PROV_FUNCTION(KEM_DECAPSULATE_INIT, kem_decapsulate_init, decapsulate_init),
    PROV_FUNCTION(KEM_AUTH_DECAPSULATE_INIT, kem_auth_decapsulate_init, auth_decapsulate_init),
    PROV_FUNCTION(KEM_DECAPSULATE, kem_decapsulate, decapsulate),
    {0},
};

const OSSL_ALGORITHM prov_kems[] = {{PROV_EC_NAMES, PROV_PROPERTY, functions, "tauec DHKEM"}, {0}};

#else

const OSSL_ALGORITHM prov_kems[] = {{0}};

#endif
