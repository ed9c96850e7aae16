/* Identities: a text, or a source address with the period in which it may send packets. */
#ifndef TAUEC_CLI_KEYS_IDENTITY_H
#define TAUEC_CLI_KEYS_IDENTITY_H

#include "io/input.h"

enum {
    CLI_SECONDS_PER_DAY = 86400,
    CLI_TIME_BYTES = 32
};

/* The time that an option gives, or else now, as at most 40 bits of seconds since 1970. */
uint64_t cli_arg_time(const cli_args *args, const char *name);

/* Returns such a time as YYYY-MM-DDTHH:MM:SSZ. */
const char *cli_format_time(char out[CLI_TIME_BYTES], uint64_t seconds);

/* The identity that --id gives, or --address with --not-before and --days. data is NULL if there
 * is none. The caller frees it. */
cli_bytes cli_arg_identity(const cli_args *args);

/* Refuses if --id was given and the certificate, which messages call `name`, is for another. */
void cli_check_identity(const cli_args *args, const uint8_t *id, size_t len, const char *name);

/* Prints a line for the identity, after `text_lead` or `address_lead`. The two leads differ, so
 * that a text identity cannot imitate an address. */
void cli_print_identity(const char *text_lead, const char *address_lead, const uint8_t *id,
                        size_t len);

#endif
