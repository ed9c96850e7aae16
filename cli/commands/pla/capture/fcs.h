/* Ethernet's frame check sequence. */
#ifndef TAUEC_CLI_PLA_FCS_H
#define TAUEC_CLI_PLA_FCS_H

#include "commands/pla/capture/frame.h"

/* `changed` is an IPv6 frame with another packet and the same trailer. If that ends in an FCS, this
 * makes it as right, or as wrong, as it was in the original. It serves one thread. */
void cli_fcs_update(uint8_t *changed, size_t len, const cli_frame *original);

#endif
