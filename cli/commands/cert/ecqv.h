/* Opening an ECQV certificate, in any layout, together with its authority's key. */
#ifndef TAUEC_CLI_CERT_ECQV_H
#define TAUEC_CLI_CERT_ECQV_H

#include "commands/cert/bare.h"
#include "commands/cert/scheme.h"
#include "library.h"

/* clang-format off */
#define CLI_OPTIONS_ECQV_HASH \
    {"cert-hash", "NAME", "ecqv: the certificate's hash (default: SHA256)", CLI_OPTIONAL}, \
    {"truncation", "NAME", "ecqv: how that hash is cut: sec4 (default) or ecdsa", CLI_OPTIONAL}

#define CLI_OPTION_CA(flags) \
    {"ca", "CA", "the public key of the authority that you trust; in ieee1609, any number of " \
     "keys or certificates", CLI_REPEATABLE | (flags)}

/* For every command that calls cli_ecqv_open. */
#define CLI_OPTIONS_ECQV \
    CLI_OPTION_SCHEME, \
    CLI_OPTIONS_ECQV_HASH, \
    {"issuer-cert", "CERT", "ieee1609: an untrusted certificate of the chain", CLI_REPEATABLE}, \
    {"subject", "EUI64", "zigbee: refuse a certificate for any other device", CLI_OPTIONAL}
/* clang-format on */

/* A certificate, and the authority that it is taken to be from. */
typedef struct {
    const cli_scheme *scheme;
    cli_bare file;
    const tauec_curve *curve;
    tauec_authority *authority;
    tauec_ecqv_cert *cert;
} cli_ecqv;

/* Reads --ca and the certificate at `path`, and refuses one that --id or --subject rules out. If r
 * is not NULL the file is a response, and *r gets what follows the certificate. */
cli_ecqv cli_ecqv_open(const cli_args *args, const char *path, cli_bytes *r);
void cli_ecqv_close(cli_ecqv *ecqv);

/* Reads --response and returns its certificate, where r is on a curve that is known already. The
 * two come in one file, or in two if --cert was given. */
cli_bare cli_read_response(const cli_args *args, cli_bytes *r, const tauec_curve *curve);

/* Reads --response as r alone. */
cli_bytes cli_read_r(const cli_args *args, const tauec_curve *curve);

#endif
