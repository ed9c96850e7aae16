/* Finding the IPv6 packet in a captured frame. */
#ifndef TAUEC_CLI_PLA_LINK_H
#define TAUEC_CLI_PLA_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cli_link cli_link;

/* NULL for a DLT_ value that is not supported. */
const cli_link *cli_link_find(int type);

/* Returns false if the frame is not IPv6. Otherwise it gives the packet's place, without any
 * padding or checksum that follows it. The packet may be cut short or malformed. */
bool cli_link_locate(const cli_link *link, size_t *at, size_t *len, const uint8_t *frame,
                     size_t frame_len);

#endif
