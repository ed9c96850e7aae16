#include "switch.h"

#include "hooks.h"

_Thread_local bool hooks_are_on;
_Thread_local unsigned hooks_served;

__typeof__(ossl_ec_tauec_mul) __real_ossl_ec_tauec_mul, __wrap_ossl_ec_tauec_mul;
__typeof__(ossl_ec_tauec_invert) __real_ossl_ec_tauec_invert, __wrap_ossl_ec_tauec_invert;
__typeof__(ossl_ec_tauec_sum_vartime) __real_ossl_ec_tauec_sum_vartime,
    __wrap_ossl_ec_tauec_sum_vartime;

static int counted(int served)
{
    hooks_served += served;
    return served;
}

int __wrap_ossl_ec_tauec_mul(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar,
                             const EC_POINT *point)
{
    return hooks_are_on && counted(__real_ossl_ec_tauec_mul(group, r, scalar, point));
}

int __wrap_ossl_ec_tauec_sum_vartime(const EC_GROUP *group, EC_POINT *r, const BIGNUM *scalar,
                                     size_t num, const EC_POINT *const *points,
                                     const BIGNUM *const *scalars)
{
    return hooks_are_on &&
           counted(__real_ossl_ec_tauec_sum_vartime(group, r, scalar, num, points, scalars));
}

int __wrap_ossl_ec_tauec_invert(const EC_GROUP *group, BIGNUM *r, const BIGNUM *x)
{
    return hooks_are_on && counted(__real_ossl_ec_tauec_invert(group, r, x));
}
