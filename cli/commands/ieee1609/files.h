/* Reading the files and options of IEEE 1609.2, and reporting refusals. */
#ifndef TAUEC_CLI_COMMANDS_IEEE1609_FILES_H
#define TAUEC_CLI_COMMANDS_IEEE1609_FILES_H

#include "commands/ieee1609/ieee1609.h"

#define CLI_MICROSECONDS UINT64_C(1000000)

typedef struct {
    char text[2 * TAUEC_IEEE1609_ID_BYTES + 1];
} cli_id_text;

cli_id_text cli_format_id(const uint8_t id[TAUEC_IEEE1609_ID_BYTES]);

/* `cert` points into the file's bytes, which the caller frees. */
typedef struct {
    cli_bare file;
    tauec_ieee1609_cert cert;
} cli_cert_file;

bool cli_resembles_cert(const cli_bytes *bytes);
cli_cert_file cli_parse_cert(const cli_bare *file);
cli_cert_file cli_read_cert(const char *path);
void cli_cert_id(uint8_t id[TAUEC_IEEE1609_ID_BYTES], const cli_cert_file *file);

void cli_parse_message(tauec_ieee1609_message *message, const cli_bare *file);

/* The bytes of a file that should be a message, which the caller frees. */
cli_bare cli_read_message_file(const char *path, cli_encoding encoding);

/* Reads --in as a message. The caller frees the bytes, which it points into. */
cli_bare cli_read_message(const cli_args *args, tauec_ieee1609_message *message,
                          cli_encoding encoding);

/* Reads --in as it is, or as a message with --nested. The caller frees the result. */
cli_bytes cli_read_payload(const cli_args *args, tauec_ieee1609_payload *payload);

/* The time that an option gives, or else the clock's. */
uint64_t cli_arg_ieee1609_time(const cli_args *args, const char *name);

/* Reads a number of at most `max` from the start of *text, and moves past it. */
bool cli_take_number(const char **text, uint64_t *number, uint64_t max);

/* Reads the hex digits at the start of *text into at most `room` bytes, and moves past them. */
bool cli_take_hex(const char **text, uint8_t *out, size_t *len, size_t room);

/* Reads --butterfly and --expansion-key, or returns false if there are none. Wipe the result. */
bool cli_arg_expansion(const cli_args *args, tauec_ieee1609_expansion *expansion);

/* Reads a private key, and expands it if --butterfly was given. */
tauec_seckey *cli_read_expanded_key(const cli_args *args, const char *path, bool for_encryption);

typedef struct {
    char text[256];
} cli_reason;

/* Why the file `name` was refused. It fails if the status is not a verdict on the file. */
cli_reason cli_reason_for(tauec_status status, const char *name, const uint8_t *fault);

/* As cli_check for the verdict on the file `name`. `fault` is the certificate's id, or NULL. */
void cli_check_verdict(tauec_status status, const char *name, const uint8_t *fault);

#endif
