/* The implicit certificates of IEEE 1609.2, of which only the head and the point are parsed. */
#ifndef TAUEC_CLI_CERT_IEEE1609_H
#define TAUEC_CLI_CERT_IEEE1609_H

#include "commands/cert/bare.h"
#include "library.h"

/* Whether the bytes start as such a certificate does, and are long enough. */
bool cli_is_ieee1609(const cli_bytes *bytes);

/* Reads the certificate, and refuses it unless it names --issuer-cert. */
tauec_status cli_ieee1609_read(const cli_args *args, tauec_ecqv_cert **cert,
                               const tauec_curve *curve, const cli_bare *file);

/* Prints the certificate's HashedId8, by which messages name it, after `lead`. */
void cli_ieee1609_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve);

void cli_ieee1609_show(const cli_args *args, const cli_bare *file);

#endif
