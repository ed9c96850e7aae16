#include "protocol/verify_input.h"

#include "protocol/scalar.h"

tauec_status tauec_verify_input_set_key(tauec_verify_input *input, tauec_ctx *ctx,
                                        const tauec_pubkey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    input->domain = tauec_ctx_domain(ctx, key->curve);
    input->point = key->point;
    input->compressed = false;
    input->form = TAUEC_KEY_PLAIN;
    return tauec_need_prime_order(key->curve);
}

tauec_status tauec_verify_input_decompress(tauec_verify_input *input)
{
    if (!input->compressed)
        return TAUEC_OK;

    const tauec_group *group = &input->domain->group;
    const tauec_table *roots = tauec_lazy_table_use(&input->domain->roots);
    tauec_affine point;

    if (!tauec_decompress_vartime(group, &point, &input->point.x, input->y_bit, roots) ||
        !tauec_in_subgroup_vartime(group, &point, roots))
        return TAUEC_ERR_CERT_INVALID;
    input->point = point;
    input->compressed = false;
    return TAUEC_OK;
}

tauec_status tauec_verify_input_extract(tauec_verify_input *input, tauec_affine *q)
{
    TAUEC_TRY(tauec_verify_input_decompress(input));

    const bool ecqv = input->form == TAUEC_KEY_ECQV;
    const tauec_term terms[] = {
        tauec_authority_term(input->authority, ecqv ? &tauec_scalar_one : &input->factor),
        {ecqv ? &input->factor : &tauec_scalar_one, &input->point, NULL}};

    tauec_sum_vartime(&input->domain->group, q, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    return q->infinity ? TAUEC_ERR_CERT_INVALID : TAUEC_OK;
}

tauec_status tauec_verify_input_set_signature(tauec_verify_input *input, const uint8_t *sig,
                                              size_t sig_len, unsigned flags)
{
    const tauec_curve *curve = input->domain->group.curve;
    tauec_signature *signature = &input->signature;

    if (!tauec_readable(sig, sig_len) || !tauec_signature_flags_known(flags))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_signature_decode(curve, signature, sig, sig_len, flags));
    if (!tauec_scalar_in_range(curve, &signature->r) ||
        !tauec_scalar_in_range(curve, &signature->s))
        return TAUEC_ERR_SIGNATURE_INVALID;
    return TAUEC_OK;
}

/* Where e and the factor come from one hash, their ratio is known before the point is chosen, and
 * a forger can pick the point that cancels G (Brown, Campagna and Vanstone, ePrint 2009/620). The
 * ratio need not be 1: with SEC 4's truncation it is often 2. */
tauec_status tauec_verify_input_set_digest(tauec_verify_input *input, const uint8_t *digest,
                                           size_t len)
{
    tauec_scalar_from_digest(input->domain->group.curve, &input->e, digest, len);
    if (input->form == TAUEC_KEY_ECQV && tauec_int_equal(&input->e, &input->cert_digest))
        return TAUEC_ERR_CERT_SIGNED;
    return TAUEC_OK;
}

tauec_status tauec_verify_input_finish_digest(tauec_verify_input *input, tauec_hasher *hasher)
{
    uint8_t digest[EVP_MAX_MD_SIZE];

    TAUEC_TRY(tauec_hasher_finish(hasher, digest));
    return tauec_verify_input_set_digest(input, digest, hasher->hash->size);
}

/* SEC 1, 4.1.4. With an authority, u2 Q becomes two terms, and u3 = u2 factor is one's scalar. */
void tauec_verify_input_to_check(const tauec_verify_input *input, tauec_check *check,
                                 tauec_int scalars[TAUEC_MAX_TERMS], const tauec_int *s_inverse)
{
    const tauec_modulus *n = &input->domain->group.curve->order;
    const bool ecqv = input->form == TAUEC_KEY_ECQV;
    tauec_int *u1 = &scalars[0], *u2 = &scalars[1], *u3 = &scalars[2];

    tauec_mod_mul(n, u1, &input->e, s_inverse);
    tauec_mod_mul(n, u2, &input->signature.r, s_inverse);
    check->r = &input->signature.r;
    check->count = 0;
    check->terms[check->count++] = tauec_generator_term(input->domain, u1);
    check->terms[check->count++] = (tauec_term){ecqv ? u3 : u2, &input->point, NULL};
    if (input->form != TAUEC_KEY_PLAIN) {
        tauec_mod_mul(n, u3, u2, &input->factor);
        check->terms[check->count++] = tauec_authority_term(input->authority, ecqv ? u2 : u3);
    }
}

tauec_status tauec_verify_input_verify(tauec_verify_input *input)
{
    const tauec_group *group = &input->domain->group;
    tauec_int s_inverse, scalars[TAUEC_MAX_TERMS];
    tauec_check check;

    TAUEC_TRY(tauec_verify_input_decompress(input));
    tauec_mod_inv_vartime(&group->curve->order, &s_inverse, &input->signature.s);
    tauec_verify_input_to_check(input, &check, scalars, &s_inverse);
    return tauec_sum_matches_vartime(group, check.r, check.terms, check.count)
               ? TAUEC_OK
               : TAUEC_ERR_SIGNATURE_INVALID;
}
