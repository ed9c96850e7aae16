/* The inside of an ECQV certificate. */
#ifndef TAUEC_CERT_ECQV_CERT_H
#define TAUEC_CERT_ECQV_CERT_H

#include <tauec/ecqv.h>

#include "api/secret_batch.h"
#include "api/verify_item.h"
#include "protocol/ecqv.h"

/* Makes a certificate from its encoded point and its hash. */
TAUEC_MUST_USE tauec_status tauec_ecqv_cert_from_digest(tauec_ctx *ctx, tauec_ecqv_cert **cert,
                                                        const tauec_curve *curve, tauec_span point,
                                                        tauec_span digest,
                                                        tauec_ecqv_truncation truncation);

/* Sets the item's key to eP + W, from arguments that came from the library's caller. */
TAUEC_MUST_USE tauec_status tauec_ecqv_item_set_key(tauec_verify_item *item,
                                                    const tauec_authority *authority,
                                                    const tauec_ecqv_cert *cert);

/* Adds the job of issuing to a batch that has been opened, or returns why not. `end`, if given, is
 * called with the job's status once `arg` is no longer needed. */
typedef void tauec_ecqv_issue_end(void *arg, tauec_status status);

TAUEC_MUST_USE tauec_status tauec_ecqv_add_issue(tauec_secret_batch *batch, uint8_t *r,
                                                 size_t *r_len, const tauec_seckey *authority_key,
                                                 const tauec_pubkey *request,
                                                 tauec_ecqv_encoder *encode,
                                                 tauec_ecqv_issue_end *end, void *arg);

#endif
