/* The inner loops of "field/limbs.h" in C, for 32-bit limbs, wherever the assembly beside this file
 * has none. */
#include "field/limbs.h"

#if !defined(__thumb__) && !defined(__MSP430__)
tauec_limb tauec_limbs_add(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n)
{
    uint64_t sum = 0;

    for (unsigned i = 0; i < n; i++, sum >>= 32) {
        sum += (uint64_t)a[i] + b[i];
        r[i] = (tauec_limb)sum;
    }
    return (tauec_limb)sum;
}

tauec_limb tauec_limbs_sub(tauec_limb *r, const tauec_limb *a, const tauec_limb *b, unsigned n)
{
    uint64_t difference = 0;

    for (unsigned i = 0; i < n; i++, difference >>= 63) {
        difference = (uint64_t)a[i] - b[i] - difference;
        r[i] = (tauec_limb)difference;
    }
    return (tauec_limb)difference;
}

tauec_limb tauec_limbs_add_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n)
{
    return tauec_limbs_mul_add(r, a, tauec_barrier(mask & 1), n);
}

tauec_limb tauec_limbs_mul_add(tauec_limb *r, const tauec_limb *a, tauec_limb b, unsigned n)
{
    uint64_t sum = 0;

    for (unsigned i = 0; i < n; i++, sum >>= 32) {
        sum += (uint64_t)a[i] * b + r[i];
        r[i] = (tauec_limb)sum;
    }
    return (tauec_limb)sum;
}

void tauec_limbs_move_if(tauec_limb *r, const tauec_limb *a, tauec_mask mask, unsigned n)
{
    for (unsigned i = 0; i < n; i++)
        r[i] ^= (r[i] ^ a[i]) & mask;
}

/* Integer products of every fourth bit, whose carries stay in the gaps. */
void tauec_limbs_clmul_add(tauec_limb *r, tauec_limb a, tauec_limb b)
{
    const uint32_t every_fourth = 0x11111111;
    uint64_t product = 0;

    TAUEC_UNROLLED_FOR (unsigned i = 0; i < 4; i++)
        TAUEC_UNROLLED_FOR (unsigned j = 0; j < 4; j++)
            product ^= (uint64_t)(a & every_fourth << i) * (b & every_fourth << j) &
                       0x1111111111111111U << (i + j) % 4;
    r[0] ^= (tauec_limb)product;
    r[1] ^= (tauec_limb)(product >> 32);
}
#endif
