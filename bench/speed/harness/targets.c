#include "speed/harness/targets.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *curves, *operation;
    bench_target target;
} rows[] = {
#include "target_rows.inc"
};

/* `curves` is a name, or a class such as "binary" or "prime/192". */
static bool includes(const char *curves, const tauec_curve *curve)
{
    const char *field = tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY ? "binary" : "prime";

    if (strncmp(curves, field, strlen(field)) == 0) {
        const char *rest = curves + strlen(field);

        if (*rest == '/')
            return tauec_curve_field_bits(curve) <= strtoul(rest + 1, NULL, 10);
        if (*rest == '\0')
            return true;
    }
    return tauec_curve_find(curves) == curve;
}

bench_target bench_target_of(const tauec_curve *curve, const char *operation)
{
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        if (strcmp(operation, rows[i].operation) == 0 && includes(rows[i].curves, curve))
            return rows[i].target;
    return (bench_target){0, false};
}
