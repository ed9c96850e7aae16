/* The compound operations that point formulas use, for a field that has nothing better than to do
 * their steps in turn. Results may alias operands. */

#ifndef FE_HAS_THREE_HALVES
/* r = 3a/2 */
TAUEC_INLINE void fe_three_halves(const tauec_prime_field *f, fe *r, const fe *a)
{
    fe half;

    fe_half(f, &half, a);
    fe_add(f, r, a, &half);
}
#endif

#ifndef FE_HAS_MUL_SUB
/* r = ab - c */
TAUEC_INLINE void fe_mul_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b,
                             const fe *c)
{
    fe t;

    fe_mul(f, &t, a, b);
    fe_sub(f, r, &t, c);
}

/* r = a^2 - c */
TAUEC_INLINE void fe_sqr_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *c)
{
    fe t;

    fe_sqr(f, &t, a);
    fe_sub(f, r, &t, c);
}
#endif

#ifndef FE_HAS_MUL_SUB_SQR
/* r = ab - c^2 */
TAUEC_INLINE void fe_mul_sub_sqr(const tauec_prime_field *f, fe *r, const fe *a, const fe *b,
                                 const fe *c)
{
    fe t;

    fe_sqr(f, &t, c);
    fe_mul_sub(f, r, a, b, &t);
}
#endif
