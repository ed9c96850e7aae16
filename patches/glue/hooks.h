/* What OpenSSL's own files call. Each function returns 1 when it has done the work. Otherwise it
 * returns 0 with the result's value untouched, and OpenSSL's own code takes over. */
#ifndef OSSL_EC_TAUEC_HOOKS_H
#define OSSL_EC_TAUEC_HOOKS_H

#include <openssl/ec.h>

/* r = scalar * point, or scalar * G if point is NULL. The scalar is secret, and the point public.
 * r may be the point. */
int ossl_ec_tauec_mul(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar,
                      const EC_POINT *point);

/* r = scalar * G, unless scalar is NULL, plus each scalars[i] * points[i]. Everything is public.
 * r may be one of the points. */
int ossl_ec_tauec_sum_vartime(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar, size_t num,
                              const EC_POINT *const *points, const BIGNUM *const *scalars);

/* r = 1/x modulo the group's order, with a fixed top. x is secret, and r may be x. */
int ossl_ec_tauec_invert(const EC_GROUP *group, BIGNUM *r, const BIGNUM *x);

/* Frees the tables, when no other thread uses libcrypto any more. */
void ossl_ec_tauec_cleanup(void);

#endif
