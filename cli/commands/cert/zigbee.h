/* The certificates of Zigbee Smart Energy. A file's length tells its suite. */
#ifndef TAUEC_CLI_CERT_ZIGBEE_H
#define TAUEC_CLI_CERT_ZIGBEE_H

#include "commands/cert/bare.h"
#include "library.h"

/* Whether there are as many bytes as a certificate or a response has. */
bool cli_is_zigbee(const cli_bytes *bytes);

/* The suite of a certificate or of a response, of a request, and of a curve. Each fails if there
 * is none. */
tauec_zigbee_suite cli_zigbee_suite(const cli_bare *file, bool response);
tauec_zigbee_suite cli_zigbee_suite_of_request(const cli_bare *file);
tauec_zigbee_suite cli_zigbee_suite_of_curve(const tauec_curve *curve);

/* Reads a certificate, and refuses it if --subject names another device. */
tauec_status cli_zigbee_read(const cli_args *args, tauec_ecqv_cert **cert, const cli_bare *file);

/* Refuses a certificate whose key usage rules out signatures. */
void cli_zigbee_check_signer(const cli_bare *file);

void cli_zigbee_print_subject(const char *lead, const cli_bare *file);

/* Prints a certificate or a response. */
void cli_zigbee_show(const cli_bare *file);

/* Returns the response, which is the certificate that the options describe, and then r. */
cli_bytes cli_zigbee_issue(const cli_args *args, const tauec_seckey *key,
                           const tauec_pubkey *request);

/* The bytes of an option that gives a field in hex. Fails unless they are as many as it has. */
cli_bytes cli_zigbee_arg(const cli_args *args, const char *name, tauec_zigbee_suite suite,
                         tauec_zigbee_field field);

#endif
