#define _POSIX_C_SOURCE 200809L
#include "platform/hedge.h"

#include <time.h>

#include "platform/fork_safe.h"

/* Threads may draw at once, and mix the words of their seeds, which does no harm. */
tauec_status tauec_hedge_next_nonce(tauec_hedge *hedge, tauec_env *env)
{
    tauec_platform *platform = env->platform;
    const uint32_t count = platform->hedges++, generation = tauec_fork_generation();
    uint32_t *words = hedge->words;
    struct timespec now = {0};

    if (count % TAUEC_HEDGES_PER_SEED == 0 || platform->hedge_generation != generation) {
        if (tauec_random(platform, words, sizeof platform->hedge_seed, true) != TAUEC_OK) {
            platform->hedge_generation = 0;
            return TAUEC_ERR_RANDOM;
        }
        for (size_t i = 0; i < TAUEC_COUNT(platform->hedge_seed); i++)
            platform->hedge_seed[i] = words[i];
        platform->hedge_generation = generation;
    }
    for (size_t i = 0; i < TAUEC_COUNT(platform->hedge_seed); i++)
        words[i] = platform->hedge_seed[i];
    clock_gettime(CLOCK_REALTIME, &now);
    words[4] = count;
    words[5] = generation;
    words[6] = (uint32_t)now.tv_sec;
    words[7] = (uint32_t)now.tv_nsec;
    hedge->pool = (tauec_random_pool){(uint8_t *)words, sizeof hedge->words, sizeof hedge->words};
    env->pool = &hedge->pool;
    return TAUEC_OK;
}
