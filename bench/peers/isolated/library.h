/* A peer whose names would clash with OpenSSL's, or with those of another build of itself. Each is
 * a shared object of its own, which sees neither OpenSSL nor tauec, and exports only its table. */
#ifndef TAUEC_BENCH_PEERS_ISOLATED_LIBRARY_H
#define TAUEC_BENCH_PEERS_ISOLATED_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t len;
} peer_span;

/* Curves have OpenSSL's names, points are uncompressed, and signatures are in DER. A length that is
 * passed by pointer starts as the room in its buffer. */
typedef struct {
    const char *(*version)(void);
    bool (*has_curve)(const char *curve);

    /* A key pair, with the peer's public key for ECDH. NULL on failure. */
    void *(*load)(const char *curve, peer_span secret, peer_span point, peer_span peer_point);
    void (*release)(void *party);

    bool (*sign)(void *party, uint8_t *sig, size_t *sig_len, peer_span digest);
    bool (*verify)(void *party, peer_span sig, peer_span digest);
    bool (*ecdh)(void *party, uint8_t *shared, size_t *shared_len);
} peer_library;

__attribute__((visibility("default"))) extern const peer_library aws_lc_library, wolfssl_library,
    wolfssl_fp_library;

#endif
