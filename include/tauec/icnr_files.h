/* The three things that ICNR's parties send each other, and their encodings.
 *
 * Encoders write DER or PEM; the PEM is text with no terminating zero. Decoders take either. They
 * refuse anything but exact DER, and validate every point; a request's proof is checked when it is
 * answered. Pointers that accessors return live as long as their object. */
#ifndef TAUEC_ICNR_FILES_H
#define TAUEC_ICNR_FILES_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

typedef struct tauec_icnr_request tauec_icnr_request;   /* requester to authority */
typedef struct tauec_icnr_response tauec_icnr_response; /* authority to requester */
typedef struct tauec_icnr_cert tauec_icnr_cert;         /* signer to verifier */

typedef enum {
    TAUEC_ENCODING_DER = 1,
    TAUEC_ENCODING_PEM = 2
} tauec_encoding;

/* TAUEC ICNR REQUEST */

TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_request_decode(tauec_ctx *ctx,
                                                                tauec_icnr_request **request,
                                                                const uint8_t *in, size_t in_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_request_encode(uint8_t *out, size_t *out_len,
                                                                const tauec_icnr_request *request,
                                                                tauec_encoding encoding);

/* The blinded point R, which is the public half of the requester's secret. */
TAUEC_API const tauec_pubkey *tauec_icnr_request_key(const tauec_icnr_request *request);
TAUEC_API void tauec_icnr_request_free(tauec_icnr_request *request);

/* TAUEC ICNR RESPONSE */

TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_response_decode(tauec_ctx *ctx,
                                                                 tauec_icnr_response **response,
                                                                 const uint8_t *in, size_t in_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_response_encode(
    uint8_t *out, size_t *out_len, const tauec_icnr_response *response, tauec_encoding encoding);
TAUEC_API const tauec_icnr_cert *tauec_icnr_response_cert(const tauec_icnr_response *response);
TAUEC_API void tauec_icnr_response_free(tauec_icnr_response *response);

/* TAUEC ICNR CERTIFICATE */

TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_cert_decode(tauec_ctx *ctx, tauec_icnr_cert **cert,
                                                             const uint8_t *in, size_t in_len);
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_cert_encode(uint8_t *out, size_t *out_len,
                                                             const tauec_icnr_cert *cert,
                                                             tauec_encoding encoding);

/* The authority that the certificate names. It is there for the signer. A verifier must not
 * trust it: anyone can issue a certificate under a key of their own. */
TAUEC_API const tauec_pubkey *tauec_icnr_cert_issuer(const tauec_icnr_cert *cert);

/* TAUEC_ERR_CERT_AUTHORITY unless the certificate names this key. It authenticates nothing. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_icnr_cert_check_issuer(const tauec_icnr_cert *cert,
                                                                   const tauec_pubkey *trusted);

TAUEC_API const uint8_t *tauec_icnr_cert_id(const tauec_icnr_cert *cert, size_t *len);
TAUEC_API const uint8_t *tauec_icnr_cert_compact(const tauec_icnr_cert *cert, size_t *len);
TAUEC_API void tauec_icnr_cert_free(tauec_icnr_cert *cert);

TAUEC_END_DECLS

#endif
