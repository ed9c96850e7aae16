#include "commands/pla/capture/link.h"

#include <pcap/dlt.h>

#define NO_ETHERTYPE SIZE_MAX

enum {
    TYPE_IPV6 = 0x86dd,
    TAG_BYTES = 4,
    IPV6_HEADER_BYTES = 40,
    NO_NEXT_HEADER = 59
};

struct cli_link {
    int type;
    size_t header_len, ethertype_at;
};

static const cli_link links[] = {
    {DLT_EN10MB, 14, 12},        {DLT_LINUX_SLL, 16, 14},     {DLT_LINUX_SLL2, 20, 0},
    {DLT_RAW, 0, NO_ETHERTYPE},  {DLT_IPV4, 0, NO_ETHERTYPE}, {DLT_IPV6, 0, NO_ETHERTYPE},
    {DLT_NULL, 4, NO_ETHERTYPE}, {DLT_LOOP, 4, NO_ETHERTYPE},
};

const cli_link *cli_link_find(int type)
{
    for (size_t i = 0; i < sizeof(links) / sizeof(*links); i++) {
        if (links[i].type == type)
            return &links[i];
    }
    return NULL;
}

static unsigned load16(const uint8_t *data)
{
    return (unsigned)data[0] << 8 | data[1];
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
    if (link->ethertype_at == NO_ETHERTYPE)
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
