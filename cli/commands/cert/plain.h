/* The scheme `ecqv`, whose certificate is an identity and then the compressed point. scheme.h has
 * the functions' contracts. */
#ifndef TAUEC_CLI_CERT_PLAIN_H
#define TAUEC_CLI_CERT_PLAIN_H

#include "commands/cert/bare.h"
#include "library.h"

tauec_status cli_plain_read(const cli_args *args, tauec_ecqv_cert **cert, const tauec_curve *curve,
                            const cli_bare *file);
cli_bytes cli_plain_issue(const cli_args *args, const tauec_seckey *key,
                          const tauec_pubkey *request);
void cli_plain_show(const cli_args *args, const cli_bare *file);
void cli_plain_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve);

#endif
