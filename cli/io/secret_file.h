/* Recognising files that hold secrets, so that they are not overwritten. */
#ifndef TAUEC_CLI_IO_SECRET_FILE_H
#define TAUEC_CLI_IO_SECRET_FILE_H

#include <stdbool.h>

/* Whether the file holds a private key in PEM, DER, PKCS#12, JWK or Zigbee's labelled lines. A bare
 * key or a shared secret has no mark, so if the file `is_hidden` from other users, anything of
 * their size counts too. */
bool cli_holds_secret(const char *path, bool is_hidden);

#endif
