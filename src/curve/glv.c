#include "curve/glv.h"

#include "curve/prime/constants.h"

const tauec_glv *tauec_glv_of(const tauec_curve *c)
{
    return c->binary ? NULL : c->prime_constants->glv;
}

/* Subtracts a nearby lattice point from (k, 0). The lattice has odd index, so the parities of that
 * point's two coefficients can be chosen to leave both parts odd. A coefficient is then off by at
 * most 1 for its parity and 1/2 for its weight's rounding, and no part of a basis vector exceeds
 * 2 sqrt(n/3). */
void tauec_glv_split(const tauec_curve *c, tauec_glv_parts *r, const tauec_int *k)
{
    const tauec_glv *glv = c->prime_constants->glv;
    unsigned words = c->order.words;
    tauec_int t[3], *coefficient = &t[0], *high = &t[1], *low = &t[2];

    r->size[0] = *k;
    r->size[1] = (tauec_int){{0}};
    for (int i = 0; i < 2; i++) {
        const tauec_int *other = glv->basis[1 - i];
        uint64_t parity = (~k->w[0] & other[1].w[0]) ^ other[0].w[0]; /* Cramer's rule mod 2 */

        tauec_int_mul(coefficient, low, k, &glv->weight[i], words);
        *low = (tauec_int){{(coefficient->w[0] ^ parity) & 1}};
        tauec_int_add(coefficient, coefficient, low);
        for (int j = 0; j < 2; j++) {
            tauec_int_mul(high, low, coefficient, &glv->basis[i][j], words);
            tauec_int_sub(&r->size[j], &r->size[j], low);
        }
    }
    for (int j = 0; j < 2; j++) {
        uint64_t *w = r->size[j].w;

        r->negative[j] = tauec_mask_negative(w[words - 1]);
        for (unsigned i = 0; i < TAUEC_WORDS; i++)
            w[i] = i < words ? w[i] ^ r->negative[j] : 0;
        w[0] |= 1; /* negates an odd number: its complement is even, so adding 1 carries nothing */
    }
    tauec_wipe(t, sizeof t);
}
