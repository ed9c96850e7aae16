/* What a protocol is given. The protocols allocate nothing, keep no state, and trust their
 * arguments' types and pointers. All but ECDH need a group of prime order. */
#ifndef TAUEC_PROTOCOL_ENV_H
#define TAUEC_PROTOCOL_ENV_H

#include "curve/group.h"
#include "protocol/platform.h"

/* Any table may be NULL. */
typedef struct {
    const tauec_group *group;
    tauec_platform *platform;
    const tauec_table *comb, *wnaf; /* of the generator */
    const tauec_table *roots;
    const tauec_table *authority_wnaf; /* of the authority's key */
} tauec_env;

/* r = kG. Secret: k and r. */
static inline void tauec_mul_generator(const tauec_env *env, tauec_affine *r, const tauec_int *k)
{
    tauec_mul(env->group, r, k, &env->group->curve->generator, env->comb);
}

/* The term kG of a sum with public scalars. */
static inline tauec_term tauec_generator_term(const tauec_env *env, const tauec_int *k)
{
    return (tauec_term){k, &env->group->curve->generator, env->wnaf};
}

#endif
