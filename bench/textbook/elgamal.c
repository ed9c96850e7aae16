/* ElGamal on a curve, with the embedding of Koblitz, "Elliptic curve cryptosystems" (1987): the
 * block is followed by a counter byte, which runs until the whole is a point's x-coordinate. */
#include "textbook/textbook.h"

#include <string.h>

static size_t block_size(const tauec_curve *c)
{
    return textbook_element_room(c) - 1;
}

static size_t masked_size(const tauec_curve *c)
{
    return 1 + c->field_bytes;
}

/* Half of all x belong to a point, so one block in 2^256 has no embedding. */
static bool embed(const tauec_group *g, tauec_affine *p, const uint8_t *block)
{
    size_t len = block_size(g->curve);
    uint8_t bytes[TAUEC_INT_BYTES];
    tauec_int x;

    memcpy(bytes, block, len);
    for (unsigned counter = 0; counter <= UINT8_MAX; counter++) {
        bytes[len] = (uint8_t)counter;
        tauec_int_from_bytes(&x, bytes, len + 1);
        if (tauec_decompress_vartime(g, p, &x, 0, NULL))
            return true;
    }
    return false;
}

/* r = p + q */
static void add(const tauec_group *g, tauec_affine *r, const tauec_affine *p, const tauec_affine *q)
{
    static const tauec_int one = {{1}};
    const tauec_term terms[] = {{&one, p, NULL}, {&one, q, NULL}};

    tauec_sum_vartime(g, r, terms, 2, TAUEC_SUM_PLAIN);
}

static bool mask(const tauec_group *g, uint8_t *out, const uint8_t *block,
                 const tauec_affine *shared)
{
    tauec_affine message, sum;

    if (!embed(g, &message, block))
        return false;
    add(g, &sum, &message, shared);
    textbook_write_point(g, out, &sum);
    return !sum.infinity;
}

static bool unmask(const tauec_group *g, uint8_t *block, const uint8_t *in,
                   const tauec_affine *shared)
{
    size_t len = block_size(g->curve);
    tauec_affine sum, message, opposite = *shared;
    tauec_int value;

    if (!textbook_read_point(g, &sum, in))
        return false;
    tauec_mod_neg(&g->curve->field, &opposite.y, &shared->y);
    add(g, &message, &sum, &opposite);
    tauec_int_shift_right(&value, &message.x, 8);
    tauec_int_to_bytes(block, len, &value);
    return !message.infinity && tauec_int_fits(&value, 8 * (unsigned)len);
}

const textbook_scheme textbook_elgamal = {block_size, masked_size, mask, unmask};
