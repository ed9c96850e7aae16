/* Keys that are nothing but a number or a point, raw or in hex. */
#ifndef TAUEC_CLI_KEYS_KEY_BARE_H
#define TAUEC_CLI_KEYS_KEY_BARE_H

#include "keys/key_asn1.h"

/* Sets the file's point, or its scalar if `need_private`, or fails with the cause. */
void cli_key_parse_bare(cli_key_file *file, const cli_bytes *contents, const tauec_curve *curve,
                        bool need_private);

#endif
