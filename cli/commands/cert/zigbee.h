/* The certificates of Zigbee Smart Energy. A file's length tells its suite. */
#ifndef TAUEC_CLI_CERT_ZIGBEE_H
#define TAUEC_CLI_CERT_ZIGBEE_H

#include "commands/cert/bare.h"
#include "library.h"

/* Whether there are as many bytes as a certificate or a response has. */
bool cli_is_zigbee(const cli_bytes *bytes);

/* Each of these fails if no suite fits. */
tauec_zigbee_suite cli_zigbee_suite_of_curve(const tauec_curve *curve);
const tauec_curve *cli_zigbee_own_curve(const tauec_curve *curve);
const tauec_curve *cli_zigbee_curve_of_request(const cli_bare *file);
const tauec_curve *cli_zigbee_curve_of_cert(const cli_bare *file, bool response);

/* Reads a certificate, and refuses it if --subject names another device. */
tauec_status cli_zigbee_read(const cli_args *args, tauec_ecqv_cert **cert, const tauec_curve *curve,
                             const cli_bare *file);

/* Refuses a certificate whose key usage rules out signatures. */
void cli_zigbee_check_signer(const cli_bare *file);

void cli_zigbee_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve);

/* Prints a certificate or a response. */
void cli_zigbee_show(const cli_args *args, const cli_bare *file);

/* Returns the response, which is the certificate that the options describe, and then r. */
cli_bytes cli_zigbee_issue(const cli_args *args, const tauec_seckey *key,
                           const tauec_pubkey *request);

/* The bytes of an option that gives a field in hex. Fails unless they are as many as it has. */
cli_bytes cli_zigbee_arg(const cli_args *args, const char *name, tauec_zigbee_suite suite,
                         tauec_zigbee_field field);

#endif
