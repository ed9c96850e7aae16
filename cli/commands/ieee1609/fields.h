/* A certificate's fields, from the options of `cert issue`. */
#ifndef TAUEC_CLI_COMMANDS_IEEE1609_FIELDS_H
#define TAUEC_CLI_COMMANDS_IEEE1609_FIELDS_H

#include "commands/ieee1609/files.h"

enum {
    CLI_MOST_ITEMS = 256 /* in each list */
};

/* The fields, and all that they point to. */
typedef struct {
    tauec_ieee1609_fields fields;
    tauec_ieee1609_permission permissions[CLI_MOST_ITEMS];
    tauec_ieee1609_group groups[2];
    tauec_ieee1609_range ranges[CLI_MOST_ITEMS];
    tauec_ieee1609_bytes opaques[CLI_MOST_ITEMS];
    size_t opaque_count;
    tauec_ieee1609_country countries[CLI_MOST_ITEMS];
    uint8_t octets[TAUEC_IEEE1609_MAX_CERT_BYTES];
    size_t octet_count;
} cli_fields;

/* `issuer` is NULL for a root. Release the result with free(). */
cli_fields *cli_arg_fields(const cli_args *args, const tauec_ieee1609_cert *issuer);

#endif
