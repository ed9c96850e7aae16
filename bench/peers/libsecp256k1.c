#include "peers/peers.h"

#include <secp256k1.h>
#include <secp256k1_ecdh.h>
#include <string.h>

#define SECRET_BYTES 32
#define SIGNATURE_BYTES 64

BENCH_KEEPER(keep_context, secp256k1_context, secp256k1_context_destroy)

typedef struct {
    bench_basis basis;
    secp256k1_context *ctx;
    secp256k1_pubkey keys[BENCH_POOL];
    secp256k1_ecdsa_signature signatures[BENCH_POOL];
} pool;

static bool serves(const tauec_curve *curve)
{
    return curve == tauec_curve_find("secp256k1");
}

static void *prepare(const bench_setup *setup)
{
    pool *s = bench_state(setup, sizeof *s);

    if (!s ||
        !(s->ctx = keep_context(setup->arena, secp256k1_context_create(SECP256K1_CONTEXT_NONE))))
        return NULL;
    for (size_t i = 0; i < BENCH_POOL; i++) {
        const bench_party *p = &s->basis.parties[i];
        bench_bytes raw;

        if (!secp256k1_ec_pubkey_parse(s->ctx, &s->keys[i], p->point.data, p->point.len) ||
            !peer_raw_signature(&raw, setup->curve, p) ||
            !secp256k1_ecdsa_signature_parse_compact(s->ctx, &s->signatures[i], raw.data))
            return NULL;
        /* It accepts only the smaller of s and n - s. */
        secp256k1_ecdsa_signature_normalize(s->ctx, &s->signatures[i], &s->signatures[i]);
    }
    return s;
}

static bool sign(void *state, size_t i)
{
    pool *s = state;
    const bench_party *p = &s->basis.parties[i];
    secp256k1_ecdsa_signature signature;

    s->basis.out.len = SIGNATURE_BYTES;
    return secp256k1_ecdsa_sign(s->ctx, &signature, p->digest, p->secret.data, NULL, NULL) &&
           secp256k1_ecdsa_signature_serialize_compact(s->ctx, s->basis.out.data, &signature);
}

static bool verify(void *state, size_t i)
{
    const pool *s = state;

    return secp256k1_ecdsa_verify(s->ctx, &s->signatures[i], s->basis.parties[i].digest,
                                  &s->keys[i]);
}

static int take_x(unsigned char *out, const unsigned char *x, const unsigned char *y, void *data)
{
    (void)y;
    (void)data;
    memcpy(out, x, SECRET_BYTES);
    return 1;
}

static bool ecdh(void *state, size_t i)
{
    pool *s = state;
    const bench_party *p = &s->basis.parties[i];

    s->basis.out.len = SECRET_BYTES;
    return secp256k1_ecdh(s->ctx, s->basis.out.data, &s->keys[p->peer - s->basis.parties],
                          p->secret.data, take_x, NULL);
}

static const char *version(void)
{
    return LIBSECP256K1_VERSION;
}

const bench_peer peer_libsecp256k1 = {
    "libsecp256k1",
    version,
    &(const bench_task){prepare, sign, bench_check_raw_signature, .serves = serves},
    &(const bench_task){prepare, verify, .serves = serves},
    &(const bench_task){prepare, ecdh, bench_check_shared, .serves = serves},
    &(const bench_task){prepare, verify, .serves = serves},
};
