/* Public and private keys. Making one validates it, so a key object always holds a valid key, and
 * it never changes afterwards. */
#ifndef TAUEC_KEY_H
#define TAUEC_KEY_H

#include <tauec/context.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_pubkey tauec_pubkey;
typedef struct tauec_seckey tauec_seckey;

/* Public keys */

/* Reads a compressed, uncompressed or hybrid point. The errors, in the order of checking, are
 * TAUEC_ERR_POINT_INFINITY, _ENCODING, _NOT_ON_CURVE and _NOT_IN_SUBGROUP. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_from_bytes(tauec_ctx *ctx, tauec_pubkey **key,
                                                              const tauec_curve *curve,
                                                              const uint8_t *in, size_t in_len);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_to_bytes(tauec_ctx *ctx, uint8_t *out,
                                                            size_t *out_len,
                                                            const tauec_pubkey *key,
                                                            tauec_point_form form);

/* Takes an EC or SM2 key, public or private, whose curve is named or equals a named one. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_from_evp(tauec_ctx *ctx, tauec_pubkey **key,
                                                            const EVP_PKEY *pkey);

/* Makes a key of type EC, or of type SM2 on the SM2 curve, with the context's providers. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_to_evp(tauec_ctx *ctx, EVP_PKEY **pkey,
                                                          const tauec_pubkey *key);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_dup(tauec_pubkey **copy,
                                                       const tauec_pubkey *key);
TAUEC_API bool tauec_pubkey_equal(const tauec_pubkey *a, const tauec_pubkey *b);
TAUEC_API const tauec_curve *tauec_pubkey_curve(const tauec_pubkey *key);
TAUEC_API void tauec_pubkey_free(tauec_pubkey *key);

/* Builds now the tables that the key would earn by verifying again and again. The context keeps
 * them, and may drop the key's once it is idle. TAUEC_ERR_TABLE_BUDGET if that one does not fit. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_precompute(tauec_ctx *ctx,
                                                              const tauec_pubkey *key);

/* Private keys. Each holds its public half too. */

/* Draws a key uniformly from [1, n - 1]. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_generate(tauec_ctx *ctx, tauec_seckey **key,
                                                            const tauec_curve *curve);

/* Reads a big-endian number of any length. It must lie in [1, n - 1]: TAUEC_ERR_KEY_RANGE. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_from_bytes(tauec_ctx *ctx, tauec_seckey **key,
                                                              const tauec_curve *curve,
                                                              const uint8_t *in, size_t in_len);

/* Writes tauec_curve_scalar_bytes bytes, big-endian. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_to_bytes(uint8_t *out, size_t *out_len,
                                                            const tauec_seckey *key);

/* As for public keys. If `pkey` has a public half, it must match: TAUEC_ERR_KEY_MISMATCH. The key
 * passes through OpenSSL's own code, whose timing is OpenSSL's. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_from_evp(tauec_ctx *ctx, tauec_seckey **key,
                                                            const EVP_PKEY *pkey);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_to_evp(tauec_ctx *ctx, EVP_PKEY **pkey,
                                                          const tauec_seckey *key);

/* The public half, which lives as long as the key and is not freed separately. */
TAUEC_API const tauec_pubkey *tauec_seckey_public(const tauec_seckey *key);

TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_dup(tauec_seckey **copy,
                                                       const tauec_seckey *key);
TAUEC_API bool tauec_seckey_equal(const tauec_seckey *a, const tauec_seckey *b);
TAUEC_API const tauec_curve *tauec_seckey_curve(const tauec_seckey *key);
TAUEC_API void tauec_seckey_free(tauec_seckey *key);

TAUEC_END_DECLS

#endif
