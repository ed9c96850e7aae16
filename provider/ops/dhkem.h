/* HPKE's key encapsulation, DHKEM (RFC 9180, 4.1 and 7.1), on our own keys. */
#ifndef TAUEC_PROVIDER_OPS_DHKEM_H
#define TAUEC_PROVIDER_OPS_DHKEM_H

#include "api/hpke.h"
#include "keymgmt/key.h"

/* DeriveKeyPair: fills a key that has only its curve, which has a suite. Secret: ikm. */
bool prov_dhkem_derive_key(prov_key *key, const uint8_t *ikm, size_t ikm_len);

/* Writes the suite's secret_len bytes. The sending side holds the private halves of `ephemeral` and
 * `sender`, and the other side that of `recipient`. `sender` is NULL unless it authenticates. */
bool prov_dhkem_secret(uint8_t *secret, const prov_key *ephemeral, const prov_key *recipient,
                       const prov_key *sender, bool sending);

#endif
