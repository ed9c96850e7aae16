/* What certificates allow (IEEE 1609.2, 5.1.2 and 5.2.3). Signing, issuing and receiving share
 * these rules. No signature is checked here. */
#ifndef TAUEC_CERT_IEEE1609_RULES_H
#define TAUEC_CERT_IEEE1609_RULES_H

#include "cert/ieee1609/types.h"

/* Whether the hash and the signature's curve, which no signature covers, are those of the key. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_algorithms(const tauec_curve *curve, size_t hash_bytes,
                                                        const tauec_ieee1609_signature *signature);

/* Whether a message is signed for an application, and its header agrees with itself. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_message(const tauec_ieee1609_message *message);

/* Whether the signer could sign this header. It gives the permission that says so. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_signer(const tauec_ieee1609_cert *signer,
                                                    tauec_ieee1609_permission *permission,
                                                    const tauec_ieee1609_header *header);

/* Whether the issuer may issue at all, and the certificate's period and whatever it may grant lie
 * inside the issuer's. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_link(const tauec_ieee1609_cert *issuer,
                                                  const tauec_ieee1609_cert *cert);

/* Whether an authority may grant all of a signer's permissions through a chain of this length.
 *
 * Lengths are judged on the chain as it is. Real roots issue authorities that claim lengths which
 * the root does not allow, and which their chains never have. */
TAUEC_MUST_USE tauec_status tauec_dot2_check_grants(const tauec_ieee1609_cert *authority,
                                                    const tauec_ieee1609_cert *signer,
                                                    unsigned length);

#endif
