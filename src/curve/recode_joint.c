/* The joint recoding of up to three scalars in base tau, with digits -1, 0 and 1.
 *
 * Sajeev and Suyambulingom, "Cryptography implementation in IP datagram", figure 2, get it by
 * rewriting the scalars' tau-NAFs so that their nonzero digits share columns. The rules printed
 * there reach a density of only 0.62. Their stated 0.5897 = 23/39 is that of the simple joint
 * sparse form of Grabner, Heuberger and Prodinger, whose rule carries over to base tau, from the
 * right:
 *
 * A row that is not divisible by tau takes the digit 1 or -1, and that choice decides whether it
 * is divisible at the next column. If some other row will need the next column anyway, every such
 * row joins it there. Otherwise they all leave it empty. */
#include "curve/koblitz.h"
#include "curve/recode.h"

/* What is left of a scalar: its tau-NAF's later digits, and a small carry re + tau_part tau. */
typedef struct {
    int8_t naf[TAUEC_MAX_LENGTH + 1];
    int re, tau_part;
} row;

size_t tauec_recode_joint_vartime(const tauec_curve *c, tauec_digit *digits,
                                  const tauec_int *const *scalars, size_t count)
{
    const int mu = c->koblitz->ring->mu;
    row rows[TAUEC_MAX_TERMS] = {0};
    unsigned length = 0;
    size_t used = 0;
    int carries = 0;

    for (size_t i = 0; i < count; i++) {
        size_t weight = tauec_recode_tau_naf_vartime(c, digits, scalars[i], 2);

        for (const tauec_digit *d = digits; d < digits + weight; d++) {
            rows[i].naf[d->position] = (int8_t)d->value;
            length = d->position < length ? length : d->position + 1U;
        }
    }

    for (unsigned column = 0; column < length || carries != 0; column++) {
        int residue[TAUEC_MAX_TERMS], value = 0;
        bool join = false;

        for (size_t i = 0; i < count; i++) {
            row *r = &rows[i];

            r->re += r->naf[column];
            residue[i] = (r->re + 2 * (r->tau_part + r->naf[column + 1])) & 3; /* modulo tau^2 */
            join |= residue[i] == 2;
        }
        join &= column < length; /* the carries end as plain tau-NAFs, which are finite */
        carries = 0;
        for (size_t i = count; i-- > 0;) {
            row *r = &rows[i];
            int digit = (residue[i] & 1) * (2 - residue[i]) * (1 - 2 * join);
            int half = (r->re - digit) >> 1;

            r->re = r->tau_part + mu * half;
            r->tau_part = -half;
            carries |= r->re | r->tau_part;
            value = 3 * value + digit;
        }
        digits[used] =
            tauec_digit_for(column, (unsigned)(value < 0 ? -value : value) - 1, value < 0);
        used += value != 0;
    }
    return used;
}
