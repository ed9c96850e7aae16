/* ECQV's requests, responses and certificates have no armour: they are hex text or raw bytes. */
#ifndef TAUEC_CLI_CERT_BARE_H
#define TAUEC_CLI_CERT_BARE_H

#include "io/input.h"
#include "io/output.h"

/* clang-format off */
#define CLI_OPTION_OUT_ENCODING \
    {"out-encoding", "ENC", "except in icnr, how to write --out: hex (default) or binary", CLI_OPTIONAL}
#define CLI_OPTION_HEX_OR_BINARY \
    {"out-encoding", "ENC", "how to write --out: hex (default) or binary", CLI_OPTIONAL}
/* clang-format on */

typedef struct {
    const char *name; /* what messages call the file */
    const char *form; /* for messages, after a count of bytes: whether they were in hex */
    cli_bytes bytes;
} cli_bare;

/* `what` is such as "a certificate". The caller frees the bytes. */
cli_bare cli_bare_read(const char *path, const char *what);

/* The same for contents that have been read already, which it frees. */
cli_bare cli_bare_parse(cli_bytes *contents, const char *name, const char *what);

/* Writes --out, as --out-encoding says. */
void cli_bare_write(const cli_args *args, const uint8_t *data, size_t len);
void cli_bare_write_secret(const cli_args *args, const uint8_t *data, size_t len);

/* Writes the file that `option` names, with cli_output_open's flags: raw, or as a line of hex. */
void cli_bare_write_as(const cli_args *args, const char *option, unsigned flags, bool raw,
                       const uint8_t *data, size_t len);

/* Prints a line of `tauec cert show`. */
void cli_print_hex(const char *heading, const uint8_t *data, size_t len);

#endif
