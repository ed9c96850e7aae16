/* Recodings in base 2, and the choice among the regular ones. */
#include "curve/recode.h"

#include "curve/glv.h"

unsigned tauec_recode_regular(int8_t *digits, const tauec_int *k, unsigned bits, unsigned step)
{
    unsigned length = 0, position = 0;

    /* Each digit leaves 2^step behind, which makes the rest odd again. */
    while (position + step < bits) {
        uint64_t next = tauec_int_bits(k, position, 63);

        for (unsigned left = 63; left > step && position + step < bits; left -= step) {
            digits[length++] = (int8_t)((int)((next & ((2U << step) - 1)) | 1) - (1 << step));
            next >>= step;
            position += step;
        }
    }
    digits[length++] = (int8_t)(tauec_int_bits(k, position, step) | 1);
    return length;
}

tauec_regular_form tauec_window_form(const tauec_curve *c)
{
    if (c->koblitz != NULL)
        return (tauec_regular_form){.step = TAUEC_TAU_REGULAR_STEP, .tau = true};
    return (tauec_regular_form){.step = c->order.bits < 224 ? 4 : 5, .glv = tauec_glv_of(c)};
}

/* The digits of k | 1, or of its negative. */
static unsigned recode_signed(int8_t *digits, const tauec_int *k, tauec_mask negate, unsigned bits,
                              unsigned step)
{
    const unsigned length = tauec_recode_regular(digits, k, bits, step);

    for (unsigned i = 0; i < length; i++)
        digits[i] = (int8_t)(((uint8_t)digits[i] ^ negate) - negate);
    return length;
}

void tauec_recode_secret(const tauec_curve *c, tauec_regular *r, const tauec_int *k,
                         const tauec_regular_form *form)
{
    if (form->tau) {
        r->length = tauec_recode_tau_regular(c, r->digits[0], k, form->vartime);
    } else if (form->glv != NULL) {
        tauec_glv_parts parts;

        tauec_glv_split(c, &parts, k);
        for (int i = 0; i < 2; i++)
            r->length = recode_signed(r->digits[i], &parts.size[i], parts.negative[i],
                                      form->glv->bits, form->step);
    } else {
        const tauec_mask negate = c->composite ? TAUEC_FALSE : ~tauec_mask_odd(k->w[0]);
        tauec_int odd;

        tauec_int_sub(&odd, &c->order.value, k);
        tauec_int_select(&odd, negate, &odd, k);
        r->length = recode_signed(r->digits[0], &odd, negate,
                                  form->bits > 0 ? form->bits : c->order.bits, form->step);
    }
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
        position += (unsigned)__builtin_ctzl(next);

        int value = (int)(tauec_int_bits(k, position, width) + carry);

        carry = (unsigned)value >> (width - 1);
        digits[count++] =
            (tauec_digit){(uint16_t)position, (int16_t)(value - (int)(carry << width))};
        position += width;
    }
    return count;
}
