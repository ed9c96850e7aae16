/* The kinds of implicit certificate. All but ICNR are encodings of ECQV. */
#ifndef TAUEC_CLI_CERT_SCHEME_H
#define TAUEC_CLI_CERT_SCHEME_H

#include "command.h"

typedef enum {
    CLI_SCHEME_ICNR,
    CLI_SCHEME_ECQV, /* an identity, and then the compressed point */
    CLI_SCHEME_IEEE1609,
    CLI_SCHEME_ZIGBEE
} cli_scheme;

/* clang-format off */
#define CLI_OPTION_SCHEME \
    {"scheme", "NAME", "the kind of certificate: icnr (default), ecqv, ieee1609 or zigbee", \
     CLI_OPTIONAL}
/* clang-format on */

/* The value of --scheme. Fails if an option was given that the scheme has no use for. */
cli_scheme cli_arg_scheme(const cli_args *args);

/* The value of an option that the scheme cannot do without. */
const char *cli_scheme_arg(const cli_args *args, const char *name);

#endif
