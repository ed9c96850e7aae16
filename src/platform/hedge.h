/* Fresh bytes for a hedged nonce, without the microsecond that a call to libcrypto's generator
 * takes.
 *
 * A hedge is a secret seed from that generator, a counter and the time. It is no key and is not
 * uniform: it is only ever hashed with the private key and the message, which alone keep two
 * messages from sharing a nonce. The seed is drawn again after TAUEC_HEDGES_PER_SEED uses, and in a
 * forked child. Copies of a virtual machine share it until then, and differ by their clocks. */
#ifndef TAUEC_PLATFORM_HEDGE_H
#define TAUEC_PLATFORM_HEDGE_H

#include "protocol/env.h"

#define TAUEC_HEDGES_PER_SEED 64

/* The caller wipes it. */
typedef struct {
    uint32_t words[8];
    tauec_random_pool pool;
} tauec_hedge;

/* Makes a hedge, from which the environment's next nonce then draws. */
TAUEC_MUST_USE tauec_status tauec_hedge_next_nonce(tauec_hedge *hedge, tauec_env *env);

#endif
