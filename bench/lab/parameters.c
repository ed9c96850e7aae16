#include "curve/curve.h"
#include "lab/lab.h"

#include <stdio.h>
#include <tauec/icnr.h>

static unsigned length(const tauec_int *a)
{
    unsigned bits = 0;

    while (!tauec_int_fits(a, bits))
        bits++;
    return bits;
}

static bool a_is_minus_3(const tauec_curve *c)
{
    tauec_int sum;

    tauec_int_add(&sum, &c->a, &(tauec_int){{3}});
    return !c->binary && tauec_int_equal(&sum, &c->field.value);
}

bool lab_print_parameters(void)
{
    for (size_t i = 0; i < tauec_curve_count(); i++) {
        const tauec_curve *c = tauec_curve_at(i);

        printf("%s\"%s\": {\"field\": %u, \"a\": %u, \"b\": %u, \"x\": %u, \"y\": %u, \"n\": %u, "
               "\"a_is_minus_3\": %d, \"certificate_bytes\": %zu, \"signature_bytes\": %zu}",
               i ? ",\n" : "{", c->name, c->field_bits, length(&c->a), length(&c->b),
               length(&c->generator.x), length(&c->generator.y), length(&c->order.value),
               a_is_minus_3(c), tauec_icnr_compact_bytes(c),
               tauec_signature_bytes(c, TAUEC_SIG_RAW));
    }
    return puts("}") != EOF;
}
