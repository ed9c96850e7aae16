/* ECParameters (SEC 1, C.2): a curve's OID, or its explicit parameters. */
#ifndef TAUEC_OSSL_KEYS_DOMAIN_H
#define TAUEC_OSSL_KEYS_DOMAIN_H

#include <openssl/asn1.h>
#include <tauec/curve.h>

/* The named curve that the parameters identify or spell out, or NULL. `parameters` may be NULL.
 * The seed of explicit parameters is not compared. If they match, *has_seed says whether there was
 * one, unless `has_seed` is NULL. */
const tauec_curve *tauec_curve_from_asn1(bool *has_seed, const ASN1_TYPE *parameters);

/* The curve's OID, or the explicit parameters of a curve that has none. NULL if memory runs out. */
ASN1_TYPE *tauec_curve_to_asn1(const tauec_curve *curve);

#endif
