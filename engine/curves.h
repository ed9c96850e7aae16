/* Telling which curve an EC_KEY is on. */
#ifndef TAUEC_ENGINE_CURVES_H
#define TAUEC_ENGINE_CURVES_H

#include <openssl/ec.h>
#include <tauec/context.h>

/* Stock's groups for the curves seen so far. Threads may share it. */
typedef struct engine_curves engine_curves;

engine_curves *engine_curves_new(void);

/* The key's curve if we accelerate it, or NULL. It queues no error. The group's numbers decide,
 * since a program can change those of a group that has a name. */
const tauec_curve *engine_curve(engine_curves *curves, const EC_KEY *key);

/* The same for a verification by `lib`, which pays on more curves. */
const tauec_curve *engine_curve_to_verify(engine_curves *curves, const EC_KEY *key, tauec_ctx *lib);

#endif
