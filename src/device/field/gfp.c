#include "field/gfp.h"

void tauec_gfp_reduce_once(const tauec_prime_field *f, tauec_limb *r, const tauec_limb *t,
                           tauec_limb carry)
{
    const tauec_limb borrow = tauec_limbs_sub(r, t, TAUEC_LIMBS_OF(&f->p), f->limbs);

    tauec_limbs_add_if(r, TAUEC_LIMBS_OF(&f->p), carry - borrow, f->limbs);
}

void tauec_gfp_add(const tauec_prime_field *f, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    tauec_limb *sum = TAUEC_LIMBS_OF(r);

    tauec_gfp_reduce_once(f, sum, sum,
                          tauec_limbs_add(sum, TAUEC_LIMBS_OF(a), TAUEC_LIMBS_OF(b), f->limbs));
}

void tauec_gfp_sub(const tauec_prime_field *f, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    const tauec_limb borrow =
        tauec_limbs_sub(TAUEC_LIMBS_OF(r), TAUEC_LIMBS_OF(a), TAUEC_LIMBS_OF(b), f->limbs);

    tauec_limbs_add_if(TAUEC_LIMBS_OF(r), TAUEC_LIMBS_OF(&f->p), 0 - borrow, f->limbs);
}

void tauec_gfp_half(const tauec_prime_field *f, tauec_int *r, const tauec_int *a)
{
    tauec_limb *half = TAUEC_LIMBS_OF(r);

    *r = *a;
    tauec_limbs_halve(
        half, tauec_limbs_add_if(half, TAUEC_LIMBS_OF(&f->p), tauec_mask_odd(half[0]), f->limbs),
        f->limbs);
}

void tauec_gfp_negate_if(const tauec_prime_field *f, tauec_int *r, const tauec_int *a,
                         tauec_mask mask)
{
    tauec_int negated = {{0}};

    f->sub(f, &negated, &negated, a);
    tauec_limbs_move_if(TAUEC_LIMBS_OF(&negated), TAUEC_LIMBS_OF(a), ~mask, TAUEC_LIMBS);
    *r = negated;
}

void tauec_gfp_mul(const tauec_prime_field *f, tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    tauec_limb t[2 * TAUEC_LIMBS];

    if (a == b)
        tauec_limbs_sqr(t, TAUEC_LIMBS_OF(a), f->limbs);
    else
        tauec_limbs_mul(t, TAUEC_LIMBS_OF(a), TAUEC_LIMBS_OF(b), f->limbs);
    f->reduce(f, TAUEC_LIMBS_OF(r), t);
}

/* Each row clears one limb, which then keeps that row's carry until all are added at once. */
void tauec_gfp_montgomery(const tauec_prime_field *f, tauec_limb *r, tauec_limb *t)
{
    const unsigned n = f->limbs;

    for (unsigned i = 0; i < n; i++)
        t[i] = tauec_limbs_mul_add(t + i, TAUEC_LIMBS_OF(&f->p), t[i] * f->inverse, n);
    tauec_gfp_reduce_once(f, r, t, tauec_limbs_add(t, t, t + n, n));
}

#if TAUEC_LIMB_BITS == 32 && TAUEC_WORDS >= 4
/* p = 2^256 - 2^224 + 2^192 + 2^96 - 1, so the multiple of p that clears a column is that column's
 * own limb, and takes no product. */
void tauec_gfp_montgomery_p256(const tauec_prime_field *f, tauec_limb *r, tauec_limb *t)
{
    int64_t column = 0;

    TAUEC_UNROLLED_FOR (unsigned i = 3; i < 16; i++) {
        column += t[i];
        column += i - 3 < 8 ? t[i - 3] : 0;
        column += i - 6 < 8 ? t[i - 6] : 0;
        column -= i - 7 < 8 ? t[i - 7] : 0;
        column += i - 8 < 8 ? t[i - 8] : 0;
        t[i] = (tauec_limb)column;
        column >>= 32;
        __asm__("" : : : "memory"); /* reloading a limb is cheaper than spilling it */
    }
    tauec_gfp_reduce_once(f, r, t + 8, (tauec_limb)column);
}
#endif

/* The upper half times the complement is added to the lower, twice. */
void tauec_gfp_fold(const tauec_prime_field *f, tauec_limb *r, tauec_limb *t)
{
    const unsigned n = f->limbs, k = f->complement_limbs;
    tauec_limb once[TAUEC_LIMBS + TAUEC_LIMBS / 2];

    __builtin_memcpy(once, t, n * sizeof *t);
    for (unsigned i = 0; i < k; i++)
        once[n + i] = tauec_limbs_mul_add(once + i, t + n, f->complement[i], n);
    __builtin_memset(t, 0, n * sizeof *t);
    tauec_limbs_mul(t, once + n, f->complement, k);
    tauec_gfp_reduce_once(f, r, t, tauec_limbs_add(t, t, once, n));
}
