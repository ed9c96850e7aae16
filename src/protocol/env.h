/* What a protocol is given. The protocols allocate nothing, keep no state, and trust their
 * arguments' types and pointers. All but ECDH need a group of prime order. */
#ifndef TAUEC_PROTOCOL_ENV_H
#define TAUEC_PROTOCOL_ENV_H

#include "curve/group.h"
#include "protocol/platform.h"

/* Secret random bytes that were drawn ahead, because a call to the generator costs as much as a few
 * thousand bytes of it. A pool starts with none left, and must not outlive one call into the
 * library, or a fork could copy it. */
typedef struct {
    uint8_t *bytes;
    size_t size, left;
} tauec_random_pool;

/* The pool and any table may be NULL. */
typedef struct {
    const tauec_group *group;
    tauec_platform *platform;
    tauec_random_pool *pool;
    const tauec_table *comb, *wnaf; /* of the generator */
    const tauec_table *roots;
    const tauec_table *authority_wnaf; /* of the authority's key */
    const tauec_table *point_wnaf;     /* of the signer's key, or of its certificate's point */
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
