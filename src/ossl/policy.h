/* Which curves the provider and the engine compute on, and which they leave to "stock",
 * OpenSSL's own implementation; and how they read their settings. */
#ifndef TAUEC_OSSL_POLICY_H
#define TAUEC_OSSL_POLICY_H

#include <openssl/obj_mac.h>
#include <openssl/opensslconf.h>
#include <string.h>

#include "api/settings.h"
#include "api/tuning.h"

/* By the short name, because each key is asked this, and a curve's NID takes a search. */
static inline bool tauec_curve_is(const tauec_curve *curve, const char *short_name)
{
    return strcmp(tauec_curve_name(curve), short_name) == 0;
}

/* Whether stock has code specialised for this curve. */
static inline bool tauec_stock_is_tuned(const tauec_curve *curve)
{
#ifndef OPENSSL_NO_EC_NISTP_64_GCC_128
    if (tauec_curve_is(curve, SN_secp224r1) || tauec_curve_is(curve, SN_secp521r1))
        return true;
#endif
    return tauec_curve_is(curve, SN_X9_62_prime256v1);
}

/* False for NULL, and for SM2, whose keys follow rules of their own in OpenSSL. Where stock has
 * tuned code, our portable back end is the slower. */
static inline bool tauec_accelerates(tauec_ctx *lib, const tauec_curve *curve)
{
    if (!curve || tauec_curve_is(curve, SN_sm2))
        return false;
    return !tauec_stock_is_tuned(curve) || tauec_ctx_is_tuned(lib, curve);
}

/* Whether stock can hold keys on this curve. Several distributions build it without binary ones. */
static inline bool tauec_stock_knows(const tauec_curve *curve)
{
#ifdef OPENSSL_NO_EC2M
    return tauec_curve_field_type(curve) != TAUEC_FIELD_BINARY;
#else
    (void)curve;
    return true;
#endif
}

#endif
