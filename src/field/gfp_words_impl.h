/* The sums and products of "field/gfp_impl.h", in plain C. */

#include "field/gfp_reduce_impl.h"

TAUEC_NOINLINE void fe_add(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    residue_add(r->w, a->w, b->w, f->p.w, GFP_WORDS);
}

TAUEC_NOINLINE void fe_sub(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    residue_sub(r->w, a->w, b->w, f->p.w, GFP_WORDS);
}

TAUEC_NOINLINE void fe_half(const tauec_prime_field *f, fe *r, const fe *a)
{
    residue_half(r->w, a->w, f->p.w, GFP_WORDS);
}

TAUEC_NOINLINE void fe_mul(const tauec_prime_field *f, fe *r, const fe *a, const fe *b)
{
    uint64_t wide[2 * GFP_WORDS];

    residue_product(wide, a->w, b->w, GFP_WORDS);
    reduce(f, r->w, wide);
}

TAUEC_NOINLINE void fe_sqr(const tauec_prime_field *f, fe *r, const fe *a)
{
    uint64_t wide[2 * GFP_WORDS];

    residue_square(wide, a->w, GFP_WORDS);
    reduce(f, r->w, wide);
}
