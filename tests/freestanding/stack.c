/* Agrees on a secret with the first curve of a freestanding build, checks the result by a public
 * sum, and prints how much stack each step took. */
#include "../core/stack.h"
#include "curve/group.h"

#include <stdio.h>

static tauec_group group;
static tauec_affine public_key;
static tauec_int secret = {{0x123456789abcdef, 0xfedcba98}}, shared;
static bool good = true;

static void make_key(void)
{
    tauec_mul(&group, &public_key, &secret, &group.curve->generator, NULL);
}

static void agree(void)
{
    good &= tauec_on_curve_vartime(&group, &public_key) &&
            tauec_in_subgroup_vartime(&group, &public_key, NULL) &&
            !tauec_mul_x(&group, &shared, &secret, &public_key, false);
}

static void verify(void)
{
    tauec_term term = {&secret, &public_key, NULL};

    tauec_mod_reduce(&group.curve->order, &shared, &shared);
    good &= tauec_sum_matches_vartime(&group, &shared, &term, 1);
}

static void measure(const char *name, void (*volatile step)(void))
{
    static uint8_t left[STACK_BYTES];
    size_t clean = 0;

    stack_swap(left);
    step();
    stack_swap(left);
    while (clean < STACK_BYTES && left[clean] == STACK_PAINT)
        clean++;
    printf("  stack for %s: %zu bytes\n", name, STACK_BYTES - clean);
}

int main(void)
{
    tauec_group_init(&group, &tauec_curves[0], 0);
    measure("a key or a signature", make_key);
    measure("ECDH", agree);
    measure("a verification", verify);
    return !good;
}
