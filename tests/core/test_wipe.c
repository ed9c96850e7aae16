/* Two secrets must leave the same stack behind. */
#include "check.h"
#include "curve/batch/batch.h"
#include "field/wipe.h"
#include "stack.h"

#include <stdio.h>
#include <string.h>

/* All of the state is static, so that no register holds anything that differs between runs. */
static tauec_int secret, x;
static tauec_affine product;
static void *scratch;
static uint8_t left[STACK_BYTES], earlier[STACK_BYTES];

TAUEC_NOINLINE void use_secret(const tauec_group *g, int way, const tauec_table *comb)
{
    const tauec_curve *c = g->curve;

    stack_swap(left);
    if (way < 2) {
        tauec_mul(g, &product, &secret, &c->generator, way == 0 ? comb : NULL);
    } else if (way == 2) {
        tauec_mul_x(g, &x, &secret, &c->generator, true);
    } else if (way == 4) {
        tauec_mul_base_many(g, &product, &secret, 1, NULL, comb, scratch);
    } else if (way == 5) {
        tauec_mul_x_many(g, &product, &(tauec_term){&secret, &c->generator, NULL}, 1, scratch);
    } else {
        tauec_mod_inv(&c->order, &x, &secret);
        tauec_mod_mul(&c->order, &x, &x, &x);
        tauec_wipe_stack(TAUEC_STACK_MODULAR);
    }
    stack_swap(left);
    __asm__ volatile(""); /* no tail call, which would move the second view */
}

static bool can_look_at_stack(void)
{
    static bool told;

    if (!STACK_IS_WIPED && !told)
        told = puts("SKIPPED the wiping of stacks: an unoptimised or instrumented build") >= 0;
    return STACK_IS_WIPED;
}

/* Callees save this function's registers on the stack, so every run is made from one place. The
 * first binds whatever the dynamic linker has yet to bind. */
static void compare_secrets(const tauec_group *g, int way, const tauec_table *comb)
{
    static volatile int run;

    for (run = 0; run < 3; run++) {
        memcpy(earlier, left, STACK_BYTES);
        random_scalar(g->curve, &secret);
        use_secret(g, way, comb);
    }
    CHECK(memcmp(earlier, left, STACK_BYTES) == 0);
}

void test_wiping(const tauec_group *g, const tauec_table *comb)
{
    for (int way = 0; can_look_at_stack() && way < (g->curve->composite ? 3 : 4); way++)
        compare_secrets(g, way, comb);
}

/* A batch also leaves its scratch memory blank, and 2 of 16 KiB of stack to its callers. */
void test_batch_stack(const tauec_group *g, const tauec_table *batch_comb)
{
    for (int way = 4; can_look_at_stack() && way < 6; way++) {
        const size_t size =
            tauec_batch_scratch_size(g, way == 4 ? TAUEC_BATCH_MUL_BASE : TAUEC_BATCH_MUL_X, 1);
        uint8_t *bytes = scratch = memset(new_memory(size), 0, size);

        compare_secrets(g, way, batch_comb);
        CHECK(left[0] == STACK_PAINT && memcmp(left, left + 1, STACK_BYTES - 14 * 1024) == 0);
        CHECK(bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
        free_memory(scratch);
    }
}
