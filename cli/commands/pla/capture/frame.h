/* One frame of a capture. */
#ifndef TAUEC_CLI_PLA_FRAME_H
#define TAUEC_CLI_PLA_FRAME_H

#include <tauec/pla.h>

#include "commands/pla/capture/link.h"

/* The longest frame that libpcap and Wireshark read. */
#define CLI_MAX_FRAME_BYTES 262144

/* Ethernet's frame check sequence. */
#define CLI_FCS_BYTES 4

typedef struct {
    const uint8_t *data;
    size_t len, uncaptured_len;
    uint64_t time; /* in nanoseconds since 1970; CLI_NO_TIME if pcap cannot represent it */
    int link_type;
    bool has_fcs;       /* according to the capture */
    uint64_t interface; /* a number for where, and in which direction, it was seen */

    const cli_link *link;
    bool ipv6;
    size_t packet_at, packet_len; /* if it is */
} cli_frame;

#define CLI_NO_TIME UINT64_MAX

static inline uint64_t cli_frame_time(uint64_t seconds, uint64_t nanoseconds)
{
    return seconds <= UINT32_MAX && nanoseconds / TAUEC_PLA_SECOND <= UINT32_MAX - seconds
               ? seconds * TAUEC_PLA_SECOND + nanoseconds
               : CLI_NO_TIME;
}

#endif
