#include "welch.h"

#include <math.h>
#include <stdlib.h>

static int compare(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;

    return (x > y) - (x < y);
}

void welch_start(welch *w, double *times, size_t count)
{
    static const double shares[WELCH_CROPS] = {0.1, 0.25, 0.5, 0.7, 0.85, 0.95, 0.99, 1};

    *w = (welch){0};
    qsort(times, count, sizeof *times, compare);
    for (size_t i = 0; i < WELCH_CROPS; i++)
        w->limits[i] = times[(size_t)(shares[i] * (double)(count - 1))];
}

/* Welford's running mean and sum of squared deviations. */
void welch_add(welch *w, double time, int class_number)
{
    for (size_t i = 0; i < WELCH_CROPS; i++) {
        welch_moments *m = &w->classes[i][class_number];
        const double deviation = time - m->mean;

        if (time > w->limits[i])
            continue;
        m->mean += deviation / ++m->count;
        m->squares += deviation * (time - m->mean);
    }
}

static double variance_of_mean(const welch_moments *m)
{
    return m->squares / (m->count - 1) / m->count;
}

double welch_result(const welch *w)
{
    double largest = 0;

    for (size_t i = 0; i < WELCH_CROPS; i++) {
        const welch_moments *a = &w->classes[i][0], *b = &w->classes[i][1];

        if (a->count >= 100 && b->count >= 100)
            largest = fmax(largest, fabs(a->mean - b->mean) /
                                        sqrt(variance_of_mean(a) + variance_of_mean(b)));
    }
    return largest;
}
