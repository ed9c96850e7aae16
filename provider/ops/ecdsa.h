/* ECDSA on a digest, by our arithmetic or by stock's. */
#ifndef TAUEC_PROVIDER_OPS_ECDSA_H
#define TAUEC_PROVIDER_OPS_ECDSA_H

#include <openssl/evp.h>

#include "keymgmt/key.h"

/* 1 asks for RFC 6979. OpenSSL 3.2 added it; we take it on every release. */
#define PROV_PARAM_NONCE_TYPE "nonce-type"

/* *sig_len holds the buffer's size on entry. `md`, which made the digest, may be NULL unless the
 * nonce is deterministic. */
int prov_ecdsa_sign(prov_key *key, uint8_t *sig, size_t *sig_len, const uint8_t *digest,
                    size_t digest_len, const EVP_MD *md, bool deterministic);

/* As in stock: 1 for a good signature, 0 for a wrong one, and -1 for one that is not strict DER. */
int prov_ecdsa_verify(prov_key *key, const uint8_t *sig, size_t sig_len, const uint8_t *digest,
                      size_t digest_len);

/* Sets `p` to the DER of the AlgorithmIdentifier of ECDSA with `md`, or to no bytes if there is no
 * such identifier. */
int prov_ecdsa_algorithm_id(OSSL_PARAM *p, const EVP_MD *md);

#endif
