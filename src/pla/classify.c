/* The ICMPv6 messages that a network needs, and that come from nodes which cannot sign. */
#include "pla/bytes.h"
#include "pla/ipv6.h"

#define ICMPV6 58
#define ICMPV6_HEADER_BYTES 8
#define MAX_ERROR_BYTES 1280 /* RFC 4443, 2.4 */
#define ROUTER_ALERT 5       /* a Hop-by-Hop option, whose value 0 announces MLD (RFC 2711) */

/* Types, from RFC 4443, 2710, 4861 and 3810. */
enum {
    FIRST_INFORMATIONAL = 128,
    MLD_QUERY = 130,
    MLD_DONE = 132,
    ROUTER_SOLICITATION = 133,
    REDIRECT = 137,
    MLD_REPORT_V2 = 143
};

static bool is_multicast(const uint8_t *address)
{
    return address[0] == 0xff;
}

/* In fe80::/10, or multicast with the link's scope. */
static bool is_link_local(const uint8_t *address)
{
    if (is_multicast(address))
        return (address[1] & 0x0f) == 2;
    return address[0] == 0xfe && (address[1] & 0xc0) == 0x80;
}

/* Only a hop limit of 255 shows that no router came between. Neighbours may use their global
 * addresses, but no wider group: a multicast router forwards to those whatever the source. */
static bool is_neighbour_discovery(const uint8_t *packet, uint8_t type, bool local)
{
    const uint8_t *destination = packet + TAUEC_IPV6_DESTINATION;

    if (type < ROUTER_SOLICITATION || type > REDIRECT || packet[TAUEC_IPV6_HOP_LIMIT] != 255)
        return false;
    return is_link_local(destination) ||
           (!is_multicast(destination) && (local || is_link_local(packet + TAUEC_IPV6_SOURCE)));
}

/* MLD does go to wider groups, and a router may just have lowered the hop limit to 1. It is the
 * Router Alert that keeps it from being forwarded. */
static bool is_mld(const uint8_t *packet, uint8_t type, const tauec_ipv6_layout *alert)
{
    return ((type >= MLD_QUERY && type <= MLD_DONE) || type == MLD_REPORT_V2) &&
           packet[TAUEC_IPV6_HOP_LIMIT] == 1 && alert->option_len == 2 &&
           tauec_pla_load(packet + alert->option_at, 2) == 0 &&
           (is_link_local(packet + TAUEC_IPV6_SOURCE) ||
            is_link_local(packet + TAUEC_IPV6_DESTINATION));
}

tauec_pla_traffic tauec_pla_classify(const uint8_t *packet, size_t packet_len, bool local)
{
    tauec_ipv6_layout layout;

    if (tauec_ipv6_parse(&layout, NULL, packet, packet_len, ROUTER_ALERT) != TAUEC_OK ||
        layout.fragment || layout.protocol != ICMPV6 ||
        packet_len - layout.protocol_at < ICMPV6_HEADER_BYTES)
        return TAUEC_PLA_ORDINARY;

    const uint8_t type = packet[layout.protocol_at];

    if (type < FIRST_INFORMATIONAL && packet_len <= MAX_ERROR_BYTES)
        return TAUEC_PLA_ICMP_ERROR;
    if (is_neighbour_discovery(packet, type, local) || is_mld(packet, type, &layout))
        return TAUEC_PLA_LINK_CONTROL;
    return TAUEC_PLA_ORDINARY;
}
