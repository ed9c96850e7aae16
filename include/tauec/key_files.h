/* Keys in the files that OpenSSL reads and writes, in DER or PEM.
 *
 * Every curve works, also where OpenSSL was built without binary curves. Copies of a private key or
 * a passphrase are wiped; the caller wipes its own buffers. ASN.1 and base64 are libcrypto's work,
 * and are not constant-time. */
#ifndef TAUEC_KEY_FILES_H
#define TAUEC_KEY_FILES_H

#include <tauec/icnr_files.h>
#include <tauec/key.h>

TAUEC_BEGIN_DECLS

/* The decoders refuse longer input without looking at it: TAUEC_ERR_KEY_FILE_SIZE. */
#define TAUEC_MAX_KEY_FILE_BYTES 65536

/* A buffer of this size holds whatever the encoders write. */
#define TAUEC_MAX_ENCODED_KEY_BYTES 1024

/* Reads PKCS #8 or SEC 1, plain or encrypted, or the first key of PKCS #12. The curve is named, or
 * has explicit parameters that equal a named curve's. PEM may have any line ends, a byte-order
 * mark, and other text or blocks around it; the first private key counts. The key is validated as
 * in key.h, and a stored public half must match it. Bad input adds nothing to OpenSSL's error
 * queue.
 *
 * `passphrase` is NULL if there is none, and is ignored for a plain key. PKCS #12 always needs one,
 * which may be empty. An encrypted file states its own cost of key derivation, so give no
 * passphrase for a file from a stranger. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_decode(tauec_ctx *ctx, tauec_seckey **key,
                                                          const uint8_t *in, size_t in_len,
                                                          const char *passphrase,
                                                          size_t passphrase_len);

/* The same for SubjectPublicKeyInfo. It also takes the public half of a plain private key, and the
 * key of an X.509 certificate, which it does not verify. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_decode(tauec_ctx *ctx, tauec_pubkey **key,
                                                          const uint8_t *in, size_t in_len);

/* Writes PKCS #8; PEM is text with no terminating zero. Unless `passphrase` is NULL, the key is
 * encrypted with AES-256-CBC and 600,000 rounds of PBKDF2-HMAC-SHA-256. An empty passphrase gives
 * TAUEC_ERR_ARGUMENT. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_seckey_encode(tauec_ctx *ctx, uint8_t *out,
                                                          size_t *out_len, const tauec_seckey *key,
                                                          tauec_encoding encoding,
                                                          const char *passphrase,
                                                          size_t passphrase_len);

/* Writes SubjectPublicKeyInfo. Both encoders name the curve by its OID. The two Oakley curves have
 * none, and get explicit parameters. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pubkey_encode(tauec_ctx *ctx, uint8_t *out,
                                                          size_t *out_len, const tauec_pubkey *key,
                                                          tauec_point_form form,
                                                          tauec_encoding encoding);

TAUEC_END_DECLS

#endif
