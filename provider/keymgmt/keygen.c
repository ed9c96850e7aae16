/* Generating EC keys and parameters.
 *
 * Whether we or stock will generate is known only once every parameter is set, so each is also
 * passed to a generation context of stock's. */
#include "ops/dhkem.h"
#include "ossl/policy.h"
#include "params.h"

/* HPKE's keys are derived from this parameter, which OpenSSL 3.2 added. */
#define PARAM_DHKEM_IKM "dhkem-ikm"

typedef struct {
    prov_ctx *prov;
    int selection;
    const tauec_curve *curve; /* a template's curve overrides a named one, as in stock */
    prov_options options;
    prov_key *template;
    tauec_bytes ikm;
    bool encoding_given, needs_stock, stock_has_run;
    const prov_stock *stock;
    void *stock_generator;
} generator;

void prov_keygen_cleanup(void *vgen)
{
    generator *gen = vgen;

    if (!gen)
        return;
    gen->stock->gen.cleanup(gen->stock_generator);
    prov_key_free(gen->template);
    tauec_bytes_clear(&gen->ikm);
    OPENSSL_free(gen);
}

void *prov_keygen_init(void *vprov, int selection, const OSSL_PARAM params[])
{
    prov_ctx *prov = vprov;
    const prov_stock *stock = &prov->stock;
    generator *gen = prov_new_operation(prov, sizeof *gen);

    if (!gen)
        return NULL;
    *gen = (generator){
        .prov = prov,
        .selection = selection,
        .options = prov_default_options,
        .stock = stock,
        .stock_generator = stock->gen.init(stock->provctx, selection, NULL),
    };
    if (gen->stock_generator && prov_keygen_set_params(gen, params))
        return gen;
    prov_keygen_cleanup(gen);
    return NULL;
}

int prov_keygen_set_template(void *vgen, void *vtemplate)
{
    generator *gen = vgen;
    prov_key *template = vtemplate;

    if (!prov_key_has(template, OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS))
        return 0;
    prov_key_free(gen->template);
    gen->template = prov_key_hold(template);
    gen->curve = template->curve;
    return 1;
}

int prov_keygen_set_params(void *vgen, const OSSL_PARAM params[])
{
    generator *gen = vgen;

    if (!gen->stock->gen.set_params(gen->stock_generator, params))
        return 0;
    if (prov_host_at_least(&gen->prov->host, 3, 2) &&
        !prov_read_bytes(&gen->ikm, params, PARAM_DHKEM_IKM))
        return 0;
    ERR_set_mark();
    if (!prov_options_read(&gen->options, params, OSSL_KEYMGMT_SELECT_ALL))
        gen->needs_stock = true;
    ERR_pop_to_mark();
    if (OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_ENCODING))
        gen->encoding_given = true;
    if (gen->template || !OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME))
        return 1;
    if (gen->stock_has_run) { /* it keeps its first curve, so it must be asked for each key's */
        gen->curve = NULL;
        return 1;
    }
    if (!(gen->curve = prov_named_curve(params)))
        return 1;

    /* We know more names for a curve than stock does. */
    const OSSL_PARAM name[] = {prov_curve_name_param(gen->curve), OSSL_PARAM_END};
    return gen->stock->gen.set_params(gen->stock_generator, name);
}

const OSSL_PARAM *prov_keygen_settable_params(void *vgen, void *vprov)
{
    const generator *gen = vgen;
    prov_ctx *prov = vprov;
    const prov_stock *stock = &prov->stock;

    if (!prov_start(prov))
        return NULL;
    return stock->gen.settable_params(gen ? gen->stock_generator : NULL, stock->provctx);
}

/* Stock exports a named curve without its seed, so a twin of ours does not have it. */
static void ask_for_seed(prov_options *options, prov_key *key)
{
    OSSL_PARAM query[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_SEED, options->seed.bytes,
                                sizeof options->seed.bytes),
        OSSL_PARAM_END,
    };

    ERR_set_mark();
    options->seed.given = prov_key_get_params(key, query);
    ERR_pop_to_mark();
    options->seed.len = options->seed.given && OSSL_PARAM_modified(query) ? query->return_size : 0;
}

/* A template passes on how its curve is written, and nothing about its own key. What stock's
 * generator does not take from parameters, ours does not either. */
static prov_options new_keys_options(const generator *gen)
{
    const prov_options *base =
        gen->template ? &prov_key_accelerated(gen->template)->options : &prov_default_options;
    prov_options options = gen->options;

    if (!gen->encoding_given)
        options.encoding = gen->template ? base->encoding : prov_default_encoding(gen->curve);
    options.decoded_from_explicit = base->decoded_from_explicit;
    options.seed = base->seed;
    if (gen->template && gen->template->stock)
        ask_for_seed(&options, gen->template);
    options.include_public = 1;
    return options;
}

static bool generate_own(const generator *gen, prov_key *key)
{
    key->curve = gen->curve;
    key->options = new_keys_options(gen);
    if (!(gen->selection & OSSL_KEYMGMT_SELECT_KEYPAIR))
        return true;
    tauec_usage_count(gen->prov->usage, "generate", gen->curve);
    return gen->ikm.len ? prov_dhkem_derive_key(key, gen->ikm.data, gen->ikm.len)
                        : prov_check(gen->prov, prov_key_generate(key));
}

static bool generate_stock(generator *gen, prov_key *key, OSSL_CALLBACK *progress, void *arg)
{
    if (gen->template &&
        !gen->stock->gen.set_template(gen->stock_generator, prov_key_stock(gen->template)))
        return false;

    void *stock_key = gen->stock->gen.generate(gen->stock_generator, progress, arg);
    gen->stock_has_run = true;
    if (stock_key)
        prov_key_adopt(key, stock_key, gen->curve);
    return stock_key != NULL;
}

void *prov_keygen(void *vgen, OSSL_CALLBACK *progress, void *arg)
{
    generator *gen = vgen;
    prov_key *key = prov_key_new(gen->prov, NULL);
    bool own = tauec_accelerates(gen->prov->lib, gen->curve) && !gen->needs_stock &&
               (!gen->ikm.len || tauec_hpke_kem_of(gen->curve)) &&
               (!gen->template || prov_key_accelerated(gen->template));

    if (key && (own ? generate_own(gen, key) : generate_stock(gen, key, progress, arg)))
        return key;
    prov_key_free(key);
    return NULL;
}
