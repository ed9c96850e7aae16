/* Identities: a text, or a source address with the period in which it may send packets. */
#ifndef TAUEC_CLI_IDENTITY_H
#define TAUEC_CLI_IDENTITY_H

#include "input.h"

/* The identity that --id gives, or --address with --not-before and --days. data is NULL if there
 * is none. The caller frees it. */
cli_bytes cli_arg_identity(const cli_args *args);

/* Prints a line for the identity, after `text_lead` or `address_lead`. With different leads, no
 * text can pass for an address. */
void cli_print_identity(const char *text_lead, const char *address_lead, const uint8_t *id,
                        size_t len);

#endif
