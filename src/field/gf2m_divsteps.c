#include "field/gf2m_divsteps.h"

/* One step, on the state and on the matrix that follows it. Inversion spends most of its time
 * here, and conditional moves make it twice as fast as masks, but C cannot demand them. */
TAUEC_INLINE void divstep(tauec_gf2m_gcd *s, tauec_gf2m_transition *m)
{
    uint64_t g = s->g ^ s->f, g_row = m->g_row ^ m->f_row;

#ifdef __x86_64__
    uint64_t odd = s->g, minus_delta = s->minus_delta - 1;

    __asm__("shl $63, %[odd]\n\t"
            "cmovz %[old_g], %[g]\n\t"
            "cmovz %[old_g_row], %[g_row]\n\t"
            "test %[old_minus_delta], %[odd]\n\t"
            "not %[old_minus_delta]\n\t"
            "cmovs %[old_g], %[f]\n\t"
            "cmovs %[old_g_row], %[f_row]\n\t"
            "cmovs %[old_minus_delta], %[minus_delta]"
            : [odd] "+&r"(odd), [f] "+&r"(s->f), [g] "+&r"(g), [f_row] "+&r"(m->f_row),
              [g_row] "+&r"(g_row), [minus_delta] "+&r"(minus_delta),
              [old_minus_delta] "+&r"(s->minus_delta)
            : [old_g] "r"(s->g), [old_g_row] "r"(m->g_row)
            : "cc");
    s->minus_delta = minus_delta;
#else
    tauec_mask odd = tauec_mask_odd(s->g), swap = odd & tauec_mask_negative(s->minus_delta);

    g = tauec_select(odd, g, s->g);
    g_row = tauec_select(odd, g_row, m->g_row);
    s->f ^= g & swap;
    m->f_row ^= g_row & swap;
    s->minus_delta = (s->minus_delta ^ swap) + ~swap;
#endif
    s->g = g >> 1;
    m->f_row <<= 1;
    m->g_row = g_row;
}

tauec_gf2m_transition tauec_gf2m_divsteps(tauec_gf2m_gcd *state, int count)
{
    tauec_gf2m_transition m = {1, (uint64_t)1 << 32};
    tauec_gf2m_gcd s = *state;

    for (; count >= 2; count -= 2) {
        divstep(&s, &m);
        divstep(&s, &m);
    }
    if (count > 0)
        divstep(&s, &m);
    *state = s;
    return m;
}
