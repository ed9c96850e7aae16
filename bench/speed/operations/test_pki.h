/* An authority and the holders of its certificates, under either scheme. */
#ifndef TAUEC_BENCH_SPEED_OPERATIONS_TEST_PKI_H
#define TAUEC_BENCH_SPEED_OPERATIONS_TEST_PKI_H

#include "speed/operations/inputs.h"

#define BENCH_ID_BYTES 16

typedef struct {
    uint8_t id[BENCH_ID_BYTES], message[64]; /* random */
    const tauec_seckey *key;
    bench_bytes cert, signature; /* the signature is of the message, as r || s */
} bench_holder;

typedef struct {
    bench_basis basis;
    const tauec_seckey *authority_key;
    tauec_authority *authority; /* with its table built */
    tauec_batch *batch;
    bench_holder holders[BENCH_BATCH];
} bench_test_pki;

/* Gives a holder its certificate, key and signature. The requester's key is the blinding secret. */
typedef bool bench_enrolment(const bench_setup *setup, const bench_test_pki *c, bench_holder *h,
                             const bench_party *requester);

/* A task's state, with the first `count` holders enrolled. NULL on failure. */
bench_test_pki *bench_new_test_pki(const bench_setup *setup, bench_enrolment *enrol, size_t count);

#endif
