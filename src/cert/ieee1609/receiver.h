/* The inside of a receiver. */
#ifndef TAUEC_CERT_IEEE1609_RECEIVER_H
#define TAUEC_CERT_IEEE1609_RECEIVER_H

#include "cert/ieee1609/chain.h"
#include "cert/ieee1609/revocation.h"

/* How many messages are verified together. It also bounds the entries that are pending. */
#define TAUEC_DOT2_BURST 256

/* A message whose signature is in the batch. */
typedef struct {
    tauec_ieee1609_verdict *verdict;
    tauec_dot2_entry *signer;
    size_t slot;
} tauec_dot2_job;

struct tauec_ieee1609_receiver {
    tauec_dot2_hashing hashing;
    tauec_dot2_store store;
    tauec_dot2_revocations revoked;
    tauec_dot2_array held; /* of the entries that the last verdicts point into */

    tauec_batch *batch;
    tauec_dot2_job jobs[TAUEC_DOT2_BURST];
    size_t job_count;
    tauec_status signatures[2 * TAUEC_DOT2_BURST]; /* a message's, and its certificate's */
};

/* Lets go of what the last verdicts point into. */
void tauec_dot2_release_verdicts(tauec_ieee1609_receiver *receiver);

/* Enters a certificate, and does the checks of tauec_ieee1609_extract. The entry then has a key,
 * and lasts until the store is swept. */
TAUEC_MUST_USE tauec_status tauec_dot2_resolve(tauec_ieee1609_receiver *receiver,
                                               tauec_dot2_entry **entry, uint8_t *fault,
                                               const tauec_ieee1609_cert *cert);

#endif
