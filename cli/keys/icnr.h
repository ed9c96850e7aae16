/* ICNR's files. The readers take PEM or DER, and the caller frees the result. */
#ifndef TAUEC_CLI_KEYS_ICNR_H
#define TAUEC_CLI_KEYS_ICNR_H

#include "io/input.h"
#include "io/output.h"
#include "library.h"

#define CLI_ICNR_REQUEST "TAUEC ICNR REQUEST"
#define CLI_ICNR_RESPONSE "TAUEC ICNR RESPONSE"
#define CLI_ICNR_CERT "TAUEC ICNR CERTIFICATE"

tauec_icnr_request *cli_read_icnr_request(const char *path);
tauec_icnr_response *cli_read_icnr_response(const char *path);
tauec_icnr_cert *cli_read_icnr_cert(const char *path);

void cli_write_icnr_request(cli_output *output, const tauec_icnr_request *request);
void cli_write_icnr_response(cli_output *output, const tauec_icnr_response *response);
void cli_write_icnr_cert(cli_output *output, const tauec_icnr_cert *cert);

/* A certificate's fields as the library's calls take them. They live as long as it does. */
typedef struct {
    const uint8_t *compact, *id;
    size_t compact_len, id_len;
} cli_icnr_fields;

cli_icnr_fields cli_icnr_fields_of(const tauec_icnr_cert *cert);

/* Reads --ca, and refuses unless the certificate, which came from `path`, names that key. */
tauec_authority *cli_read_issuer(const cli_args *args, const tauec_icnr_cert *cert,
                                 const char *path);

/* Refuses if --id was given and the certificate is for another identity. */
void cli_check_icnr_identity(const cli_args *args, const tauec_icnr_cert *cert, const char *path);

#endif
