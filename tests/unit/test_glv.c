/* The split of scalars on the curves with a = 0, and the multiplications that use it. */
#include "bignum.h"
#include "curve/group.h"
#include "curve/glv.h"
#include "harness.h"

#include <stdlib.h>

static const tauec_int zero = {{0}};

static tauec_int with_sign(tauec_int size, bool negative, const tauec_modulus *n)
{
    return reference(negative ? BN_mod_sub : BN_mod_add, zero, size, n);
}

/* The lambda for which the first basis vector stands for zero. */
static tauec_int lambda_of(const tauec_curve *c)
{
    const tauec_modulus *n = &c->order;
    tauec_int v[2];

    for (int i = 0; i < 2; i++) {
        v[i] = tauec_glv_of(c)->basis[0][i];
        if (v[i].w[n->words - 1] >> 63) {
            tauec_int wrap = zero;

            wrap.w[n->words] = 1;
            v[i] = reference(BN_mod_sub, v[i], wrap, n);
        }
    }
    return with_sign(reference(BN_mod_mul, v[0], reference_inverse(v[1], n), n), true, n);
}

static tauec_int join(const tauec_glv_parts *parts, tauec_int lambda, const tauec_modulus *n)
{
    tauec_int first = with_sign(parts->size[0], parts->negative[0], n);
    tauec_int second = with_sign(parts->size[1], parts->negative[1], n);

    return reference(BN_mod_add, first, reference(BN_mod_mul, second, lambda, n), n);
}

TEST(parts_are_odd_and_short_and_add_up)
{
    FOR_EACH_CURVE (curve) {
        const tauec_glv *glv = tauec_glv_of(curve);

        CHECK((glv != NULL) == (!curve->binary && ints_equal(curve->a, zero)));
        if (glv == NULL)
            continue;

        tauec_int lambda = lambda_of(curve);

        for (int round = 0; round < 2000; round++) {
            tauec_int k = edge_residue(&curve->order);
            tauec_glv_parts parts;

            tauec_glv_split(curve, &parts, &k);
            CHECK(ints_equal(join(&parts, lambda, &curve->order), k));
            for (int i = 0; i < 2; i++)
                CHECK(parts.size[i].w[0] % 2 == 1 && tauec_int_fits(&parts.size[i], glv->bits));
        }
    }
}

static void check_products(const tauec_group *g, const tauec_int *k)
{
    tauec_term term = {k, &g->curve->generator, NULL};
    tauec_affine expected, r[2];

    tauec_sum_vartime(g, &expected, &term, 1, TAUEC_SUM_PLAIN);
    tauec_sum_vartime(g, &r[0], &term, 1, TAUEC_SUM_INTERLEAVED);
    tauec_mul(g, &r[1], k, term.point, NULL);
    for (int i = 0; i < 2; i++)
        CHECK(memcmp(&r[i], &expected, sizeof expected) == 0);
}

/* Whether a + b lambda might make one of the last two additions exceptional. With last digits d0
 * and d1, which are the parts modulo 16 at least, that takes (a, b) = (0, 0), (0, d1), (0, 2 d1) or
 * (2 d0, d1). */
static bool may_be_exceptional(const tauec_glv_parts *parts, int a, int b)
{
    uint64_t d[2];

    for (int i = 0; i < 2; i++)
        d[i] = (parts->size[i].w[0] ^ parts->negative[i]) - parts->negative[i];
    return a == 0 || ((2 * d[0] - (uint64_t)a) % 32 == 0 && (d[1] - (uint64_t)b) % 16 == 0);
}

TEST(exceptional_scalars)
{
    FOR_EACH_CURVE (curve) {
        if (tauec_glv_of(curve) == NULL)
            continue;

        tauec_int lambda = lambda_of(curve);
        tauec_group g;

        tauec_group_init(&g, curve, tauec_backends_detect());
        for (int a = -62; a <= 62; a += 2) {
            for (int b = -62; b <= 62; b++) {
                tauec_glv_parts parts = {{{{(uint64_t)abs(a)}}, {{(uint64_t)abs(b)}}},
                                         {a < 0, b < 0}};
                tauec_int k = join(&parts, lambda, &curve->order);

                tauec_glv_split(curve, &parts, &k);
                if (may_be_exceptional(&parts, a, b))
                    check_products(&g, &k);
            }
        }
    }
}
