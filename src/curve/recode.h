/* Scalars as strings of signed digits, least significant first.
 *
 * A digit d is odd. In base 2 it stands for itself, and in base tau for an element of Z[tau] (see
 * "curve/koblitz.h"). Either way it selects entry |d|/2 of a table from "curve/multiples.h". */
#ifndef TAUEC_CURVE_RECODE_H
#define TAUEC_CURVE_RECODE_H

#include "curve/group.h"

/* No recoding has more positions than this. */
#define TAUEC_MAX_LENGTH (64 * TAUEC_WORDS + 16)

/* Secret scalars: no digit is zero, and neither the length nor the time depends on the scalar. */

#define TAUEC_REGULAR_MAX_LENGTH (TAUEC_MAX_LENGTH / 4)

/* k | 1 as the sum of digits[i] 2^(step i), where |digits[i]| < 2^step, 4 <= step <= 7 and
 * k < 2^bits. The last digit is positive. Returns the length. Joye and Tunstall, AFRICACRYPT 2009.
 */
unsigned tauec_recode_regular(int8_t *digits, const tauec_int *k, unsigned bits, unsigned step);

#define TAUEC_TAU_REGULAR_STEP 4

/* The same for k modulo delta in base tau, with digits of width TAUEC_TAU_REGULAR_STEP + 1.
 * Oliveira, Aranha, López and Rodríguez-Henríquez, SAC 2014. With `vartime` it finds the same
 * digits sooner, for a public k. */
unsigned tauec_recode_tau_regular(const tauec_curve *c, int8_t *digits, const tauec_int *k,
                                  bool vartime);

/* How a secret multiplication writes its scalar. */
typedef struct {
    unsigned step;
    unsigned bits; /* in base 2, the length to recode it to, if that is more than the order's */
    bool tau;
    bool vartime; /* the scalar is public, and regular only so that all lanes take the same steps */
    const struct tauec_glv *glv; /* splits it into two strings, the second being for lambda p */
} tauec_regular_form;

/* The form for a point that has no table. */
tauec_regular_form tauec_window_form(const tauec_curve *c);

TAUEC_INLINE unsigned tauec_regular_strings(const tauec_regular_form *form)
{
    return form->glv != NULL ? 2 : 1;
}

typedef struct {
    unsigned length;
    int8_t digits[2][TAUEC_REGULAR_MAX_LENGTH];
} tauec_regular;

/* Recodes k, which is below the order. In base 2 only odd numbers have a regular form, so an even k
 * becomes -(n - k). If n is even too it becomes k + 1, for the caller to correct. */
void tauec_recode_secret(const tauec_curve *c, tauec_regular *r, const tauec_int *k,
                         const tauec_regular_form *form);

/* Public scalars: each function lists the nonzero digits, and returns their number. */

typedef struct {
    uint16_t position;
    int16_t value;
} tauec_digit;

#define TAUEC_MAX_DIGITS(width) (TAUEC_MAX_LENGTH / (width) + 1)

/* The width-w non-adjacent form of any k: |value| < 2^(w - 1), and positions at least w apart. */
size_t tauec_recode_naf_vartime(tauec_digit *digits, const tauec_int *k, unsigned width);

/* The same for k modulo delta in base tau, which is right only inside the subgroup. */
size_t tauec_recode_tau_naf_vartime(const tauec_curve *c, tauec_digit *digits, const tauec_int *k,
                                    unsigned width);

/* One string in base tau for `count` scalars, with at most TAUEC_MAX_LENGTH digits. A digit selects
 * entry v - 1, or the negative of entry -v - 1, where v is the column of the scalars' own digits
 * -1, 0 and 1, read in base 3 with the first scalar lowest. On average a half of the positions are
 * used for two scalars, and 0.5897 of them for three. */
size_t tauec_recode_joint_vartime(const tauec_curve *c, tauec_digit *digits,
                                  const tauec_int *const *scalars, size_t count);

/* The digit that selects an entry, or its negative. */
TAUEC_INLINE tauec_digit tauec_digit_for(unsigned position, unsigned entry, bool negative)
{
    int value = 2 * (int)entry + 1;

    return (tauec_digit){(uint16_t)position, (int16_t)(negative ? -value : value)};
}

#endif
