/* Putting a finished file in its place, so that it keeps what it should of the file that was there:
 * the owner and group, and unless it is a secret the mode and the access control list. */
#ifndef TAUEC_CLI_IO_PUBLISH_H
#define TAUEC_CLI_IO_PUBLISH_H

#include <sys/types.h>

#include "io/staging.h"

/* The mode that the umask gives a new file. */
mode_t cli_default_mode(void);

/* Renames the file. Where that is impossible, as onto a bind mount, or would lose the old file's
 * owner, it copies the contents over the old ones. Returns false, with errno set, on failure. */
bool cli_publish(cli_staged *staged, const char *destination, bool secret, bool replace);

#endif
