/* The types of "protocol/platform.h", on libcrypto. */
#ifndef TAUEC_PLATFORM_TYPES_H
#define TAUEC_PLATFORM_TYPES_H

#include <openssl/evp.h>
#include <stdatomic.h>
#include <tauec/status.h>

#define TAUEC_MAX_HASH_BYTES EVP_MAX_MD_SIZE

/* A fetched digest of fixed length. It lives as long as its platform. */
typedef struct tauec_hash {
    EVP_MD *md;
    size_t size;
    bool modern; /* SHA-2 or SHA-3, of 224 bits or more */
    struct tauec_hash *next;
    char name[];
} tauec_hash;

typedef struct {
    OSSL_LIB_CTX *libctx;
    char *properties;

    /* Fetched on first use. */
    _Atomic(tauec_hash *) hashes, sha256;
    _Atomic(EVP_MAC *) hmac;
    _Atomic(EVP_CIPHER *) aes;

    /* See "platform/hedge.h". */
    _Atomic uint32_t hedge_seed[4], hedges, hedge_generation;
} tauec_platform;

typedef struct {
    EVP_MD_CTX *state;
    const tauec_hash *hash;
    tauec_status status;
} tauec_hasher;

typedef struct {
    EVP_MAC_CTX *state;
    size_t size;
} tauec_mac;

#endif
