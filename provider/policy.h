/* Which curves the provider and the engine compute on, and which they leave to stock. */
#ifndef TAUEC_PROVIDER_POLICY_H
#define TAUEC_PROVIDER_POLICY_H

#include <openssl/obj_mac.h>
#include <openssl/opensslconf.h>
#include <tauec/curve.h>

/* False for NULL, for curves on which stock has tuned code, and for SM2, whose keys follow rules of
 * their own in OpenSSL. */
static inline bool prov_accelerates(const tauec_curve *curve)
{
    switch (curve ? tauec_curve_nid(curve) : NID_undef) {
    case NID_undef:
    case NID_sm2:
    case NID_X9_62_prime256v1:
#ifndef OPENSSL_NO_EC_NISTP_64_GCC_128
    case NID_secp224r1:
    case NID_secp521r1:
#endif
        return false;
    default:
        return true;
    }
}

/* Whether stock can hold keys on this curve. Several distributions build it without binary ones. */
static inline bool prov_stock_knows(const tauec_curve *curve)
{
#ifdef OPENSSL_NO_EC2M
    return tauec_curve_field_type(curve) != TAUEC_FIELD_BINARY;
#else
    (void)curve;
    return true;
#endif
}

#endif
