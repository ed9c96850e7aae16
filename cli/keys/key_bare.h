/* Keys that are nothing but a number or a point, raw or in hex. */
#ifndef TAUEC_CLI_KEYS_KEY_BARE_H
#define TAUEC_CLI_KEYS_KEY_BARE_H

#include "io/input.h"
#include "library.h"
#include "ossl/keys/parse.h"

/* Sets the point, or the scalar if `need_private`, or fails with the cause. `name` is the file's.
 */
void cli_key_parse_bare(tauec_key_fields *fields, const char *name, const cli_bytes *contents,
                        const tauec_curve *curve, bool need_private);

#endif
