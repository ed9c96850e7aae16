#include "pla/ipv6.h"

#include "api/call.h"
#include "pla/bytes.h"

/* Values of Next Header. */
enum {
    HOP_BY_HOP = 0,
    ROUTING = 43,
    FRAGMENT = 44,
    AUTHENTICATION = 51,
    DESTINATION = 60
};

enum {
    PAD1 = 0,
    PADN = 1,
    NO_OPTION = 256, /* a type that finds nothing */
    OPTION_MAY_CHANGE = 0x20,
    PREFIX_BYTES = 2, /* an option and a header of options both start with a type and a length */
    UNIT = 8,         /* extension headers come in these */
    MAX_HEADER_BYTES = 256 * UNIT
};

static bool is_extension(uint8_t protocol)
{
    return protocol == HOP_BY_HOP || protocol == FRAGMENT || protocol == AUTHENTICATION ||
           protocol == DESTINATION;
}

static size_t extension_len(uint8_t protocol, const uint8_t *header)
{
    if (protocol == FRAGMENT)
        return UNIT;
    return protocol == AUTHENTICATION ? 4 * (header[1] + 2U) : UNIT * (header[1] + 1U);
}

static bool parse_options(tauec_ipv6_layout *layout, uint8_t *covered, const uint8_t *packet,
                          size_t at, size_t end, unsigned sought)
{
    while (at < end) {
        const uint8_t type = packet[at++];

        if (type == PAD1)
            continue;
        if (at == end || packet[at] >= end - at)
            return false;

        const size_t len = packet[at++];

        if (type == sought) {
            if (layout->option_at != 0)
                return false;
            layout->option_at = at;
            layout->option_len = len;
        }
        if ((type & OPTION_MAY_CHANGE) && covered != NULL)
            memset(covered + at, 0, len);
        at += len;
    }
    return true;
}

/* The traffic class, the flow label and the hop limit may change. */
static void cover_fixed_header(uint8_t *covered)
{
    tauec_pla_store(covered, 4, UINT32_C(6) << 28);
    covered[TAUEC_IPV6_HOP_LIMIT] = 0;
}

tauec_status tauec_ipv6_parse(tauec_ipv6_layout *layout, uint8_t *covered, const uint8_t *packet,
                              size_t len, unsigned option_type)
{
    if (!tauec_ipv6_has_header(packet, len) ||
        tauec_pla_load(packet + TAUEC_IPV6_PAYLOAD_LENGTH, 2) != len - TAUEC_IPV6_HEADER_BYTES)
        return TAUEC_ERR_PACKET_MALFORMED;
    if (covered != NULL)
        cover_fixed_header(memmove(covered, packet, len));
    *layout = (tauec_ipv6_layout){.protocol = packet[TAUEC_IPV6_NEXT_HEADER],
                                  .protocol_at = TAUEC_IPV6_HEADER_BYTES};

    /* Only the first fragment has headers after its Fragment header. */
    for (bool more = true; more && is_extension(layout->protocol);) {
        const uint8_t protocol = layout->protocol;
        const size_t at = layout->protocol_at;

        if (len - at < UNIT || (protocol == HOP_BY_HOP && at != TAUEC_IPV6_HEADER_BYTES))
            return TAUEC_ERR_PACKET_MALFORMED;

        const size_t end = at + extension_len(protocol, packet + at);

        if (end > len)
            return TAUEC_ERR_PACKET_MALFORMED;
        if (protocol == FRAGMENT) {
            layout->fragment = true;
            more = tauec_pla_load(packet + at + 2, 2) >> 3 == 0;
        } else if (protocol != AUTHENTICATION &&
                   !parse_options(layout, covered, packet, at + PREFIX_BYTES, end,
                                  protocol == HOP_BY_HOP ? option_type : NO_OPTION)) {
            return TAUEC_ERR_PACKET_MALFORMED;
        }
        layout->protocol = packet[at];
        layout->protocol_at = end;
    }
    return layout->protocol == ROUTING ? TAUEC_ERR_PACKET_ROUTING_HEADER : TAUEC_OK;
}

/* The length of the Hop-by-Hop header, or 0. */
static size_t hop_by_hop_len(const uint8_t *packet)
{
    if (packet[TAUEC_IPV6_NEXT_HEADER] != HOP_BY_HOP)
        return 0;
    return extension_len(HOP_BY_HOP, packet + TAUEC_IPV6_HEADER_BYTES);
}

/* Whole units are added, so that the options already there keep their alignment. */
static size_t added_len(bool has_header, size_t data_len)
{
    size_t needed = (has_header ? 0 : PREFIX_BYTES) + PREFIX_BYTES + data_len;

    return (needed + UNIT - 1) / UNIT * UNIT;
}

size_t tauec_ipv6_most_added(size_t data_len)
{
    return added_len(false, data_len);
}

size_t tauec_ipv6_grown_len(const uint8_t *packet, size_t len, size_t data_len)
{
    const size_t header_len = hop_by_hop_len(packet), added = added_len(header_len > 0, data_len);

    if (header_len + added > MAX_HEADER_BYTES || len + added > TAUEC_PLA_MAX_PACKET_BYTES)
        return 0;
    return len + added;
}

static void pad(uint8_t *out, size_t len)
{
    memset(out, PAD1, len);
    if (len >= PREFIX_BYTES) {
        out[0] = PADN;
        out[1] = (uint8_t)(len - PREFIX_BYTES);
    }
}

/* The order is padding, the new option, the old options. Padding after the new option could meet
 * old padding, and Linux drops a packet with more than seven bytes of it in a row. */
void tauec_ipv6_add_option(uint8_t *out, const uint8_t *packet, size_t len, uint8_t type,
                           const uint8_t *data, size_t data_len)
{
    const size_t header_len = hop_by_hop_len(packet), added = added_len(header_len > 0, data_len);
    const size_t cut = TAUEC_IPV6_HEADER_BYTES + (header_len > 0 ? PREFIX_BYTES : 0);
    uint8_t *header = out + TAUEC_IPV6_HEADER_BYTES, *padding = header + PREFIX_BYTES;
    uint8_t *option = out + cut + added - data_len - PREFIX_BYTES;

    memmove(out + cut + added, packet + cut, len - cut);
    memmove(out, packet, cut);
    tauec_pla_store(out + TAUEC_IPV6_PAYLOAD_LENGTH, 2, len + added - TAUEC_IPV6_HEADER_BYTES);
    if (header_len == 0) {
        header[0] = out[TAUEC_IPV6_NEXT_HEADER];
        out[TAUEC_IPV6_NEXT_HEADER] = HOP_BY_HOP;
    }
    header[1] = (uint8_t)((header_len + added) / UNIT - 1);
    pad(padding, (size_t)(option - padding));
    option[0] = type;
    option[1] = (uint8_t)data_len;
    memcpy(option + PREFIX_BYTES, data, data_len);
}
