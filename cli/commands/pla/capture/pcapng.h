/* Reading pcapng (draft-ietf-opsawg-pcapng). libpcap reads it too, but does not tell a frame's
 * interface or whether it has an FCS, and refuses interfaces that differ. */
#ifndef TAUEC_CLI_PLA_PCAPNG_H
#define TAUEC_CLI_PLA_PCAPNG_H

#include <stdio.h>

#include "commands/pla/capture/frame.h"

/* The first four bytes of a file. */
#define CLI_PCAPNG_MAGIC "\x0a\x0d\x0d\x0a"

/* It starts zeroed but for the stream, and must be released. */
typedef struct {
    FILE *stream;
    const char *damage; /* what ended the reading early */

    bool big_endian;
    struct cli_pcapng_interface *interfaces; /* of the current section */
    size_t interface_count;

    uint32_t type; /* of the current block */
    uint8_t *body;
    size_t len, room;
} cli_pcapng;

/* Reads as far as the first interface, and sets the frame's link_type and has_fcs from it.
 * Otherwise it sets the damage and returns false. */
bool cli_pcapng_start(cli_pcapng *file, cli_frame *frame);

/* Sets all of the next frame that comes before `link`. Its data lasts until the next call. False at
 * the end, and at damage. */
bool cli_pcapng_next(cli_pcapng *file, cli_frame *frame);

void cli_pcapng_release(cli_pcapng *file);

#endif
