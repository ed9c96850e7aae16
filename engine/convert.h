/* From the old API's objects to the library's, and back.
 *
 * Each function returns NULL or false, and queues no error, for what we leave to stock. */
#ifndef TAUEC_ENGINE_CONVERT_H
#define TAUEC_ENGINE_CONVERT_H

#include <openssl/ec.h>
#include <tauec/key.h>

tauec_seckey *engine_seckey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key);

/* `point`, which may be NULL, belongs to the key's group. */
tauec_pubkey *engine_pubkey(tauec_ctx *lib, const tauec_curve *curve, const EC_KEY *key,
                            const EC_POINT *point);

/* Gives `key` both halves of `seckey`. This one may queue errors. */
bool engine_store(tauec_ctx *lib, EC_KEY *key, const tauec_seckey *seckey);

#endif
