#include "field/gf2m_divsteps.h"

tauec_gf2m_transition tauec_gf2m_divsteps(tauec_gf2m_gcd *state, int count)
{
    uint64_t f = state->f, g = state->g, minus_delta = state->minus_delta;
    uint64_t f_row = 1, g_row = (uint64_t)1 << 32;

    for (; count > 0; count--) {
        tauec_mask odd = tauec_mask_odd(g);
        tauec_mask swap = odd & (uint64_t)((int64_t)minus_delta >> 63);

        g ^= f & odd;
        f ^= g & swap;
        g >>= 1;
        g_row ^= f_row & odd;
        f_row ^= g_row & swap;
        f_row <<= 1;
        minus_delta = (minus_delta ^ swap) + ~swap;
    }
    *state = (tauec_gf2m_gcd){f, g, minus_delta};
    return (tauec_gf2m_transition){f_row, g_row};
}
