#include "protocol/implicit.h"

#include "protocol/declassify.h"
#include "protocol/scalar.h"
#include "protocol/sec1.h"

bool tauec_implicit_point(tauec_domain *domain, tauec_affine *p, const tauec_affine *request,
                          const tauec_int *j)
{
    tauec_affine jg;

    tauec_mul_generator(domain, &jg, j);
    TAUEC_DECLASSIFY(&jg, sizeof jg); /* it is p - request, and both of those are public */

    const tauec_term terms[] = {{&tauec_scalar_one, request, NULL}, {&tauec_scalar_one, &jg, NULL}};

    tauec_sum_vartime(&domain->group, p, terms, TAUEC_COUNT(terms), TAUEC_SUM_PLAIN);
    return !jg.infinity && !p->infinity;
}

tauec_status tauec_implicit_key(const tauec_authority *authority, tauec_seckey **key, tauec_int *d,
                                const tauec_affine *extracted)
{
    /* dG follows from the request and the response, so it is public even when it is wrong. */
    tauec_status status =
        tauec_seckey_from_int(authority->domain->ctx, key, authority->w.key.curve, d);

    tauec_wipe(d, sizeof *d);
    if (status != TAUEC_OK)
        return status == TAUEC_ERR_KEY_RANGE ? TAUEC_ERR_RESPONSE_MISMATCH : status;
    if (tauec_affine_equal(&(*key)->pub.point, extracted))
        return TAUEC_OK;
    tauec_seckey_free(*key);
    *key = NULL;
    return TAUEC_ERR_RESPONSE_MISMATCH;
}
