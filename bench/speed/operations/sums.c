/* Scalar multiplication: sums of one, two and three products of points that have no tables.
 *
 * Term j of input i is party (i + j)'s point times its peer's private key. So the sum's logarithm
 * is known, and a single multiplication of the generator checks it. */
#define OPENSSL_SUPPRESS_DEPRECATED /* EC_POINTs_mul */

#include "speed/operations/operations.h"
#include "speed/operations/stock_points.h"

BENCH_KEEPER(keep_point, tauec_point, tauec_point_free)

typedef struct {
    size_t terms;
    tauec_method method;
} shape;

static bool is_the_sum(const bench_basis *basis, size_t i, size_t terms)
{
    const tauec_modulus *order = &basis->group.curve->order;
    tauec_int logarithm = {{0}};

    for (size_t j = 0; j < terms; j++) {
        const bench_party *p = &basis->parties[(i + j) % BENCH_POOL];
        tauec_int product = bench_integer(&p->secret), scalar = bench_integer(&p->peer->secret);

        tauec_mod_mul(order, &product, &product, &scalar);
        tauec_mod_add(order, &logarithm, &logarithm, &product);
    }
    return bench_is_multiple(&basis->group, &basis->out, &logarithm);
}

/* tauec */

typedef struct {
    bench_basis basis;
    const shape *shape;
    const uint8_t *scalars[BENCH_ROW];
    size_t lens[BENCH_ROW];
    const tauec_point *points[BENCH_ROW];
    tauec_point *result;
} our_terms;

static tauec_point *new_point(const bench_setup *setup)
{
    tauec_point *point;

    return tauec_point_new(&point, setup->curve) == TAUEC_OK ? keep_point(setup->arena, point)
                                                             : NULL;
}

static void *prepare(const bench_setup *setup)
{
    our_terms *t = bench_state(setup, sizeof *t);

    if (!t || !(t->result = new_point(setup)))
        return NULL;
    t->shape = setup->detail;
    for (size_t i = 0; i < BENCH_ROW; i++) {
        const bench_party *p = &t->basis.parties[i % BENCH_POOL];
        tauec_point *point = new_point(setup);

        if (!point || tauec_point_from_pubkey(point, p->pubkey) != TAUEC_OK)
            return NULL;
        t->points[i] = point;
        t->scalars[i] = p->peer->secret.data;
        t->lens[i] = p->peer->secret.len;
    }
    return t;
}

static bool multiply(void *state, size_t i)
{
    const our_terms *t = state;

    return tauec_point_mul(t->basis.ctx, t->result, t->scalars[i], t->lens[i], t->points[i]) ==
           TAUEC_OK;
}

static bool sum(void *state, size_t i)
{
    const our_terms *t = state;

    return tauec_point_sum_vartime(t->basis.ctx, t->result, &t->scalars[i], &t->lens[i],
                                   &t->points[i], t->shape->terms, t->shape->method) == TAUEC_OK;
}

static bool check(void *state, size_t i)
{
    our_terms *t = state;
    bench_bytes *out = &t->basis.out;

    return tauec_point_to_bytes(t->basis.ctx, out->data, bench_room(out), t->result,
                                TAUEC_POINT_UNCOMPRESSED) == TAUEC_OK &&
           is_the_sum(&t->basis, i, t->shape->terms);
}

/* Stock */

/* Stock's fastest method: interleaving on prime curves, and one ladder per term on binary curves,
 * where its interleaving is affine and slower. */
static bool sum_stock(void *state, size_t i)
{
    bench_stock_points *s = state;
    size_t terms = ((const shape *)s->detail)->terms;

#ifndef OPENSSL_NO_DEPRECATED_3_0
    if (!s->basis.group.curve->binary)
        return EC_POINTs_mul(s->group, s->result, NULL, terms, &s->points[i], &s->scalars[i],
                             s->scratch);
#endif
    bool done = EC_POINT_set_to_infinity(s->group, s->result);

    for (size_t j = i; j < i + terms && done; j++)
        done = EC_POINT_mul(s->group, s->spare, NULL, s->points[j], s->scalars[j], s->scratch) &&
               EC_POINT_add(s->group, s->result, s->result, s->spare, s->scratch);
    return done;
}

static bool check_stock(void *state, size_t i)
{
    bench_stock_points *s = state;

    bench_encode_stock_result(s);
    return is_the_sum(&s->basis, i, ((const shape *)s->detail)->terms);
}

static const bench_task secret_task = {prepare, multiply, .check = check};
static const bench_task public_task = {prepare, sum, .check = check};
static const bench_task stock_task = {bench_prepare_stock_points, sum_stock, .check = check_stock};

#define SUM(name, summary, task, terms, method)                                                    \
    {                                                                                              \
        name, "sums", summary, bench_can_sign, &(task), .stock = &stock_task,                      \
                                                        .detail = &(const shape)                   \
        {                                                                                          \
            terms, method                                                                          \
        }                                                                                          \
    }

const bench_operation bench_sum_operations[] = {
    SUM("mul", "kP in constant time", secret_task, 1, TAUEC_METHOD_AUTO),
    SUM("mul1", "kP by a NAF, tau-adic on Koblitz curves", public_task, 1, TAUEC_METHOD_AUTO),
    SUM("mul2", "aP + bQ, by the joint recoding on Koblitz curves", public_task, 2,
        TAUEC_METHOD_JOINT),
    SUM("mul3", "aP + bQ + cR, likewise", public_task, 3, TAUEC_METHOD_JOINT),
    SUM("mul2-naf", "aP + bQ by interleaved NAFs", public_task, 2, TAUEC_METHOD_INTERLEAVED),
    SUM("mul3-naf", "aP + bQ + cR, likewise", public_task, 3, TAUEC_METHOD_INTERLEAVED),
    SUM("mul1-ld", "kP by double-and-add, in Lopez-Dahab form on binary curves", public_task, 1,
        TAUEC_METHOD_DOUBLE_AND_ADD),
    SUM("mul3-ld", "aP + bQ + cR, likewise", public_task, 3, TAUEC_METHOD_DOUBLE_AND_ADD),
    {0},
};
