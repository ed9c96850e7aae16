#include "speed/operations/stock_points.h"

BENCH_KEEPER(keep_group, EC_GROUP, EC_GROUP_free)
BENCH_KEEPER(keep_point, EC_POINT, EC_POINT_free)

void *bench_prepare_stock_points(const bench_setup *setup)
{
    bench_arena *arena = setup->arena;
    bench_stock_points *s = bench_state(setup, sizeof *s);
    EC_GROUP *group = keep_group(
        arena, EC_GROUP_new_by_curve_name_ex(setup->libctx, NULL, tauec_curve_nid(setup->curve)));

    if (!s || !group || !(s->scratch = bench_keep_scratch(arena, BN_CTX_new_ex(setup->libctx))) ||
        !(s->result = keep_point(arena, EC_POINT_new(group))) ||
        !(s->spare = keep_point(arena, EC_POINT_new(group))))
        return NULL;
    s->group = group;
    s->detail = setup->detail;
    for (size_t i = 0; i < BENCH_ROW; i++) {
        const bench_party *p = &s->basis.parties[i % BENCH_POOL];
        EC_POINT *point = keep_point(arena, EC_POINT_new(group));

        s->points[i] = point;
        s->scalars[i] = bench_new_number(setup, &p->peer->secret);
        if (!point || !s->scalars[i] ||
            !EC_POINT_oct2point(group, point, p->point.data, p->point.len, s->scratch))
            return NULL;
    }
    return s;
}

void bench_encode_stock_result(bench_stock_points *s)
{
    bench_bytes *out = &s->basis.out;

    out->len = EC_POINT_point2oct(s->group, s->result, POINT_CONVERSION_UNCOMPRESSED, out->data,
                                  sizeof out->data, s->scratch);
}
