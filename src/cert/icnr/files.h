/* The inside of requests, certificates and responses. */
#ifndef TAUEC_CERT_ICNR_FILES_H
#define TAUEC_CERT_ICNR_FILES_H

#include "protocol/icnr.h"

struct tauec_icnr_request {
    tauec_compressed_key r;
    uint8_t proof[TAUEC_MAX_SIGNATURE_BYTES];
    size_t proof_len;
};

struct tauec_icnr_cert {
    tauec_compressed_key issuer;
    uint8_t compact[TAUEC_ICNR_MAX_COMPACT_BYTES];
    uint8_t *id; /* its own copy */
    size_t id_len;
};

struct tauec_icnr_response {
    tauec_icnr_cert cert;
    tauec_int s; /* below the order */
};

/* Gives a certificate that has no identity yet a copy of the context's. */
TAUEC_MUST_USE tauec_status tauec_icnr_cert_set_id(tauec_icnr_cert *cert,
                                                   const tauec_icnr_context *context);

#endif
