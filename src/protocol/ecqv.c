#include "protocol/ecqv.h"

#include "protocol/declassify.h"
#include "protocol/implicit.h"
#include "protocol/scalar.h"

/* SEC 4 takes the digest's leftmost floor(log2 n) bits, or all of a shorter one (2.3). */
tauec_status tauec_ecqv_set_digest(const tauec_curve *curve, tauec_ecqv_cert *cert,
                                   tauec_span digest, bool as_sec4)
{
    tauec_scalar_from_digest(curve, &cert->as_digest, digest.data, digest.len);
    cert->e = cert->as_digest;
    if (as_sec4 && 8 * digest.len >= curve->order.bits) {
        tauec_scalar_from_leftmost(curve, &cert->e, digest.data, digest.len);
        tauec_int_shift_right(&cert->e, &cert->e, 1);
    }

    /* With e = 0, the holder's key would be the authority's own. */
    return tauec_int_is_zero(&cert->e) ? TAUEC_ERR_CERT_INVALID : TAUEC_OK;
}

void tauec_ecqv_set_key(tauec_verify_input *input, const tauec_affine *authority,
                        const tauec_ecqv_cert *cert)
{
    tauec_verify_input_set_key(input, &cert->p.point);
    input->form = TAUEC_KEY_ECQV;
    input->authority = authority;
    input->factor = cert->e;
    input->cert_digest = cert->as_digest;
}

/* Using one k in two different certificates would reveal t, so k must depend on the contents. But
 * they include P, which depends on k. So k is derived from the hash of a draft certificate that has
 * R in the place of P. */
tauec_status tauec_ecqv_nonce(const tauec_env *env, tauec_hasher *hasher, tauec_int *k,
                              const tauec_int *t, const tauec_ecqv_draft *draft, uint8_t attempt)
{
    uint8_t e_bytes[TAUEC_INT_BYTES];
    const tauec_nonce_use use = {.label = TAUEC_LABEL("tauec-ecqv-v1 nonce"),
                                 .subject = {e_bytes, env->group->curve->order_bytes},
                                 .attempt = attempt};
    tauec_int e;

    TAUEC_TRY(draft->hash(draft->arg, &e, draft->request));
    tauec_int_to_bytes(e_bytes, use.subject.len, &e);
    return tauec_scalar_hedged(env, hasher, k, t, &use);
}

/* r = ek + t */
void tauec_ecqv_response(const tauec_curve *curve, tauec_int *r, const tauec_int *t,
                         const tauec_int *e, const tauec_int *k)
{
    tauec_mod_mul(&curve->order, r, e, k);
    tauec_mod_add(&curve->order, r, r, t);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    TAUEC_DECLASSIFY(r, sizeof *r); /* it is sent in the clear */
}

/* It leaves *done false if P or the holder's key is infinity, and another k must be tried. */
static tauec_status certify_with_nonce(const tauec_env *env, bool *done, tauec_int *r,
                                       const tauec_int *t, const tauec_ecqv_draft *draft,
                                       const tauec_int *k)
{
    tauec_affine kg, p, q;
    tauec_int e;
    const tauec_term key[] = {{&e, &p, NULL}, {&tauec_scalar_one, draft->authority, NULL}};

    tauec_mul_generator(env, &kg, k);
    if (!tauec_implicit_point(env->group, &p, draft->request, &kg))
        return TAUEC_OK;
    TAUEC_TRY(draft->hash(draft->arg, &e, &p));
    tauec_sum_vartime(env->group, &q, key, TAUEC_COUNT(key), TAUEC_SUM_INTERLEAVED);
    if ((*done = !q.infinity))
        tauec_ecqv_response(env->group->curve, r, t, &e, k);
    return TAUEC_OK;
}

tauec_status tauec_ecqv_certify(const tauec_env *env, tauec_hasher *hasher, tauec_int *r,
                                const tauec_int *t, const tauec_ecqv_draft *draft)
{
    tauec_status status = TAUEC_OK;
    bool done = false;
    tauec_int k;

    for (uint8_t attempt = 0; status == TAUEC_OK && !done; attempt++) {
        status = tauec_ecqv_nonce(env, hasher, &k, t, draft, attempt);
        if (status == TAUEC_OK)
            status = certify_with_nonce(env, &done, r, t, draft, &k);
    }
    tauec_wipe(&k, sizeof k);
    return status;
}

tauec_status tauec_ecqv_receive(const tauec_env *env, tauec_affine *q, tauec_int *k,
                                tauec_verify_input *input, const tauec_int *r)
{
    const tauec_modulus *n = &env->group->curve->order;

    tauec_mod_mul(n, k, k, &input->factor);
    tauec_mod_add(n, k, k, r);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return tauec_implicit_check_key(env, q, input, k);
}
