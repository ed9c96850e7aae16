/* What the provider needs to know of a back end, to choose between us and OpenSSL's own code. */
#ifndef TAUEC_API_TUNING_H
#define TAUEC_API_TUNING_H

#include <tauec/context.h>

/* Whether single operations on this curve run on code for this CPU, and not on portable C. */
bool tauec_ctx_is_tuned(tauec_ctx *ctx, const tauec_curve *curve);

#endif
