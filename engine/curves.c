#include "curves.h"

#include <openssl/err.h>
#include <stdatomic.h>

#include "ossl/policy.h"

/* An array, in the library's order of curves. */
struct engine_curves {
    _Atomic(EC_GROUP *) group;
};

engine_curves *engine_curves_new(void)
{
    return OPENSSL_zalloc(tauec_curve_count() * sizeof(engine_curves));
}

static const EC_GROUP *standard_group(engine_curves *curves, const tauec_curve *curve)
{
    size_t i = 0;

    while (tauec_curve_at(i) != curve)
        i++;

    EC_GROUP *group = atomic_load(&curves[i].group);
    if (group)
        return group;

    EC_GROUP *made = EC_GROUP_new_by_curve_name(tauec_curve_nid(curve));
    if (atomic_compare_exchange_strong(&curves[i].group, &group, made))
        return made;
    EC_GROUP_free(made);
    return group;
}

static const tauec_curve *identify(engine_curves *curves, const EC_GROUP *group,
                                   tauec_ctx *verifier)
{
    int nid = EC_GROUP_get_curve_name(group);
    const tauec_curve *curve =
        tauec_curve_from_nid(nid != NID_undef ? nid : EC_GROUP_check_named_curve(group, 0, NULL));

    /* Where stock has tuned code, converting the key on every call would cost as much as we
     * gain, except in verification. */
    if (!curve || tauec_curve_is(curve, SN_sm2) ||
        (tauec_stock_is_tuned(curve) && !(verifier && tauec_ctx_is_tuned(verifier, curve))))
        return NULL;

    const EC_GROUP *standard = standard_group(curves, curve);
    return standard && EC_GROUP_cmp(group, standard, NULL) == 0 ? curve : NULL;
}

static const tauec_curve *curve_of(engine_curves *curves, const EC_KEY *key, tauec_ctx *verifier)
{
    const EC_GROUP *group = EC_KEY_get0_group(key);

    ERR_set_mark();
    const tauec_curve *curve =
        group && EC_GROUP_get0_generator(group) ? identify(curves, group, verifier) : NULL;
    ERR_pop_to_mark();
    return curve;
}

const tauec_curve *engine_curve(engine_curves *curves, const EC_KEY *key)
{
    return curve_of(curves, key, NULL);
}

const tauec_curve *engine_curve_to_verify(engine_curves *curves, const EC_KEY *key, tauec_ctx *lib)
{
    return curve_of(curves, key, lib);
}
