#include "speed/operations/test_pki.h"

#include <openssl/rand.h>

BENCH_KEEPER(keep_authority, tauec_authority, tauec_authority_free)

bench_test_pki *bench_new_test_pki(const bench_setup *setup, bench_enrolment *enrol, size_t count)
{
    bench_test_pki *c = bench_state(setup, sizeof *c);

    if (!c || !(c->batch = bench_new_batch(setup)) || !(c->authority_key = bench_new_key(setup)) ||
        tauec_authority_new(setup->ctx, &c->authority, tauec_seckey_public(c->authority_key)) !=
            TAUEC_OK ||
        !keep_authority(setup->arena, c->authority) ||
        tauec_authority_precompute(c->authority) != TAUEC_OK)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        bench_holder *h = &c->holders[i];

        if (RAND_bytes(h->id, sizeof h->id) != 1 ||
            RAND_bytes(h->message, sizeof h->message) != 1 ||
            !enrol(setup, c, h, &c->basis.parties[i % BENCH_POOL]))
            return NULL;
    }
    return c;
}
