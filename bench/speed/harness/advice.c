#include "speed/harness/advice.h"

bool bench_stock_is_faster(const bench_result *result)
{
    return result->stock.slices && result->stock.best < result->tauec.best;
}

double bench_total_ns(const bench_result *results, size_t count)
{
    double total = 0;

    for (const bench_result *r = results; r < results + count; r++)
        total += bench_stock_is_faster(r) ? r->stock.best : r->tauec.best;
    return total;
}

static void exchange(bench_result *a, bench_result *b, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bench_result kept = a[i];

        a[i] = b[i];
        b[i] = kept;
    }
}

/* Selection sort: qsort cannot tell its comparison how many results a curve has. */
void bench_rank(bench_result *results, size_t count, size_t per_curve)
{
    for (bench_result *place = results; place < results + count; place += per_curve) {
        bench_result *fastest = place;

        for (bench_result *other = place; other < results + count; other += per_curve)
            if (bench_total_ns(other, per_curve) < bench_total_ns(fastest, per_curve))
                fastest = other;
        exchange(place, fastest, per_curve);
    }
}
