/* Menezes and Vanstone's variant of ElGamal. It needs no embedding: each half of the block is a
 * field element, multiplied by one coordinate of the shared point. */
#include "textbook/textbook.h"

static size_t block_size(const tauec_curve *c)
{
    return 2 * textbook_element_room(c);
}

static size_t masked_size(const tauec_curve *c)
{
    return 2 * (size_t)c->field_bytes;
}

static bool mask(const tauec_group *g, uint8_t *out, const uint8_t *block,
                 const tauec_affine *shared)
{
    const tauec_curve *c = g->curve;
    const tauec_int *factors[] = {&shared->x, &shared->y};
    size_t room = textbook_element_room(c);

    for (size_t i = 0; i < 2; i++) {
        tauec_int half;

        if (tauec_int_is_zero(factors[i]))
            return false;
        tauec_int_from_bytes(&half, block + i * room, room);
        tauec_mod_mul(&c->field, &half, &half, factors[i]);
        tauec_int_to_bytes(out + i * c->field_bytes, c->field_bytes, &half);
    }
    return true;
}

static bool unmask(const tauec_group *g, uint8_t *block, const uint8_t *in,
                   const tauec_affine *shared)
{
    const tauec_curve *c = g->curve;
    const tauec_int factors[] = {shared->x, shared->y};
    size_t room = textbook_element_room(c);
    tauec_int inverses[2];

    if (tauec_int_is_zero(&shared->x) || tauec_int_is_zero(&shared->y))
        return false;
    tauec_mod_inv_many(&c->field, inverses, factors, 2, true);
    for (size_t i = 0; i < 2; i++) {
        tauec_int half;

        tauec_int_from_bytes(&half, in + i * c->field_bytes, c->field_bytes);
        if (!tauec_curve_in_field(c, &half))
            return false;
        tauec_mod_mul(&c->field, &half, &half, &inverses[i]);
        if (!tauec_int_fits(&half, 8 * (unsigned)room))
            return false;
        tauec_int_to_bytes(block + i * room, room, &half);
    }
    return true;
}

const textbook_scheme textbook_menezes_vanstone = {block_size, masked_size, mask, unmask};
