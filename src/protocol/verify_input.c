#include "protocol/verify_input.h"

#include "protocol/scalar.h"

tauec_status tauec_claim_set_key(tauec_claim *claim, tauec_ctx *ctx, const tauec_pubkey *key)
{
    if (ctx == NULL || key == NULL)
        return TAUEC_ERR_ARGUMENT;
    claim->domain = tauec_ctx_domain(ctx, key->curve);
    claim->point = key->point;
    claim->compressed = false;
    claim->form = TAUEC_KEY_PLAIN;
    return tauec_need_prime_order(key->curve);
}

tauec_status tauec_claim_decompress(tauec_claim *claim)
{
    if (!claim->compressed)
        return TAUEC_OK;

    const tauec_group *group = &claim->domain->group;
    const tauec_table *roots = tauec_lazy_table_use(&claim->domain->roots);
    tauec_affine point;

    if (!tauec_decompress_vartime(group, &point, &claim->point.x, claim->y_bit, roots) ||
        !tauec_in_subgroup_vartime(group, &point, roots))
        return TAUEC_ERR_CERT_INVALID;
    claim->point = point;
    claim->compressed = false;
    return TAUEC_OK;
}

tauec_status tauec_claim_extract(tauec_claim *claim, tauec_affine *q)
{
    TAUEC_TRY(tauec_claim_decompress(claim));

    const bool ecqv = claim->form == TAUEC_KEY_ECQV;
    const tauec_term terms[] = {
        tauec_authority_term(claim->authority, ecqv ? &tauec_scalar_one : &claim->factor),
        {ecqv ? &claim->factor : &tauec_scalar_one, &claim->point, NULL}};

    tauec_sum_vartime(&claim->domain->group, q, terms, TAUEC_COUNT(terms), TAUEC_SUM_INTERLEAVED);
    return q->infinity ? TAUEC_ERR_CERT_INVALID : TAUEC_OK;
}

tauec_status tauec_claim_set_signature(tauec_claim *claim, const uint8_t *sig, size_t sig_len,
                                       unsigned flags)
{
    const tauec_curve *curve = claim->domain->group.curve;
    tauec_signature *signature = &claim->signature;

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
tauec_status tauec_claim_set_digest(tauec_claim *claim, const uint8_t *digest, size_t len)
{
    tauec_scalar_from_digest(claim->domain->group.curve, &claim->e, digest, len);
    if (claim->form == TAUEC_KEY_ECQV && tauec_int_equal(&claim->e, &claim->barred_e))
        return TAUEC_ERR_CERT_SIGNED;
    return TAUEC_OK;
}

tauec_status tauec_claim_finish_digest(tauec_claim *claim, tauec_hasher *hasher)
{
    uint8_t digest[EVP_MAX_MD_SIZE];

    TAUEC_TRY(tauec_hasher_finish(hasher, digest));
    return tauec_claim_set_digest(claim, digest, hasher->hash->size);
}

/* SEC 1, 4.1.4. With an authority, u2 Q becomes two terms, and u3 = u2 factor is one's scalar. */
void tauec_claim_to_check(const tauec_claim *claim, tauec_check *check,
                          tauec_int scalars[TAUEC_MAX_TERMS], const tauec_int *s_inverse)
{
    const tauec_modulus *n = &claim->domain->group.curve->order;
    const bool ecqv = claim->form == TAUEC_KEY_ECQV;
    tauec_int *u1 = &scalars[0], *u2 = &scalars[1], *u3 = &scalars[2];

    tauec_mod_mul(n, u1, &claim->e, s_inverse);
    tauec_mod_mul(n, u2, &claim->signature.r, s_inverse);
    check->r = &claim->signature.r;
    check->count = 0;
    check->terms[check->count++] = tauec_generator_term(claim->domain, u1);
    check->terms[check->count++] = (tauec_term){ecqv ? u3 : u2, &claim->point, NULL};
    if (claim->form != TAUEC_KEY_PLAIN) {
        tauec_mod_mul(n, u3, u2, &claim->factor);
        check->terms[check->count++] = tauec_authority_term(claim->authority, ecqv ? u2 : u3);
    }
}

tauec_status tauec_claim_verify(tauec_claim *claim)
{
    const tauec_group *group = &claim->domain->group;
    tauec_int s_inverse, scalars[TAUEC_MAX_TERMS];
    tauec_check check;

    TAUEC_TRY(tauec_claim_decompress(claim));
    tauec_mod_inv_vartime(&group->curve->order, &s_inverse, &claim->signature.s);
    tauec_claim_to_check(claim, &check, scalars, &s_inverse);
    return tauec_sum_matches_vartime(group, check.r, check.terms, check.count)
               ? TAUEC_OK
               : TAUEC_ERR_SIGNATURE_INVALID;
}
