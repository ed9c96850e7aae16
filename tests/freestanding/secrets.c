/* Runs every secret operation of a freestanding build, with the secret marked for Valgrind. */
#include "curve/group.h"

#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

int main(void)
{
    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        tauec_int k = {{0x123456789abcdef, 0xfedcba98}}, x;
        tauec_affine p;
        tauec_group g;

        tauec_group_init(&g, c, 0);

        tauec_table *comb = malloc(tauec_table_size(&g, TAUEC_TABLE_COMB));

        if (comb == NULL)
            return 1;
        tauec_table_fill(&g, comb, TAUEC_TABLE_COMB, &c->generator);
        VALGRIND_MAKE_MEM_UNDEFINED(&k, sizeof k);
        tauec_mul(&g, &p, &k, &c->generator, comb);
        tauec_mul(&g, &p, &k, &c->generator, NULL);
        tauec_mul_x(&g, &x, &k, &c->generator, true);
        tauec_mod_reduce_bits(&c->order, &x, &x, c->field_bits);
        tauec_mod_inv(&c->order, &k, &k);
        tauec_mod_mul(&c->order, &x, &x, &k);
        free(comb);

        /* The marks must have reached the result, or nothing was checked. */
        if (VALGRIND_GET_VBITS(&x, &k, sizeof k) != 1 || tauec_int_is_zero(&k))
            return 1;
        printf("%s: checked\n", c->name);
    }
    return 0;
}
