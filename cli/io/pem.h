/* Finding PEM blocks in text however it was saved or pasted. */
#ifndef TAUEC_CLI_IO_PEM_H
#define TAUEC_CLI_IO_PEM_H

#include <openssl/bio.h>

#include "io/input.h"

/* Starts zeroed. */
typedef struct {
    BIO *text;
    char *label, *headers; /* of the current block */
    uint8_t *der;
    long der_len;
} cli_pem;

/* Returns whether the file has the start of a block, and so must be closed. */
bool cli_pem_open(cli_pem *pem, const cli_bytes *file);

/* Moves to the next block and returns true, or returns false at the end. Fails, blaming `name`,
 * if the block is damaged. */
bool cli_pem_next(cli_pem *pem, const char *name);

void cli_pem_close(cli_pem *pem);

/* The contents of the file's first block with this label, or the whole file if it is not PEM. */
cli_bytes cli_pem_unwrap(const cli_bytes *file, const char *name, const char *label);

#endif
