/* The formulas in lanes: every exceptional addition in every lane, and limbs at their bounds. */
#include "check.h"
#include "curve/running_sum.h"

typedef struct {
    _Alignas(TAUEC_BUNDLE_ALIGNMENT) uint64_t w[TAUEC_MAX_BUNDLE_SIZE / 8 * 3 / 2];
} room;

#define BUNDLE(r) ((tauec_bundle *)(r).w)

static room left, right, sum, scratch, jacobian;

static void load(const tauec_group *g, room *r, const tauec_affine points[TAUEC_MAX_LANES])
{
    const tauec_affine *from[TAUEC_MAX_LANES];

    for (size_t lane = 0; lane < TAUEC_MAX_LANES; lane++)
        from[lane] = &points[lane];
    g->lane_ops->load(g->curve, BUNDLE(*r), from);
}

static void store(const tauec_group *g, tauec_affine points[TAUEC_MAX_LANES], const room *r)
{
    tauec_affine *to[TAUEC_MAX_LANES];

    for (size_t lane = 0; lane < TAUEC_MAX_LANES; lane++) {
        to[lane] = &points[lane];
        points[lane].infinity = TAUEC_FALSE;
    }
    g->lane_ops->store(g->curve, to, (const tauec_bundle *)r->w, true);
}

/* The right summand is G. The left is 2G, but in one lane G, -G or infinity. */
static void test_exceptions(const tauec_group *g)
{
    const tauec_curve *c = g->curve;
    tauec_affine multiples[5], lefts[TAUEC_MAX_LANES], rights[TAUEC_MAX_LANES],
        sums[TAUEC_MAX_LANES];
    tauec_mask infinity[TAUEC_MAX_LANES];
    tauec_int k;

    for (uint64_t i = 0; i < 5; i++) {
        tauec_mod_sub(&c->order, &k, &(tauec_int){{i}}, &(tauec_int){{1}});
        multiples[i] = plain_product(g, &k, &c->generator); /* (i - 1)G */
    }
    for (size_t odd_one = 0; odd_one < 3 * g->lane_ops->lanes; odd_one++) {
        size_t which[TAUEC_MAX_LANES];

        for (size_t lane = 0; lane < TAUEC_MAX_LANES; lane++) {
            which[lane] = lane == odd_one / 3 ? odd_one % 3 : 3;
            infinity[lane] = multiples[which[lane]].infinity;
            lefts[lane] = multiples[infinity[lane] ? 2 * (lane % 2) : which[lane]];
            rights[lane] = c->generator;
        }
        load(g, &left, lefts);
        load(g, &right, rights);
        g->lane_ops->add_complete(
            c, &(tauec_lane_sum){BUNDLE(sum), BUNDLE(left), BUNDLE(right), infinity}, 1, scratch.w);
        store(g, sums, &sum);
        for (size_t lane = 0; lane < g->lane_ops->lanes; lane++) {
            const tauec_affine *expected = &multiples[which[lane] + 1];

            CHECK(infinity[lane] == expected->infinity);
            CHECK(same_point(&sums[lane], expected->infinity ? &c->generator : expected));
        }
    }
}

/* Fills a bundle with numbers that are carried and as large as
 * "curve/prime/lanes_impl.h" allows. Most limbs are at a bound. The points are on no curve,
 * which the formulas do not mind. */
static void fill_with_extremes(const tauec_group *g, room *r)
{
    const size_t lanes = g->lane_ops->lanes, limbs = g->lane_ops->bundle_size / 16 / lanes;
    const bool lazy = g->lane_ops == g->curve->lane_ops[TAUEC_BACKEND_AVX2];
    const unsigned bits = !lazy ? 52 : g->curve->field_bits + 5 <= 12 * 29 ? 29 : 28;
    const uint64_t full = ((uint64_t)1 << bits) - 1;

    /* The last limb and ten bits of the next decide the magnitude. */
    const uint64_t of_p =
        tauec_int_bits(&g->curve->field.value, bits * ((unsigned)limbs - 1) - 10, 62);
    const uint64_t top = of_p + (lazy ? of_p / 2 : of_p) - 1;

    for (size_t element = 0; element < 2 * lanes; element++) {
        uint64_t *limb = &r->w[element / lanes * limbs * lanes + element % lanes];
        const uint64_t style = random_word();
        const uint64_t size = style & 4 ? top : random_word() % top;
        const int64_t head = lazy && style & 8 ? -(int64_t)size : (int64_t)size;

        for (size_t i = 0; i + 1 < limbs; i++) {
            const uint64_t kind = style & 16 ? style : random_word();

            limb[i * lanes] = kind % 4 == 0 ? 0 : kind % 4 == 1 ? random_word() & full : full;
        }
        limb[0] = full - random_word() % 4096; /* so that no two are equal */
        limb[(limbs - 2) * lanes] &= full >> 10;
        limb[(limbs - 2) * lanes] |= ((uint64_t)head & 1023) << (bits - 10);
        limb[(limbs - 1) * lanes] = (uint64_t)(head >> 10);
    }
}

/* p + q by the chord, or by the tangent if q is p, in the arithmetic of "field/modular.h". */
static tauec_affine textbook_sum(const tauec_curve *c, const tauec_affine *p, const tauec_affine *q)
{
    const tauec_modulus *m = &c->field;
    tauec_affine r = {.infinity = TAUEC_FALSE};
    tauec_int slope, run;

    tauec_mod_sub(m, &slope, &q->y, &p->y);
    tauec_mod_sub(m, &run, &q->x, &p->x);
    if (p == q) {
        tauec_mod_mul(m, &slope, &p->x, &p->x);
        tauec_mod_mul(m, &slope, &slope, &(tauec_int){{3}});
        tauec_mod_add(m, &slope, &slope, &c->a);
        tauec_mod_add(m, &run, &p->y, &p->y);
    }
    tauec_mod_inv_vartime(m, &run, &run);
    tauec_mod_mul(m, &slope, &slope, &run);
    tauec_mod_mul(m, &r.x, &slope, &slope);
    tauec_mod_sub(m, &r.x, &r.x, &p->x);
    tauec_mod_sub(m, &r.x, &r.x, &q->x);
    tauec_mod_sub(m, &r.y, &p->x, &r.x);
    tauec_mod_mul(m, &r.y, &r.y, &slope);
    tauec_mod_sub(m, &r.y, &r.y, &p->y);
    return r;
}

static void test_bounds(const tauec_group *g)
{
    const tauec_lane_ops *ops = g->lane_ops;
    const tauec_curve *c = g->curve;
    tauec_affine p[TAUEC_MAX_LANES], q[TAUEC_MAX_LANES], found[TAUEC_MAX_LANES];

    for (unsigned round = 0; round < 4 * 64 / ops->lanes; round++) {
        const bool doubling = round % 2;

        fill_with_extremes(g, &left);
        fill_with_extremes(g, &right);
        store(g, p, &left);
        store(g, q, &right);
        if (round % 4 < 2) {
            ops->add(c,
                     &(tauec_lane_sum){BUNDLE(sum), BUNDLE(left),
                                       doubling ? BUNDLE(left) : BUNDLE(right), NULL},
                     1, scratch.w);
        } else {
            ops->jacobian->set(jacobian.w, BUNDLE(left));
            if (doubling)
                ops->jacobian->double_n(c, jacobian.w, 1);
            else
                ops->jacobian->add(c, jacobian.w, BUNDLE(right));
            ops->jacobian->to_bundles(c, BUNDLE(sum), jacobian.w, 1, scratch.w);
        }
        store(g, found, &sum);
        for (size_t lane = 0; lane < ops->lanes; lane++) {
            const tauec_affine expected = textbook_sum(c, &p[lane], doubling ? &p[lane] : &q[lane]);

            CHECK(same_point(&found[lane], &expected));
        }
    }
}

void test_lanes(const tauec_group *g)
{
    test_exceptions(g);
    if (!g->curve->binary)
        test_bounds(g);
}

/* Elements as single operations hold them, with long runs of ones and zeros. */
static void fill_with_runs(const tauec_curve *c, uint64_t *words, size_t elements)
{
    for (size_t i = 0; i < elements; i++) {
        tauec_int value;

        do
            random_bits(&value, c->field_bits);
        while (!tauec_int_less(&value, &c->field.value));
        if (random_word() % 4 == 0)
            tauec_int_sub(&value, &c->field.value, &(tauec_int){{1 + random_word() % 4096}});
        for (size_t word = 0; word < c->field.words; word++)
            *words++ = value.w[word];
    }
}

/* A running sum in lanes follows one that stays out of them, on any coordinates. Then it meets its
 * own negative, and must stay at infinity. */
void test_point_across_lanes(const tauec_group *g)
{
    const tauec_coordinates coords = tauec_best_coordinates(g);

    for (unsigned round = 0; round < 16; round++) {
        tauec_running_sum sums[2];
        tauec_affine results[2];
        tauec_proj points[2];
        tauec_entry entry;

        fill_with_runs(g->curve, points[0].w, 3);
        fill_with_runs(g->curve, entry.w, 2);
        points[1] = points[0];
        for (int i = 0; i < 2; i++) {
            tauec_running_begin(&sums[i], &coords, &points[i], i ? tauec_lanes_for_sums(g) : NULL);
            tauec_running_shift(&sums[i], round % 4);
            tauec_running_add(&sums[i], entry.w, round & 4 ? TAUEC_TRUE : TAUEC_FALSE);
            tauec_running_shift(&sums[i], round / 8);
            tauec_running_end(&sums[i]);
            coords.ops->to_affine(g->curve, &results[i], &points[i]);
        }
        CHECK(same_point(&results[0], &results[1]));

        coords.ops->set(g->curve, &points[1], entry.w, TAUEC_FALSE);
        tauec_running_begin(&sums[1], &coords, &points[1], tauec_lanes_for_sums(g));
        tauec_running_add(&sums[1], entry.w, round % 2 ? TAUEC_TRUE : TAUEC_FALSE);
        tauec_running_shift(&sums[1], 1);
        tauec_running_add(&sums[1], entry.w, TAUEC_FALSE);
        tauec_running_end(&sums[1]);
        CHECK(coords.ops->z_is_zero(g->curve, &points[1]));
    }
}
