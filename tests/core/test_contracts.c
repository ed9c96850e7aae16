/* A call that breaks its contract stops the tests' build. */
#define _POSIX_C_SOURCE 200809L

#include "check.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOTHING,
    SCALAR_OUT_OF_RANGE,
    POINT_OFF_CURVE,
    TERM_OFF_CURVE,
    OPERAND_OUT_OF_RANGE,
    RESULT_ALIASED,
    BREACHES
};

static void call(int breach)
{
    const tauec_curve *c = &tauec_curves[0];
    tauec_int one = {{1}}, low, high;
    tauec_affine p = c->generator, r;
    tauec_group g;

    tauec_group_init(&g, c, 0);
    p.y.w[0] ^= 1;
    tauec_mul(&g, &r, breach == SCALAR_OUT_OF_RANGE ? &c->order.value : &one,
              breach == POINT_OFF_CURVE ? &p : &c->generator, NULL);
    r = plain_product(&g, &one, breach == TERM_OFF_CURVE ? &p : &c->generator);
    tauec_mod_mul(&c->order, &low, &one, breach == OPERAND_OUT_OF_RANGE ? &c->order.value : &one);
    tauec_int_mul(&high, breach == RESULT_ALIASED ? &one : &low, &one, &one, 1);
}

void test_contracts(void)
{
    for (int breach = NOTHING; breach < BREACHES; breach++) {
        const pid_t child = fork();
        int status = 0;

        if (child == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            call(breach);
            _exit(0);
        }
        CHECK(child > 0 && waitpid(child, &status, 0) == child);
        CHECK((status != 0) == (breach != NOTHING));
    }
}
