/* Single point operations, in the coordinates that scalar multiplication uses. A call starts from
 * one party's point and takes STEPS steps, each of which needs the last one's result. */
#include "curve/binary/arith.h"
#include "speed/operations/operations.h"
#include "speed/operations/stock_points.h"

#define STEPS 128

/* Few enough Frobenius maps that no back end replaces them by one multi-squaring, as it may for m/2
 * of them. */
#define FROBENIUS_RUN 32

typedef enum {
    DOUBLE,
    ADD_PEER
} step;

/* Whether the basis's `out` is the result of STEPS steps from party i's point. */
static bool is_the_destination(const bench_basis *basis, size_t i, step kind)
{
    const bench_party *p = &basis->parties[i];
    tauec_int logarithm = bench_integer(&p->secret), peer = bench_integer(&p->peer->secret);

    for (unsigned s = 0; s < STEPS; s++)
        tauec_mod_add(&basis->group.curve->order, &logarithm, &logarithm,
                      kind == DOUBLE ? &logarithm : &peer);
    return bench_is_multiple(&basis->group, &basis->out, &logarithm);
}

typedef struct {
    bench_basis basis;
    const step *kind;
    const tauec_point_ops *ops;
    tauec_proj starts[BENCH_POOL], result;
    tauec_entry peers[BENCH_POOL];
} walker;

static void *prepare(const bench_setup *setup)
{
    walker *w = bench_state(setup, sizeof *w);

    if (!w)
        return NULL;
    w->kind = setup->detail;
    w->ops = w->basis.group.arith->fast;
    for (size_t i = 0; i < BENCH_POOL; i++) {
        const bench_party *p = &w->basis.parties[i];
        tauec_affine start = bench_affine(&p->point), peer = bench_affine(&p->peer->point);

        w->ops->from_affine(setup->curve, &w->starts[i], &start);
        w->ops->from_affine(setup->curve, &w->result, &peer);
        w->ops->normalize(setup->curve, w->peers[i].w, &w->result, 1);
    }
    return w;
}

static bool walk(void *state, size_t i)
{
    walker *w = state;
    const tauec_curve *curve = w->basis.group.curve;

    w->result = w->starts[i];
    if (*w->kind == DOUBLE)
        w->ops->double_n(curve, &w->result, STEPS);
    else
        for (unsigned s = 0; s < STEPS; s++)
            w->ops->add_entry(curve, &w->result, w->peers[i].w, 0);
    return true;
}

static void encode_result(walker *w)
{
    tauec_affine end;

    w->ops->to_affine(w->basis.group.curve, &end, &w->result);
    w->basis.out = bench_encode(w->basis.group.curve, &end);
}

static bool check_walk(void *state, size_t i)
{
    walker *w = state;

    encode_result(w);
    return is_the_destination(&w->basis, i, *w->kind);
}

static bool frobenius(void *state, size_t i)
{
    walker *w = state;

    w->result = w->starts[i];
    for (unsigned done = 0; done < STEPS; done += FROBENIUS_RUN)
        w->ops->frobenius(w->basis.group.curve, &w->result, FROBENIUS_RUN);
    return true;
}

static bool check_frobenius(void *state, size_t i)
{
    walker *w = state;
    tauec_affine image = bench_affine(&w->basis.parties[i].point);

    w->basis.group.arith->binary->repeat(TAUEC_FIELD_SQR, &image.x, &image.y, STEPS);
    encode_result(w);

    bench_bytes expected = bench_encode(w->basis.group.curve, &image);
    return bench_bytes_equal(&w->basis.out, &expected);
}

static bool walk_stock(void *state, size_t i)
{
    bench_stock_points *s = state;
    const step *kind = s->detail;
    bool done = EC_POINT_copy(s->result, s->points[i]);

    for (unsigned n = 0; n < STEPS && done; n++)
        done = *kind == DOUBLE
                   ? EC_POINT_dbl(s->group, s->result, s->result, s->scratch)
                   : EC_POINT_add(s->group, s->result, s->result, s->points[i + 1], s->scratch);
    return done;
}

static bool check_stock(void *state, size_t i)
{
    bench_stock_points *s = state;

    bench_encode_stock_result(s);
    return is_the_destination(&s->basis, i, *(const step *)s->detail);
}

static const bench_task walk_task = {prepare, walk, check_walk, .per_call = STEPS};
static const bench_task frobenius_task = {prepare, frobenius, check_frobenius, .per_call = STEPS};
static const bench_task stock_task = {bench_prepare_stock_points, walk_stock, check_stock,
                                      .per_call = STEPS};

const bench_operation bench_point_operations[] = {
    {"double", "points", "double a point; stock's are affine on binary curves", bench_can_sign,
     &walk_task, .stock = &stock_task, .detail = &(const step){DOUBLE}},
    {"add", "points", "add an affine point, likewise", bench_can_sign, &walk_task,
     .stock = &stock_task, .detail = &(const step){ADD_PEER}},
    {"frobenius", "points", "apply the Frobenius map to a projective point", tauec_curve_is_koblitz,
     .library = &frobenius_task},
    {0},
};
