/* Revoked certificates: by their hashes, and by their devices' linkage seeds (IEEE 1609.2, 5.1.3).
 */
#ifndef TAUEC_CERT_IEEE1609_REVOCATION_H
#define TAUEC_CERT_IEEE1609_REVOCATION_H

#include "cert/ieee1609/array.h"
#include "cert/ieee1609/store.h"

/* Linkage values, or ids padded to their length. */
typedef struct {
    tauec_dot2_array values;
    bool sorted;
} tauec_dot2_set;

/* The linkage values of one period, for the first `devices` of the revoked ones. */
typedef struct {
    uint16_t period;
    size_t devices;
    tauec_dot2_set set;
} tauec_dot2_period;

/* Starts zeroed. Only two periods overlap in practice, so a few are kept, by the period's last
 * bits. */
typedef struct {
    uint64_t edition; /* counts the changes */
    tauec_dot2_set ids;
    tauec_dot2_array devices;
    tauec_dot2_period periods[4];
} tauec_dot2_revocations;

void tauec_dot2_revocations_release(tauec_dot2_revocations *revoked);

TAUEC_MUST_USE tauec_status tauec_dot2_revoke_id(tauec_dot2_revocations *revoked,
                                                 const uint8_t *id);
TAUEC_MUST_USE tauec_status tauec_dot2_revoke_device(tauec_dot2_revocations *revoked,
                                                     const tauec_ieee1609_linkage *device);

/* TAUEC_ERR_CERT_REVOKED if the entry or an issuer of it is. The first certificate of a period
 * costs work for each revoked device, so call this only for an authentic one. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_revocation(tauec_dot2_revocations *revoked,
                                                        tauec_dot2_hashing *h, uint8_t *fault,
                                                        tauec_dot2_entry *entry);

#endif
