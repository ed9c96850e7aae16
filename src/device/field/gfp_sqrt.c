/* Square roots, by the method of Tonelli and Shanks. */
#include "field/gfp.h"

static bool is_one(const tauec_prime_field *f, const tauec_int *a)
{
    tauec_int difference;

    f->sub(f, &difference, a, &f->one);
    return tauec_limbs_are_zero(TAUEC_LIMBS_OF(&difference), f->limbs) != 0;
}

/* Throughout, r^2 = a error, and each round lowers the order of the error, a power of two. */
bool tauec_gfp_sqrt_vartime(const tauec_prime_field *f, tauec_int *r, const tauec_int *a)
{
    tauec_int error = f->one, unity = f->root_of_unity, t;
    unsigned unity_log = f->two_adicity;

    if (tauec_limbs_are_zero(TAUEC_LIMBS_OF(a), f->limbs)) {
        *r = *a;
        return true;
    }

    /* a^((q - 1)/2), whose exponent is the upper bits of p. */
    for (unsigned bit = TAUEC_LIMB_BITS * f->limbs; --bit > f->two_adicity;) {
        f->mul(f, &error, &error, &error);
        if (tauec_int_bit(&f->p, bit))
            f->mul(f, &error, &error, a);
    }
    f->mul(f, r, &error, a);
    f->mul(f, &error, &error, r);

    while (!is_one(f, &error)) {
        unsigned error_log = 0;

        for (t = error; !is_one(f, &t); error_log++)
            f->mul(f, &t, &t, &t);
        if (error_log == unity_log)
            return false;
        while (--unity_log > error_log)
            f->mul(f, &unity, &unity, &unity);
        f->mul(f, r, r, &unity);
        f->mul(f, &unity, &unity, &unity);
        f->mul(f, &error, &error, &unity);
    }
    return true;
}
