/* Other libraries, each compiled in where it is installed. They work on the same keys as tauec. */
#ifndef TAUEC_BENCH_PEERS_H
#define TAUEC_BENCH_PEERS_H

#include "speed/harness/operation.h"
#include "speed/operations/inputs.h"

extern const bench_peer peer_aws_lc, peer_botan, peer_cryptopp, peer_libsecp256k1, peer_wolfssl,
    peer_wolfssl_fp;

/* Writes a party's signature as r || s, which is the form that several of them read. */
static inline bool peer_raw_signature(bench_bytes *raw, const tauec_curve *curve,
                                      const bench_party *p)
{
    return tauec_signature_to_raw(curve, raw->data, bench_room(raw), p->signature.data,
                                  p->signature.len) == TAUEC_OK;
}

#endif
