/* Recodings in base 2. */
#include "curve/recode.h"

unsigned tauec_recode_regular(int8_t *digits, const tauec_int *k, unsigned bits, unsigned step)
{
    unsigned length = 0, position = 0;

    /* Each digit leaves 2^step behind, which makes the rest odd again. */
    for (; position + step < bits; position += step)
        digits[length++] = (int8_t)((int)(tauec_int_bits(k, position, step + 1) | 1) - (1 << step));
    digits[length++] = (int8_t)(tauec_int_bits(k, position, step) | 1);
    return length;
}

size_t tauec_recode_naf_vartime(tauec_digit *digits, const tauec_int *k, unsigned width)
{
    unsigned end = 64 * TAUEC_WORDS, carry = 0;
    size_t count = 0;

    while (end > 0 && k->w[end / 64 - 1] == 0)
        end -= 64;
    for (unsigned position = 0; position < end || carry != 0;) {
        /* A carry ripples through ones as no carry passes over zeros. */
        uint32_t next = (uint32_t)tauec_int_bits(k, position, 32) + carry;

        if (next == 0) {
            position += 32;
            continue;
        }
        position += (unsigned)__builtin_ctz(next);

        int value = (int)(tauec_int_bits(k, position, width) + carry);

        carry = (unsigned)value >> (width - 1);
        digits[count++] =
            (tauec_digit){(uint16_t)position, (int16_t)(value - (int)(carry << width))};
        position += width;
    }
    return count;
}
