#include "curve/curve.h"
#include "lab/lab.h"
#include "speed/output/json_writer.h"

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
    json_writer json = {.stream = stdout};

    json_open(&json, NULL, '{');
    for (size_t i = 0; i < tauec_curve_count(); i++) {
        const tauec_curve *c = tauec_curve_at(i);

        json_break(&json, "");
        json_open(&json, c->name, '{');
        json_integer(&json, "field", c->field_bits);
        json_integer(&json, "a", length(&c->a));
        json_integer(&json, "b", length(&c->b));
        json_integer(&json, "x", length(&c->generator.x));
        json_integer(&json, "y", length(&c->generator.y));
        json_integer(&json, "n", length(&c->order.value));
        json_integer(&json, "a_is_minus_3", a_is_minus_3(c));
        json_integer(&json, "certificate_bytes", tauec_icnr_compact_bytes(c));
        json_integer(&json, "signature_bytes", tauec_signature_bytes(c, TAUEC_SIG_RAW));
        json_close(&json, '}');
    }
    json_close(&json, '}');
    json_end(&json);
    return !ferror(stdout);
}
