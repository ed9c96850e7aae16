/* Carrying a burst of packets from the TUN device to the raw socket, and signing them on the way.
 */
#ifndef TAUEC_CLI_PLA_RELAY_H
#define TAUEC_CLI_PLA_RELAY_H

#include <tauec/pla.h>

#include "commands/pla/tally.h"
#include "commands/pla/tunnel/path.h"

typedef struct cli_relay cli_relay;

/* Fails the command if it cannot. */
cli_relay *cli_relay_new(const cli_path *path, cli_pla_tally *tally);
void cli_relay_free(cli_relay *relay);

/* Takes only the packets that already wait, so bursts grow with the load and a lone packet is not
 * held back. Returns 0, or the errno of a send that failed for more than a full link. */
int cli_relay_burst(cli_relay *relay, tauec_pla_signer *signer);

#endif
