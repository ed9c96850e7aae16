/* Packet Level Authentication: every IPv6 packet carries its sender's ICNR certificate and a
 * signature, which any hop that trusts the authority can check. docs/pla.md has the wire format.
 *
 * Nothing here does I/O or reads a clock. A packet starts at its IPv6 header and ends with its
 * payload. `now` counts nanoseconds since 1970, and a validity period counts seconds. */
#ifndef TAUEC_PLA_H
#define TAUEC_PLA_H

#include <tauec/icnr.h>

TAUEC_BEGIN_DECLS

#define TAUEC_PLA_SECOND UINT64_C(1000000000)
#define TAUEC_PLA_MAX_PACKET_BYTES (40 + 65535)

/* The Hop-by-Hop option's type, unless another from the range is set. */
#define TAUEC_PLA_OPTION_TYPE 0x1e
#define TAUEC_PLA_MIN_OPTION_TYPE 0x02
#define TAUEC_PLA_MAX_OPTION_TYPE 0x1f

/* Identities: the `id` of a certificate for packets */

#define TAUEC_PLA_ADDRESS_BYTES 16
#define TAUEC_PLA_IDENTITY_BYTES 28
#define TAUEC_PLA_MAX_VALIDITY UINT64_C(0xffffffffff)

/* The identity that may send from `address` in the seconds not_before to not_after, both included.
 * TAUEC_ERR_ARGUMENT unless not_before <= not_after <= TAUEC_PLA_MAX_VALIDITY. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_pla_identity_encode(
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES], const uint8_t address[TAUEC_PLA_ADDRESS_BYTES],
    uint64_t not_before, uint64_t not_after);

/* The reverse. Returns false, and writes nothing, if `id` is any other identity. */
TAUEC_API TAUEC_MUST_USE bool tauec_pla_identity_decode(uint8_t address[TAUEC_PLA_ADDRESS_BYTES],
                                                        uint64_t *not_before, uint64_t *not_after,
                                                        const uint8_t *id, size_t id_len);

TAUEC_END_DECLS

#endif
