/* A buffer for ciphertext: in memory while it is short, then in an unlinked file in TMPDIR. Every
 * function fails the command when it cannot do its job. */
#ifndef TAUEC_CLI_COMMANDS_ECIES_SPOOL_H
#define TAUEC_CLI_COMMANDS_ECIES_SPOOL_H

#include <stddef.h>
#include <stdint.h>

typedef struct cli_spool cli_spool;

cli_spool *cli_spool_new(void);
void cli_spool_append(cli_spool *spool, const uint8_t *data, size_t len);

/* Reads bytes that were appended. */
void cli_spool_read(const cli_spool *spool, uint8_t *data, size_t len, uint64_t offset);

void cli_spool_free(cli_spool *spool);

#endif
