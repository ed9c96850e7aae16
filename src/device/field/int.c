/* What the protocols use of "field/int.h", on limbs. */
#include "field/limbs.h"

void tauec_int_from_bytes(tauec_int *r, const uint8_t *in, size_t len)
{
    uint8_t *bytes = (uint8_t *)r->w;

    *r = (tauec_int){{0}};
    while (len-- > 0)
        bytes[len] = *in++;
}

void tauec_int_to_bytes(uint8_t *out, size_t len, const tauec_int *a)
{
    const uint8_t *bytes = (const uint8_t *)a->w;

    while (len-- > 0)
        *out++ = bytes[len];
}

unsigned tauec_int_bit(const tauec_int *a, unsigned position)
{
    return position < 64 * TAUEC_WORDS ? ((const uint8_t *)a->w)[position / 8] >> position % 8 & 1U
                                       : 0;
}

tauec_mask tauec_int_is_zero(const tauec_int *a)
{
    return tauec_limbs_are_zero(TAUEC_LIMBS_OF(a), TAUEC_LIMBS);
}

tauec_mask tauec_int_equal(const tauec_int *a, const tauec_int *b)
{
    tauec_int difference;

    tauec_int_xor(&difference, a, b);
    return tauec_int_is_zero(&difference);
}

tauec_mask tauec_int_less(const tauec_int *a, const tauec_int *b)
{
    tauec_limb difference[TAUEC_LIMBS];
    const tauec_limb borrow =
        tauec_limbs_sub(difference, TAUEC_LIMBS_OF(a), TAUEC_LIMBS_OF(b), TAUEC_LIMBS);

    tauec_wipe(difference, sizeof difference);
    return tauec_mask_odd(borrow);
}

tauec_mask tauec_int_fits(const tauec_int *a, unsigned bits)
{
    tauec_limb excess = 0;

    for (; bits < 64 * TAUEC_WORDS; bits++)
        excess |= tauec_int_bit(a, bits);
    return tauec_mask_zero(excess);
}

void tauec_int_xor(tauec_int *r, const tauec_int *a, const tauec_int *b)
{
    for (unsigned i = 0; i < TAUEC_LIMBS; i++)
        TAUEC_LIMBS_OF(r)[i] = TAUEC_LIMBS_OF(a)[i] ^ TAUEC_LIMBS_OF(b)[i];
}

void tauec_int_select(tauec_int *r, tauec_mask mask, const tauec_int *a, const tauec_int *b)
{
    tauec_int chosen = *b;

    tauec_limbs_move_if(TAUEC_LIMBS_OF(&chosen), TAUEC_LIMBS_OF(a), mask, TAUEC_LIMBS);
    *r = chosen;
}

void tauec_int_shift_right(tauec_int *r, const tauec_int *a, unsigned bits)
{
    *r = *a;
    while (bits-- > 0)
        tauec_limbs_halve(TAUEC_LIMBS_OF(r), 0, TAUEC_LIMBS);
}
