/* The ICMPv6 messages that a network needs, and that come from nodes which cannot sign. */
#include "pla/ipv6.h"

#define ICMPV6 58
#define ICMPV6_HEADER_BYTES 8

/* Types, from RFC 4443, 2710, 4861 and 3810. */
enum {
    FIRST_INFORMATIONAL = 128,
    MLD_QUERY = 130,
    MLD_DONE = 132,
    ROUTER_SOLICITATION = 133,
    REDIRECT = 137,
    MLD_REPORT_V2 = 143
};

/* In fe80::/10, or multicast with the link's scope. */
static bool is_link_local(const uint8_t *address)
{
    return (address[0] == 0xfe && (address[1] & 0xc0) == 0x80) ||
           (address[0] == 0xff && (address[1] & 0x0f) == 2);
}

/* The hop limits are those that the receiver insists on. */
static bool is_link_control(uint8_t type, uint8_t hop_limit)
{
    if (type >= ROUTER_SOLICITATION && type <= REDIRECT)
        return hop_limit == 255;
    return ((type >= MLD_QUERY && type <= MLD_DONE) || type == MLD_REPORT_V2) && hop_limit == 1;
}

tauec_pla_traffic tauec_pla_classify(const uint8_t *packet, size_t packet_len, bool local)
{
    tauec_ipv6_layout layout;

    if (tauec_ipv6_parse(&layout, NULL, packet, packet_len, TAUEC_IPV6_NO_OPTION) != TAUEC_OK ||
        layout.fragment || layout.protocol != ICMPV6 ||
        packet_len - layout.protocol_at < ICMPV6_HEADER_BYTES)
        return TAUEC_PLA_ORDINARY;

    const uint8_t type = packet[layout.protocol_at], hop_limit = packet[TAUEC_IPV6_HOP_LIMIT];

    /* Neighbours may use their global addresses. Only 255 shows that no router came between. */
    const bool on_link = is_link_local(packet + TAUEC_IPV6_SOURCE) ||
                         is_link_local(packet + TAUEC_IPV6_DESTINATION) ||
                         (local && hop_limit == 255);

    if (type < FIRST_INFORMATIONAL)
        return TAUEC_PLA_ICMP_ERROR;
    return on_link && is_link_control(type, hop_limit) ? TAUEC_PLA_LINK_CONTROL
                                                       : TAUEC_PLA_ORDINARY;
}
