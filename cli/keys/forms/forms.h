/* The forms in which people hold keys. key_read.c has the table of them.
 *
 * A form's _matches says whether a file bears its mark, and its _read then sets the reader's curve
 * and fields, or fails with the cause. None of them validates the key. */
#ifndef TAUEC_CLI_KEYS_FORMS_FORMS_H
#define TAUEC_CLI_KEYS_FORMS_FORMS_H

#include "io/input.h"
#include "library.h"
#include "ossl/keys/reader.h"

typedef struct {
    const cli_args *args;
    const char *name;
    bool is_authority;    /* for a file that holds both an authority's key and another */
    cli_bytes passphrase; /* data is NULL until the reader asks for it */
    tauec_key_reader reader;
} cli_key_file;

/* Stores a copy in one of the reader's fields. */
void cli_key_set(tauec_bytes *field, const uint8_t *data, size_t len);

/* Stores the point x || y, where each has `len` bytes, at most TAUEC_MAX_FIELD_BYTES. */
void cli_key_set_xy(cli_key_file *file, const uint8_t *xy, size_t len);

/* Fails with the reason, unless the result is TAUEC_READ_OK. */
void cli_key_check(const cli_key_file *file, tauec_read_result result);

typedef bool cli_form_test(const cli_bytes *contents);
typedef void cli_form_reader(cli_key_file *file, const cli_bytes *contents);

cli_form_test cli_pem_matches, cli_jwk_matches, cli_openssh_line_matches, cli_zigbee_lines_match,
    cli_cng_matches;
cli_form_reader cli_pem_read, cli_jwk_read, cli_openssh_line_read, cli_zigbee_lines_read,
    cli_cng_read;

/* For the contents of the PEM block OPENSSH PRIVATE KEY. */
cli_form_reader cli_openssh_private_read;

/* For a file with no mark. Fails with the cause if it starts as a JSON object does. */
void cli_jwk_refuse_other_json(const cli_key_file *file, const cli_bytes *contents);

/* For a file with no mark, on this curve. */
void cli_bare_key_read(cli_key_file *file, const cli_bytes *contents, const tauec_curve *curve);

/* The certificate in Zigbee's labelled lines. The caller frees it. */
cli_bytes cli_zigbee_lines_cert(const cli_bytes *contents, const char *name);

#endif
