/* The key type "ICNR", whose key generation runs one step of the certificate scheme.
 *
 * No other provider has this type, so a step fails where tauec is absent. Each step makes a key,
 * which carries the step's other results as parameters. */
#include <string.h>

#include "ops/icnr_stream.h"

/* The most bytes that a request or a response has besides its identity. */
#define MAX_MESSAGE_OVERHEAD 512

typedef struct {
    prov_ctx *prov;
    const struct step *step;
    const tauec_curve *curve;
    tauec_bytes scalar, authority, request, response, cert, id;

    /* Made from the parameters on first use, and kept so that the authority keeps its table. */
    tauec_seckey *seckey;
    prov_key *issuer;
} step_ctx;

/* Inputs. Each of these queues an error if its parameter is missing or bad. */

static bool given(const step_ctx *ctx, const tauec_bytes *value, const char *name)
{
    return value->data || prov_fail(ctx->prov, TAUEC_ERR_OPTION_MISSING, name);
}

static const tauec_seckey *input_seckey(step_ctx *ctx)
{
    if (!ctx->seckey && given(ctx, &ctx->scalar, OSSL_PKEY_PARAM_PRIV_KEY))
        prov_check(ctx->prov, tauec_seckey_from_bytes(ctx->prov->lib, &ctx->seckey, ctx->curve,
                                                      ctx->scalar.data, ctx->scalar.len));
    return ctx->seckey;
}

static const tauec_authority *input_authority(step_ctx *ctx)
{
    if (!ctx->issuer && given(ctx, &ctx->authority, PROV_PARAM_ICNR_AUTHORITY))
        ctx->issuer = prov_icnr_issuer(ctx->prov, ctx->curve, &ctx->authority);
    return prov_key_authority(ctx->issuer);
}

/* Results */

static OSSL_PARAM octets(const char *name, const uint8_t *data, size_t len)
{
    return OSSL_PARAM_construct_octet_string(name, (void *)data, len);
}

static bool attach(prov_key *key, const OSSL_PARAM results[])
{
    key->icnr_results = OSSL_PARAM_dup(results);
    return key->icnr_results != NULL;
}

/* Attaches the response, and the three parameters with which its certificate signs. */
static bool attach_response(prov_key *key, const tauec_icnr_response *response)
{
    const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
    uint8_t issuer[TAUEC_MAX_POINT_BYTES];
    size_t issuer_len = sizeof issuer, compact_len, id_len;
    const uint8_t *compact = tauec_icnr_cert_compact(cert, &compact_len);
    const uint8_t *id = tauec_icnr_cert_id(cert, &id_len);
    size_t der_len = MAX_MESSAGE_OVERHEAD + id_len;
    uint8_t *der = OPENSSL_malloc(der_len);

    bool ok = der &&
              prov_check(key->prov,
                         tauec_icnr_response_encode(der, &der_len, response, TAUEC_ENCODING_DER)) &&
              prov_check(key->prov, tauec_pubkey_to_bytes(key->prov->lib, issuer, &issuer_len,
                                                          tauec_icnr_cert_issuer(cert),
                                                          TAUEC_POINT_COMPRESSED));
    const OSSL_PARAM results[] = {
        octets(PROV_PARAM_ICNR_RESPONSE, der, der_len),
        octets(PROV_PARAM_ICNR_CERT, compact, compact_len),
        octets(PROV_PARAM_ICNR_ID, id, id_len),
        octets(PROV_PARAM_ICNR_AUTHORITY, issuer, issuer_len),
        OSSL_PARAM_END,
    };
    ok = ok && attach(key, results);
    OPENSSL_free(der);
    return ok;
}

static bool extract_into(prov_key *key, const tauec_authority *authority, const uint8_t *compact,
                         size_t compact_len, const uint8_t *id, size_t id_len)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof point;

    return prov_check(key->prov, tauec_icnr_extract(authority, point, &len, compact, compact_len,
                                                    id, id_len, TAUEC_POINT_UNCOMPRESSED)) &&
           prov_check(key->prov, prov_key_set_point(key, point, len));
}

/* Steps. Each fills a key that has only its curve. */

static bool blind(step_ctx *ctx, prov_key *key)
{
    prov_ctx *prov = ctx->prov;
    tauec_icnr_request *request = NULL;
    uint8_t der[MAX_MESSAGE_OVERHEAD];
    size_t len = sizeof der;

    bool ok = prov_check(prov, prov_key_generate(key)) &&
              prov_check(prov, tauec_icnr_blind(prov->lib, &request, key->seckey)) &&
              prov_check(prov, tauec_icnr_request_encode(der, &len, request, TAUEC_ENCODING_DER));
    const OSSL_PARAM results[] = {octets(PROV_PARAM_ICNR_REQUEST, der, len), OSSL_PARAM_END};

    tauec_icnr_request_free(request);
    return ok && attach(key, results);
}

/* Sets the key to the one that the response certifies. */
static bool extract_certified(prov_key *key, const tauec_icnr_response *response)
{
    const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
    size_t compact_len, id_len;
    const uint8_t *compact = tauec_icnr_cert_compact(cert, &compact_len);
    const uint8_t *id = tauec_icnr_cert_id(cert, &id_len);
    tauec_authority *authority;

    bool ok = prov_check(key->prov, tauec_authority_new(key->prov->lib, &authority,
                                                        tauec_icnr_cert_issuer(cert))) &&
              extract_into(key, authority, compact, compact_len, id, id_len);
    tauec_authority_free(authority);
    return ok;
}

static bool ttp(step_ctx *ctx, prov_key *key)
{
    prov_ctx *prov = ctx->prov;
    tauec_icnr_request *request = NULL;
    tauec_icnr_response *response = NULL;

    bool ok = input_seckey(ctx) && given(ctx, &ctx->request, PROV_PARAM_ICNR_REQUEST) &&
              given(ctx, &ctx->id, PROV_PARAM_ICNR_ID) &&
              prov_check(prov, tauec_icnr_request_decode(prov->lib, &request, ctx->request.data,
                                                         ctx->request.len)) &&
              prov_check(prov, tauec_icnr_ttp(prov->lib, &response, ctx->seckey, request,
                                              ctx->id.data, ctx->id.len)) &&
              extract_certified(key, response) && attach_response(key, response);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    return ok;
}

static bool finalkey(step_ctx *ctx, prov_key *key)
{
    prov_ctx *prov = ctx->prov;
    const tauec_authority *authority = input_authority(ctx);
    tauec_icnr_response *response = NULL;

    bool ok =
        authority && input_seckey(ctx) && given(ctx, &ctx->response, PROV_PARAM_ICNR_RESPONSE) &&
        prov_check(prov, tauec_icnr_response_decode(prov->lib, &response, ctx->response.data,
                                                    ctx->response.len)) &&
        prov_check(prov, tauec_icnr_finalkey(authority, &key->seckey, ctx->seckey, response)) &&
        prov_check(prov, prov_key_complete(key)) && attach_response(key, response);
    tauec_icnr_response_free(response);
    return ok;
}

static bool extract(step_ctx *ctx, prov_key *key)
{
    const tauec_authority *authority = input_authority(ctx);

    return authority && given(ctx, &ctx->cert, PROV_PARAM_ICNR_CERT) &&
           given(ctx, &ctx->id, PROV_PARAM_ICNR_ID) &&
           extract_into(key, authority, ctx->cert.data, ctx->cert.len, ctx->id.data, ctx->id.len);
}

static const struct step {
    const char *name, *traced_as;
    bool (*run)(step_ctx *ctx, prov_key *key);
} steps[] = {
    {"blind", "icnr-blind", blind},
    {"ttp", "icnr-ttp", ttp},
    {"finalkey", "icnr-finalkey", finalkey},
    {"extract", "icnr-extract", extract},
};

static void *run_step(void *vctx, OSSL_CALLBACK *progress, void *arg)
{
    step_ctx *ctx = vctx;

    (void)progress, (void)arg;
    if (!ctx->step || !ctx->curve) {
        (void)prov_fail(ctx->prov, TAUEC_ERR_OPTION_MISSING,
                        ctx->step ? OSSL_PKEY_PARAM_GROUP_NAME : PROV_PARAM_ICNR_STEP);
        return NULL;
    }
    tauec_usage_count(ctx->prov->usage, ctx->step->traced_as, ctx->curve);

    prov_key *key = prov_key_new(ctx->prov, ctx->curve);
    if (key && ctx->step->run(ctx, key))
        return key;
    prov_key_free(key);
    return NULL;
}

/* The context */

static void forget_keys(step_ctx *ctx)
{
    tauec_seckey_free(ctx->seckey);
    prov_key_free(ctx->issuer);
    ctx->seckey = NULL;
    ctx->issuer = NULL;
}

static bool choose_step(step_ctx *ctx, const char *name)
{
    ctx->step = NULL;
    for (size_t i = 0; i < PROV_COUNT(steps); i++)
        if (strcmp(name, steps[i].name) == 0)
            ctx->step = &steps[i];
    return ctx->step ||
           prov_fail(ctx->prov, TAUEC_ERR_OPTION_VALUE, "try blind, ttp, finalkey or extract");
}

static int set_params(void *vctx, const OSSL_PARAM params[])
{
    step_ctx *ctx = vctx;
    prov_text step = {0}, group = {0};

    if (OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME) ||
        OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY) ||
        OSSL_PARAM_locate_const(params, PROV_PARAM_ICNR_AUTHORITY))
        forget_keys(ctx);
    if (!prov_read_text(&step, params, PROV_PARAM_ICNR_STEP) ||
        !prov_read_text(&group, params, OSSL_PKEY_PARAM_GROUP_NAME) ||
        !prov_read_number(&ctx->scalar, params, OSSL_PKEY_PARAM_PRIV_KEY) ||
        !prov_read_bytes(&ctx->authority, params, PROV_PARAM_ICNR_AUTHORITY) ||
        !prov_read_bytes(&ctx->request, params, PROV_PARAM_ICNR_REQUEST) ||
        !prov_read_bytes(&ctx->response, params, PROV_PARAM_ICNR_RESPONSE) ||
        !prov_read_bytes(&ctx->cert, params, PROV_PARAM_ICNR_CERT) ||
        !prov_read_bytes(&ctx->id, params, PROV_PARAM_ICNR_ID))
        return prov_check(ctx->prov, TAUEC_ERR_OPTION_VALUE);
    if (group.value && !(ctx->curve = tauec_curve_find(group.value)))
        return prov_fail(ctx->prov, TAUEC_ERR_CURVE_UNKNOWN, group.value);
    return !step.value || choose_step(ctx, step.value);
}

static void free_ctx(void *vctx)
{
    step_ctx *ctx = vctx;

    if (!ctx)
        return;
    forget_keys(ctx);
    tauec_bytes_clear(&ctx->scalar);
    tauec_bytes_clear(&ctx->authority);
    tauec_bytes_clear(&ctx->request);
    tauec_bytes_clear(&ctx->response);
    tauec_bytes_clear(&ctx->cert);
    tauec_bytes_clear(&ctx->id);
    OPENSSL_free(ctx);
}

static void *new_ctx(void *prov, int selection, const OSSL_PARAM params[])
{
    step_ctx *ctx =
        selection & OSSL_KEYMGMT_SELECT_KEYPAIR ? prov_new_operation(prov, sizeof *ctx) : NULL;

    if (!ctx)
        return NULL;
    ctx->prov = prov;
    if (set_params(ctx, params))
        return ctx;
    free_ctx(ctx);
    return NULL;
}

#define INPUTS_AND_RESULTS                                                                         \
    OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, NULL, 0),                                   \
        OSSL_PARAM_BN(OSSL_PKEY_PARAM_PRIV_KEY, NULL, 0),                                          \
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_AUTHORITY, NULL, 0),                               \
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_REQUEST, NULL, 0),                                 \
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_RESPONSE, NULL, 0),                                \
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_CERT, NULL, 0),                                    \
        OSSL_PARAM_octet_string(PROV_PARAM_ICNR_ID, NULL, 0)

static const OSSL_PARAM *settable_params(void *ctx, void *prov)
{
    static const OSSL_PARAM settable[] = {
        OSSL_PARAM_utf8_string(PROV_PARAM_ICNR_STEP, NULL, 0),
        INPUTS_AND_RESULTS,
        OSSL_PARAM_END,
    };

    (void)ctx, (void)prov;
    return settable;
}

static const OSSL_PARAM *gettable_params(void *prov)
{
    static const OSSL_PARAM gettable[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, NULL, 0),
        INPUTS_AND_RESULTS,
        OSSL_PARAM_END,
    };

    (void)prov;
    return gettable;
}

const OSSL_DISPATCH prov_icnr_keymgmt_functions[] = {
    PROV_FUNCTION(KEYMGMT_GEN_INIT, keymgmt_gen_init, new_ctx),
    PROV_FUNCTION(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params, set_params),
    PROV_FUNCTION(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params, settable_params),
    PROV_FUNCTION(KEYMGMT_GEN, keymgmt_gen, run_step),
    PROV_FUNCTION(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, free_ctx),
    PROV_FUNCTION(KEYMGMT_DUP, keymgmt_dup, prov_key_dup),
    PROV_FUNCTION(KEYMGMT_FREE, keymgmt_free, prov_key_free),
    PROV_FUNCTION(KEYMGMT_HAS, keymgmt_has, prov_key_has),
    PROV_FUNCTION(KEYMGMT_MATCH, keymgmt_match, prov_key_match),
    PROV_FUNCTION(KEYMGMT_EXPORT, keymgmt_export, prov_key_export),
    PROV_FUNCTION(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, prov_key_transfer_types),
    PROV_FUNCTION(KEYMGMT_GET_PARAMS, keymgmt_get_params, prov_key_get_params),
    PROV_FUNCTION(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params, gettable_params),
    {0},
};
