#include "protocol/implicit.h"

#include "protocol/declassify.h"
#include "protocol/key.h"
#include "protocol/scalar.h"

bool tauec_implicit_point(const tauec_group *group, tauec_affine *p, const tauec_affine *request,
                          tauec_affine *jg)
{
    const tauec_term terms[] = {{&tauec_scalar_one, request, NULL}, {&tauec_scalar_one, jg, NULL}};

    TAUEC_DECLASSIFY(jg, sizeof *jg); /* it is p - request, and both of those are public */
    tauec_sum_vartime(group, p, terms, TAUEC_COUNT(terms), TAUEC_SUM_PLAIN);
    return !jg->infinity && !p->infinity;
}

tauec_status tauec_implicit_check_key(const tauec_env *env, tauec_affine *q,
                                      tauec_verify_input *input, const tauec_int *d)
{
    tauec_affine dg;

    TAUEC_TRY(tauec_extract(env, q, input));

    /* dG follows from the request and the response, so it is public even when it is wrong. */
    if (tauec_key_public_point(env, &dg, d) != TAUEC_OK || !tauec_affine_equal(&dg, q))
        return TAUEC_ERR_RESPONSE_MISMATCH;
    return TAUEC_OK;
}
