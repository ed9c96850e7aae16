/* Reading a list of revoked certificates: any number of certificates and responses, in PEM. */
#ifndef TAUEC_CLI_PLA_REVOKED_H
#define TAUEC_CLI_PLA_REVOKED_H

#include "commands/pla/snapshot.h"

/* Appends the compact certificate of each. Fails the command unless it can use every entry. */
void cli_pla_read_revoked(cli_snapshot *snapshot, const char *path);

#endif
