/* IPv6 headers (RFC 8200): reading their chain, and adding a Hop-by-Hop option. */
#ifndef TAUEC_PLA_IPV6_H
#define TAUEC_PLA_IPV6_H

#include <tauec/pla.h>

/* Offsets in the fixed header. */
enum {
    TAUEC_IPV6_PAYLOAD_LENGTH = 4,
    TAUEC_IPV6_NEXT_HEADER = 6,
    TAUEC_IPV6_HOP_LIMIT = 7,
    TAUEC_IPV6_SOURCE = 8,
    TAUEC_IPV6_DESTINATION = 24,
    TAUEC_IPV6_HEADER_BYTES = 40
};

typedef struct {
    size_t option_at, option_len; /* of the data of the option that was sought; 0 if absent */
    bool fragment;
    uint8_t protocol;   /* what follows the extension headers */
    size_t protocol_at; /* and where */
} tauec_ipv6_layout;

/* Whether there is a whole fixed header of version 6. */
static inline bool tauec_ipv6_has_header(const uint8_t *packet, size_t len)
{
    return len >= TAUEC_IPV6_HEADER_BYTES && packet[0] >> 4 == 6;
}

/* Walks the extension headers, seeking a Hop-by-Hop option that must not occur twice. Refuses with
 * TAUEC_ERR_PACKET_MALFORMED or _ROUTING_HEADER.
 *
 * `covered` is NULL or has room for TAUEC_PLA_MAX_PACKET_BYTES or for len, and may be `packet`. It
 * gets the packet with zeros for all that routers may change (RFC 4302, 3.3.3.1.2). */
TAUEC_MUST_USE tauec_status tauec_ipv6_parse(tauec_ipv6_layout *layout, uint8_t *covered,
                                             const uint8_t *packet, size_t len,
                                             unsigned option_type);

/* The most that an option with this much data adds to a packet. */
size_t tauec_ipv6_most_added(size_t data_len);

/* The length of a well-formed packet once it has the option, or 0 if IPv6 has no room for it. */
size_t tauec_ipv6_grown_len(const uint8_t *packet, size_t len, size_t data_len);

/* Writes that packet. `out` may be `packet`. */
void tauec_ipv6_add_option(uint8_t *out, const uint8_t *packet, size_t len, uint8_t type,
                           const uint8_t *data, size_t data_len);

#endif
