/* The prime fields of every back end, against BIGNUM.
 *
 * Field functions are private to their instance, so this reaches them through the point formulas.
 * Those are polynomials, and take any three elements: edges go in as raw words, on no curve. */
#include "bignum.h"
#include "curve/arith.h"
#include "curve/prime/constants.h"
#include "harness.h"

#define ROUNDS 150

typedef struct {
    tauec_int x, y, z;
} triple;

/* The reference's field, in which x is held as xR. */
static const tauec_modulus *p;
static tauec_int r_inverse;

static tauec_int add(tauec_int a, tauec_int b)
{
    return reference(BN_mod_add, a, b, p);
}

static tauec_int sub(tauec_int a, tauec_int b)
{
    return reference(BN_mod_sub, a, b, p);
}

static tauec_int plain_mul(tauec_int a, tauec_int b)
{
    return reference(BN_mod_mul, a, b, p);
}

static tauec_int mul(tauec_int a, tauec_int b)
{
    return plain_mul(plain_mul(a, b), r_inverse);
}

static tauec_int sqr(tauec_int a)
{
    return mul(a, a);
}

static triple reference_twice(const tauec_curve *c, triple t)
{
    tauec_int half, l, xx = sqr(t.x), yy = sqr(t.y), xyy = mul(t.x, yy);

    tauec_int_shift_right(&half, &p->value, 1);
    l = add(add(xx, xx), add(xx, mul(c->prime_constants->a, sqr(sqr(t.z)))));
    l = plain_mul(l, add(half, (tauec_int){{1}}));
    t.x = sub(sqr(l), add(xyy, xyy));
    return (triple){t.x, sub(mul(l, sub(xyy, t.x)), sqr(yy)), mul(t.y, t.z)};
}

static triple reference_add(triple s, triple t)
{
    tauec_int u = mul(s.x, sqr(t.z)), v = mul(s.y, mul(t.z, sqr(t.z)));
    tauec_int run = sub(mul(t.x, sqr(s.z)), u), rise = sub(mul(t.y, mul(s.z, sqr(s.z))), v);
    tauec_int cube = mul(run, sqr(run)), w = mul(u, sqr(run));
    tauec_int x = sub(sub(sqr(rise), cube), add(w, w));

    return (triple){x, sub(mul(rise, sub(w, x)), mul(v, cube)), mul(run, mul(s.z, t.z))};
}

static tauec_proj pack(triple t)
{
    tauec_proj r = {{0}};

    for (unsigned i = 0; i < p->words; i++) {
        r.w[i] = t.x.w[i];
        r.w[p->words + i] = t.y.w[i];
        r.w[2 * p->words + i] = t.z.w[i];
    }
    return r;
}

static bool holds(const tauec_proj *r, triple t)
{
    return memcmp(r->w, pack(t).w, sizeof(uint64_t) * 3 * p->words) == 0;
}

static void check_formulas(const tauec_group *g, triple s, triple t)
{
    const tauec_point_ops *ops = g->arith->fast;
    const tauec_curve *c = g->curve;
    tauec_proj r = pack(s), q = pack(t);

    ops->double_n(c, &r, 1);
    CHECK(holds(&r, reference_twice(c, s)));
    r = pack(s);
    ops->add(c, &r, &q, TAUEC_FALSE);
    CHECK(holds(&r, reference_add(s, t)));

    t = (triple){t.x, sub((tauec_int){{0}}, t.y), c->prime_constants->field.one};
    r = pack(s);
    ops->add_entry(c, &r, q.w, TAUEC_TRUE);
    CHECK(holds(&r, reference_add(s, t)));
}

static triple edge_triple(void)
{
    return (triple){edge_residue(p), edge_residue(p), edge_residue(p)};
}

static void on_every_field(void check(const tauec_group *g), int rounds)
{
    tauec_backends available = tauec_backends_detect();

    FOR_EACH_CURVE (curve) {
        if (curve->binary || curve->same != curve)
            continue;
        p = &curve->field;
        r_inverse = reference_inverse(curve->prime_constants->field.one, p);
        for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++) {
            tauec_group g;

            tauec_group_init(&g, curve, available & 1U << backend);
            for (int i = 0; i < rounds && g.backend == backend; i++)
                check(&g);
        }
    }
}

/* Where Z is 1, the first sums and differences meet the edges as they are. */
static void check_edge_operands(const tauec_group *g)
{
    triple s = edge_triple(), t = edge_triple();

    check_formulas(g, s, t);
    s.z = t.z = g->curve->prime_constants->field.one;
    check_formulas(g, s, t);
}

TEST(edge_operands)
{
    on_every_field(check_edge_operands, ROUNDS);
}

/* Makes X^2 an edge, which a doubling then halves if Z = 0, and after that YZ. */
static void check_edge_results(const tauec_group *g)
{
    tauec_int r = g->curve->prime_constants->field.one;
    triple s = edge_triple();

    s.x = reference_root(plain_mul(s.x, r), p);
    check_formulas(g, (triple){s.x, s.y, {{0}}}, s);
    s.y = plain_mul(plain_mul(s.y, r), reference_inverse(s.x, p));
    check_formulas(g, (triple){s.z, s.y, s.x}, s);
}

TEST(edge_results)
{
    on_every_field(check_edge_results, ROUNDS / 5);
}

/* On the curve of the standard, so this also checks the map to the model and back. */
static void check_decompression(const tauec_group *g)
{
    const tauec_curve *c = g->curve;
    tauec_int x = edge_residue(p), yy = add(plain_mul(add(plain_mul(x, x), c->a), x), c->b);
    tauec_int y = reference_root(yy, p);
    bool square = ints_equal(plain_mul(y, y), yy);

    for (int i = 0; i < 2; i++, y = sub((tauec_int){{0}}, y)) {
        tauec_affine r;

        CHECK(tauec_decompress_vartime(g, &r, &x, y.w[0] & 1, NULL) == square);
        CHECK(!square || (ints_equal(r.x, x) && ints_equal(r.y, y) && !r.infinity));
        CHECK(tauec_on_curve_vartime(g, &(tauec_affine){x, y, TAUEC_FALSE}) == square);
    }
}

TEST(square_roots)
{
    on_every_field(check_decompression, ROUNDS / 10);
}

static tauec_affine times(const tauec_group *g, tauec_int k, tauec_affine point)
{
    tauec_affine r;

    tauec_sum_vartime(g, &r, &(tauec_term){&k, &point, NULL}, 1, TAUEC_SUM_PLAIN);
    return r;
}

/* n times a point has an order that divides the cofactor. */
TEST(points_of_order_two_and_four)
{
    FOR_EACH_CURVE (curve) {
        tauec_int one = {{1}}, two = {{2}}, three = {{3}}, four = {{4}};
        tauec_affine quarter, half = {.infinity = TAUEC_TRUE}, r;
        tauec_group g;

        if (curve->binary || curve->cofactor != 4)
            continue;
        tauec_group_init(&g, curve, tauec_backends_detect());
        for (tauec_int x = one; half.infinity; x.w[0]++) {
            CHECK(x.w[0] < 100);
            if (!tauec_decompress_vartime(&g, &r, &x, 0, NULL))
                continue;
            quarter = times(&g, curve->order.value, r);
            half = times(&g, two, quarter);
        }
        CHECK(ints_equal(half.y, (tauec_int){{0}}) && tauec_on_curve_vartime(&g, &half));
        CHECK(times(&g, two, half).infinity && times(&g, four, quarter).infinity);
        CHECK(ints_equal(times(&g, three, half).x, half.x));
        r = times(&g, three, quarter);
        CHECK(ints_equal(r.x, quarter.x) && !ints_equal(r.y, quarter.y));
        CHECK(!tauec_in_subgroup_vartime(&g, &half, NULL));
        CHECK(!tauec_in_subgroup_vartime(&g, &quarter, NULL));
        CHECK(tauec_decompress_vartime(&g, &r, &half.x, 0, NULL));
        CHECK(!tauec_decompress_vartime(&g, &r, &half.x, 1, NULL));
    }
}
