/* The inside of requests, certificates and responses. */
#ifndef TAUEC_CERT_ICNR_FILES_H
#define TAUEC_CERT_ICNR_FILES_H

#include <tauec/icnr.h>

#include "api/verify_item.h"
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

/* Sets the item's key from a certificate and an identity that came from the library's caller, and
 * fills in their context. The hasher is scratch. */
TAUEC_MUST_USE tauec_status tauec_icnr_item_set_key(tauec_verify_item *item, tauec_hasher *hasher,
                                                    tauec_icnr_context *context,
                                                    const tauec_authority *authority,
                                                    tauec_span compact, tauec_span id);

#endif
