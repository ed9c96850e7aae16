/* Two secrets must leave the same stack behind. */
#include "check.h"
#include "field/wipe.h"
#include "stack.h"

#include <stdio.h>
#include <string.h>

/* All of the state is static, so that no register holds anything that differs between runs. */
static tauec_int secret, x;
static tauec_affine product;
static uint8_t left[STACK_BYTES], earlier[STACK_BYTES];

TAUEC_NOINLINE void use_secret(const tauec_group *g, int way, const tauec_table *comb)
{
    const tauec_curve *c = g->curve;

    stack_swap(left);
    if (way < 2) {
        tauec_mul(g, &product, &secret, &c->generator, way == 0 ? comb : NULL);
    } else if (way == 2) {
        tauec_mul_x(g, &x, &secret, &c->generator, true);
    } else {
        tauec_mod_inv(&c->order, &x, &secret);
        tauec_mod_mul(&c->order, &x, &x, &x);
        tauec_wipe_stack(TAUEC_STACK_MODULAR);
    }
    stack_swap(left);
    __asm__ volatile(""); /* no tail call, which would move the second view */
}

void test_wiping(const tauec_group *g, const tauec_table *comb)
{
    static bool told;

    if (!STACK_IS_WIPED) {
        if (!told)
            told = puts("SKIPPED the wiping of stacks: an unoptimised or instrumented build") >= 0;
        return;
    }
    for (int way = 0; way < (g->curve->composite ? 3 : 4); way++) {
        random_scalar(g->curve, &secret);
        use_secret(g, way, comb); /* binds whatever the dynamic linker has yet to bind */
        use_secret(g, way, comb);
        memcpy(earlier, left, STACK_BYTES);
        random_scalar(g->curve, &secret);
        use_secret(g, way, comb);
        CHECK(memcmp(earlier, left, STACK_BYTES) == 0);
    }
}
