#include "speed/operations/bytes.h"

#include <string.h>

bool bench_bytes_equal(const bench_bytes *a, const bench_bytes *b)
{
    return a->len == b->len && memcmp(a->data, b->data, a->len) == 0;
}

tauec_int bench_integer(const bench_bytes *scalar)
{
    tauec_int value;

    tauec_int_from_bytes(&value, scalar->data, scalar->len);
    return value;
}

tauec_affine bench_affine(const bench_bytes *point)
{
    size_t len = point->len / 2;
    tauec_affine p = {.infinity = 0};

    tauec_int_from_bytes(&p.x, point->data + 1, len);
    tauec_int_from_bytes(&p.y, point->data + 1 + len, len);
    return p;
}

bench_bytes bench_encode(const tauec_curve *curve, const tauec_affine *point)
{
    size_t len = curve->field_bytes;
    bench_bytes encoded = {{TAUEC_POINT_UNCOMPRESSED}, 1 + 2 * len};

    tauec_int_to_bytes(encoded.data + 1, len, &point->x);
    tauec_int_to_bytes(encoded.data + 1 + len, len, &point->y);
    return encoded;
}

bool bench_is_multiple(const tauec_group *group, const bench_bytes *point, const tauec_int *k)
{
    const tauec_term term = {k, &group->curve->generator, NULL};
    tauec_affine product;

    tauec_sum_vartime(group, &product, &term, 1, TAUEC_SUM_PLAIN);

    bench_bytes expected = bench_encode(group->curve, &product);
    return bench_bytes_equal(point, &expected);
}

bool bench_is_key_pair(const tauec_group *group, const bench_bytes *secret,
                       const bench_bytes *point)
{
    tauec_int k = bench_integer(secret);

    return bench_is_multiple(group, point, &k);
}
