#include "field/limbs.h"

void tauec_limbs_mul(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n)
{
    const tauec_limb *end = b + n;

    __builtin_memset(r, 0, n * sizeof *r);
    for (; b < end; b++, r++)
        r[n] = tauec_limbs_mul_add(r, a, *b, n);
}

/* Each product of two different limbs is made once, and doubled. */
void tauec_limbs_sqr(tauec_limb *r, const tauec_limb *a, unsigned n)
{
    tauec_limb squares[2 * TAUEC_LIMBS];

    __builtin_memset(r, 0, 2 * n * sizeof *r);
    for (unsigned i = 0; i < n; i++) {
        if (i + 1 < n)
            r[n + i] = tauec_limbs_mul_add(r + 2 * i + 1, a + i + 1, a[i], n - 1 - i);
        squares[2 * i] = 0;
        squares[2 * i + 1] = tauec_limbs_mul_add(squares + 2 * i, a + i, a[i], 1);
    }
    tauec_limbs_add(r, r, r, 2 * n);
    tauec_limbs_add(r, r, squares, 2 * n);
}

/* -a = 0 - a, and a = 2a - a. */
void tauec_limbs_negate_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n)
{
    for (unsigned i = 0; i < n; i++)
        r[i] = a[i] & ~mask;
    tauec_limbs_add(r, r, r, n);
    tauec_limbs_sub(r, r, a, n);
}

void tauec_limbs_halve(tauec_limb *r, tauec_limb above, unsigned n)
{
    while (n-- > 0) {
        const tauec_limb limb = r[n];

        r[n] = limb >> 1 | above << (TAUEC_LIMB_BITS - 1);
        above = limb;
    }
}

tauec_mask tauec_limbs_are_zero(const tauec_limb *a, unsigned n)
{
    tauec_limb any = 0;

    while (n-- > 0)
        any |= a[n];
    return tauec_mask_zero(any);
}
