/* A receiver that has been told of --ca and --issuer-cert. */
#ifndef TAUEC_CLI_COMMANDS_IEEE1609_TRUST_H
#define TAUEC_CLI_COMMANDS_IEEE1609_TRUST_H

#include "commands/ieee1609/files.h"

typedef struct {
    tauec_ieee1609_receiver *receiver;
    cli_cert_file *files; /* the certificates of both options */
    size_t count;
} cli_trust;

/* A --ca that is a key stands for each certificate that has this key, among those files and the
 * `subjects` that the command is about. */
cli_trust cli_trust_open(const cli_args *args, tauec_ieee1609_list subjects);
void cli_trust_close(cli_trust *trust);

/* The file with this id, or NULL. */
const cli_cert_file *cli_trust_find(const cli_trust *trust, const uint8_t *id);

#endif
