/* Finding the IPv6 packet in a captured frame. */
#ifndef TAUEC_CLI_PLA_LINK_H
#define TAUEC_CLI_PLA_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cli_link cli_link;

/* Takes libpcap's DLT_ value or a file's LINKTYPE_ value. NULL if the link is not supported. */
const cli_link *cli_link_find(int type);

uint32_t cli_link_file_type(const cli_link *link);
bool cli_link_is_ethernet(const cli_link *link);

/* What the header of an IPv6 frame says of its interface and direction, as a number of this many
 * bits. Only what the capturing host wrote counts: addresses and tags are the sender's choice. */
#define CLI_LINK_INTERFACE_BITS 33
uint64_t cli_link_interface(const cli_link *link, const uint8_t *frame);

/* Returns false if the frame is not IPv6. Otherwise it gives the packet's place, without any
 * padding or checksum that follows it. The packet may be cut short or malformed. */
bool cli_link_locate(const cli_link *link, size_t *at, size_t *len, const uint8_t *frame,
                     size_t frame_len);

#endif
