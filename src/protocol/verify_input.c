#include "protocol/verify_input.h"

#include "protocol/scalar.h"

void tauec_verify_input_set_key(tauec_verify_input *input, const tauec_affine *point)
{
    input->form = TAUEC_KEY_PLAIN;
    input->point = *point;
    input->compressed = false;
}

static bool is_low(const tauec_curve *curve, const tauec_int *s)
{
    tauec_int low;

    tauec_signature_low_s(curve, &low, s);
    return tauec_int_equal(&low, s);
}

tauec_status tauec_verify_input_set_signature(const tauec_curve *curve, tauec_verify_input *input,
                                              tauec_span sig, unsigned flags)
{
    tauec_signature *signature = &input->signature;

    TAUEC_TRY(tauec_signature_decode(curve, signature, sig.data, sig.len, flags));
    if (!tauec_scalar_in_range(curve, &signature->r) ||
        !tauec_scalar_in_range(curve, &signature->s))
        return TAUEC_ERR_SIGNATURE_INVALID;
    if ((flags & TAUEC_SIG_LOW_S) && !is_low(curve, &input->signature.s))
        return TAUEC_ERR_SIGNATURE_INVALID;
    return TAUEC_OK;
}

/* If the signed message is the certificate itself, e and the factor come from the same hash. Their
 * ratio is then known in advance, and a forger can choose the certificate's point so that the terms
 * in G cancel (Brown, Campagna and Vanstone, ePrint 2009/620). The ratio need not be 1: with SEC
 * 4's truncation it is often 2. */
tauec_status tauec_verify_input_set_digest(const tauec_curve *curve, tauec_verify_input *input,
                                           tauec_span digest)
{
    tauec_scalar_from_digest(curve, &input->e, digest.data, digest.len);
    if (input->form == TAUEC_KEY_ECQV && tauec_int_equal(&input->e, &input->cert_digest))
        return TAUEC_ERR_CERT_SIGNED;
    return TAUEC_OK;
}

tauec_status tauec_verify_input_decompress(const tauec_env *env, tauec_verify_input *input)
{
    tauec_affine point;

    if (!input->compressed)
        return TAUEC_OK;
    if (!tauec_decompress_vartime(env->group, &point, &input->point.x, input->y_bit, env->roots) ||
        !tauec_in_subgroup_vartime(env->group, &point, env->roots))
        return TAUEC_ERR_CERT_INVALID;
    input->point = point;
    input->compressed = false;
    return TAUEC_OK;
}

/* Writes the two terms of uQ, given u and u times the factor. */
static void implicit_terms(const tauec_env *env, tauec_term terms[2],
                           const tauec_verify_input *input, const tauec_int *u,
                           const tauec_int *u_factor)
{
    const bool ecqv = input->form == TAUEC_KEY_ECQV;

    terms[0] = (tauec_term){ecqv ? u_factor : u, &input->point, env->point_wnaf};
    terms[1] = (tauec_term){ecqv ? u : u_factor, input->authority, env->authority_wnaf};
}

tauec_status tauec_extract(const tauec_env *env, tauec_affine *q, tauec_verify_input *input)
{
    tauec_term terms[2];

    TAUEC_TRY(tauec_verify_input_decompress(env, input));
    implicit_terms(env, terms, input, &tauec_scalar_one, &input->factor);
    tauec_sum_vartime(env->group, q, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    return q->infinity ? TAUEC_ERR_CERT_INVALID : TAUEC_OK;
}

void tauec_verify_input_to_check(const tauec_env *env, tauec_check *check,
                                 tauec_int scalars[TAUEC_MAX_TERMS],
                                 const tauec_verify_input *input, const tauec_int *s_inverse)
{
    const tauec_modulus *n = &env->group->curve->order;
    tauec_int *u1 = &scalars[0], *u2 = &scalars[1], *u3 = &scalars[2];

    tauec_mod_mul(n, u1, &input->e, s_inverse);
    tauec_mod_mul(n, u2, &input->signature.r, s_inverse);
    *check = (tauec_check){.terms[0] = tauec_generator_term(env, u1), .r = &input->signature.r};
    if (input->form == TAUEC_KEY_PLAIN) {
        check->terms[1] = (tauec_term){u2, &input->point, env->point_wnaf};
        check->count = 2;
    } else {
        tauec_mod_mul(n, u3, u2, &input->factor);
        implicit_terms(env, &check->terms[1], input, u2, u3);
        check->count = 3;
    }
}

tauec_status tauec_verify(const tauec_env *env, tauec_verify_input *input)
{
    tauec_int s_inverse, scalars[TAUEC_MAX_TERMS];
    tauec_check check;

    TAUEC_TRY(tauec_verify_input_decompress(env, input));
    tauec_mod_inv_vartime(&env->group->curve->order, &s_inverse, &input->signature.s);
    tauec_verify_input_to_check(env, &check, scalars, input, &s_inverse);
    return tauec_sum_matches_vartime(env->group, check.r, check.terms, check.count)
               ? TAUEC_OK
               : TAUEC_ERR_SIGNATURE_INVALID;
}
