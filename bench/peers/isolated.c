/* The tasks of the peers in isolated/. */
#include "peers/isolated/library.h"
#include "peers/peers.h"

typedef struct {
    bench_basis basis;
    const peer_library *library;
    void *parties[BENCH_POOL];
} pool;

static peer_span span_of(const bench_bytes *bytes)
{
    return (peer_span){bytes->data, bytes->len};
}

static peer_span digest_of(const pool *s, size_t i)
{
    return (peer_span){s->basis.parties[i].digest, BENCH_DIGEST_BYTES};
}

static void *prepare(const bench_setup *setup, const peer_library *library)
{
    pool *s = bench_state(setup, sizeof *s);

    if (!s)
        return NULL;
    s->library = library;
    for (size_t i = 0; i < BENCH_POOL; i++) {
        const bench_party *p = &s->basis.parties[i];

        s->parties[i] = library->load(tauec_curve_name(setup->curve), span_of(&p->secret),
                                      span_of(&p->point), span_of(&p->peer->point));
        if (!bench_keep(setup->arena, s->parties[i], library->release))
            return NULL;
    }
    return s;
}

static bool sign(void *state, size_t i)
{
    pool *s = state;

    return s->library->sign(s->parties[i], s->basis.out.data, bench_room(&s->basis.out),
                            digest_of(s, i));
}

static bool verify(void *state, size_t i)
{
    const pool *s = state;

    return s->library->verify(s->parties[i], span_of(&s->basis.parties[i].signature),
                              digest_of(s, i));
}

static bool ecdh(void *state, size_t i)
{
    pool *s = state;

    return s->library->ecdh(s->parties[i], s->basis.out.data, bench_room(&s->basis.out));
}

#define DEFINE_PEER(name, label, ...)                                                              \
    static void *name##_prepare(const bench_setup *setup)                                          \
    {                                                                                              \
        return prepare(setup, &name##_library);                                                    \
    }                                                                                              \
    static bool name##_serves(const tauec_curve *curve)                                            \
    {                                                                                              \
        return name##_library.has_curve(tauec_curve_name(curve));                                  \
    }                                                                                              \
    static const char *name##_version(void)                                                        \
    {                                                                                              \
        return name##_library.version();                                                           \
    }                                                                                              \
    const bench_peer peer_##name = {label, name##_version, __VA_ARGS__}

#define TASK(name, run, check)                                                                     \
    (&(const bench_task){name##_prepare, run, check, .serves = name##_serves})

#define ALL_TASKS(name)                                                                            \
    TASK(name, sign, bench_check_der_signature), TASK(name, verify, NULL),                         \
        TASK(name, ecdh, bench_check_shared), TASK(name, verify, NULL)

DEFINE_PEER(aws_lc, "aws-lc", ALL_TASKS(aws_lc));
DEFINE_PEER(wolfssl, "wolfssl", ALL_TASKS(wolfssl));

/* FP_ECC builds a table for any point that it meets twice, so it runs only where keys may return.
 */
DEFINE_PEER(wolfssl_fp, "wolfssl-fp", .verify_returning = TASK(wolfssl_fp, verify, NULL));
