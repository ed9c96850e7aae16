#include "commands/pla/capture/link.h"

#include <pcap/dlt.h>

#define ABSENT SIZE_MAX

enum {
    TYPE_IPV6 = 0x86dd,
    TAG_BYTES = 4,
    IPV6_HEADER_BYTES = 40,
    NO_NEXT_HEADER = 59,
    LINUX_OUTGOING = 4 /* a packet type */
};

struct cli_link {
    int dlt, file_type; /* libpcap's number for it, and the one in files */
    size_t header_len, ethertype_at;
    size_t interface_at, packet_type_at; /* in Linux's cooked headers */
};

static const cli_link links[] = {
    {DLT_EN10MB, 1, 14, 12, ABSENT, ABSENT},    {DLT_LINUX_SLL, 113, 16, 14, ABSENT, 1},
    {DLT_LINUX_SLL2, 276, 20, 0, 4, 10},        {DLT_RAW, 101, 0, ABSENT, ABSENT, ABSENT},
    {DLT_IPV4, 228, 0, ABSENT, ABSENT, ABSENT}, {DLT_IPV6, 229, 0, ABSENT, ABSENT, ABSENT},
    {DLT_NULL, 0, 4, ABSENT, ABSENT, ABSENT},   {DLT_LOOP, 108, 4, ABSENT, ABSENT, ABSENT},
};

const cli_link *cli_link_find(int type)
{
    for (size_t i = 0; i < sizeof(links) / sizeof(*links); i++) {
        if (links[i].dlt == type || links[i].file_type == type)
            return &links[i];
    }
    return NULL;
}

uint32_t cli_link_file_type(const cli_link *link)
{
    return (uint32_t)link->file_type;
}

bool cli_link_is_ethernet(const cli_link *link)
{
    return link->dlt == DLT_EN10MB;
}

static unsigned load16(const uint8_t *data)
{
    return (unsigned)data[0] << 8 | data[1];
}

uint64_t cli_link_interface(const cli_link *link, const uint8_t *frame)
{
    const bool outgoing =
        link->packet_type_at != ABSENT && frame[link->packet_type_at] == LINUX_OUTGOING;
    uint64_t index = 0;

    if (link->interface_at != ABSENT)
        index = load16(frame + link->interface_at) << 16 | load16(frame + link->interface_at + 2);
    return index << 1 | outgoing;
}

/* 802.1Q, 802.1ad, and the type that stacked tags had before that. */
static bool is_vlan_tag(unsigned ethertype)
{
    return ethertype == 0x8100 || ethertype == 0x88a8 || ethertype == 0x9100;
}

static bool skip_header(const cli_link *link, size_t *at, const uint8_t *frame, size_t len)
{
    *at = link->header_len;
    if (len < *at)
        return false;
    if (link->ethertype_at == ABSENT)
        return len > *at && frame[*at] >> 4 == 6;

    unsigned ethertype = load16(frame + link->ethertype_at);

    for (; is_vlan_tag(ethertype) && len - *at >= TAG_BYTES; *at += TAG_BYTES)
        ethertype = load16(frame + *at + 2);
    return ethertype == TYPE_IPV6;
}

bool cli_link_locate(const cli_link *link, size_t *at, size_t *len, const uint8_t *frame,
                     size_t frame_len)
{
    if (!skip_header(link, at, frame, frame_len))
        return false;
    *len = frame_len - *at;
    if (*len >= IPV6_HEADER_BYTES) {
        const size_t payload_len = load16(frame + *at + 4);

        /* Segmentation offload can leave the length at zero. The rest of the frame is then payload,
         * and not padding. */
        const bool unstated = payload_len == 0 && frame[*at + 6] != NO_NEXT_HEADER;

        if (!unstated && IPV6_HEADER_BYTES + payload_len < *len)
            *len = IPV6_HEADER_BYTES + payload_len;
    }
    return true;
}
