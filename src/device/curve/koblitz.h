/* The constants of a Koblitz curve, where Frobenius acts as the complex number tau with
 * tau^2 = mu tau - 2. See Solinas, "Efficient arithmetic on Koblitz curves", 2000. */
#ifndef TAUEC_CURVE_KOBLITZ_H
#define TAUEC_CURVE_KOBLITZ_H

#include "curve/arith.h"

/* The digit alpha_u = re + tau_part tau, for u = 1, 3, ... 15. Its multiple of a point is made from
 * two earlier ones, as tau^frobenius left + right, or minus right. */
typedef struct {
    int8_t re, tau_part;
    uint8_t left, right, frobenius;
    bool negate;
} tauec_tau_digit;

struct tauec_koblitz {
    int mu;
    tauec_limb t;        /* tau^i divides re + tau_part tau when 2^i divides re + tau_part t */
    unsigned half_limbs; /* in a reduced scalar's coefficient, with its sign */
    unsigned length;     /* digits in the recoding */
    tauec_tau_digit digits[TAUEC_WINDOW_ENTRIES];

    /* delta = (tau^m - 1)/(tau - 1) kills the subgroup. These are the magnitudes of 1/delta's
     * coefficients, times 2^(64 order.words); and the matrix, in two's complement, that takes the
     * magnitudes of a quotient q to the coefficients of -q delta. */
    tauec_int reciprocal[2], minus_delta[2][2];
};

#endif
