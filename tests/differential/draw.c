#include "draw.h"

#include <openssl/objects.h>
#include <stdio.h>
#include <string.h>

uint8_t message[MESSAGE_BYTES];

/* SplitMix64 */
uint64_t draw(run *r)
{
    uint64_t z = r->random += UINT64_C(0x9e3779b97f4a7c15);

    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

int below(run *r, size_t limit)
{
    return (int)(draw(r) % limit);
}

bool one_in(run *r, size_t n)
{
    return below(r, n) == 0;
}

word draw_word(run *r, const char *words)
{
    size_t count = 1;
    word w;

    for (const char *c = words; *c; c++)
        count += *c == '|';
    for (int skip = below(r, count); skip > 0; skip--)
        words += strcspn(words, "|") + 1;
    snprintf(w.text, sizeof w.text, "%.*s", (int)strcspn(words, "|"), words);
    return w;
}

int draw_room(run *r, int size)
{
    const int odd[] = {NO_BUFFER, NO_BUFFER, 0, 1, size > 0 ? size - 1 : 0};

    if (one_in(r, 4))
        return PICK(r, odd);
    return one_in(r, 2) ? size : size + 200;
}

/* Half of the draws go to the curves that HPKE takes, and to some that have a cofactor. */
EC_GROUP *draw_group(run *r)
{
    const int favoured[] = {
        NID_X9_62_prime256v1, NID_secp384r1, NID_secp521r1, NID_secp112r2,
#ifndef OPENSSL_NO_EC2M
        NID_sect163k1,        NID_sect233k1,
#endif
    };
    EC_builtin_curve all[128];
    size_t count = EC_get_builtin_curves(all, COUNT(all));

    return EC_GROUP_new_by_curve_name(one_in(r, 2) ? PICK(r, favoured) : all[below(r, count)].nid);
}

static bool is(const char *kind, const char *name)
{
    return strcmp(kind, name) == 0;
}

BIGNUM *make_scalar(const EC_GROUP *group, const char *kind)
{
    BIGNUM *k = BN_dup(EC_GROUP_get0_order(group));

    if (is(kind, "first") || is(kind, "second"))
        BN_bin2bn(message + is(kind, "second"), BN_num_bytes(k) - 1, k);
    else if (is(kind, "zero") || is(kind, "one"))
        BN_set_word(k, is(kind, "one"));
    else if (is(kind, "order-1"))
        BN_sub_word(k, 1);
    else if (is(kind, "order+1"))
        BN_add_word(k, 1);
    else if (is(kind, "huge"))
        BN_set_bit(k, BN_num_bits(k) + 70);
    return k;
}

/* A point whose order divides the cofactor. It is infinity only if the cofactor is 1. */
static EC_POINT *small_order_point(const EC_GROUP *group)
{
    EC_POINT *any = EC_POINT_new(group), *point = EC_POINT_new(group);
    BIGNUM *x = BN_new();

    while (!BN_is_one(EC_GROUP_get0_cofactor(group)) && EC_POINT_is_at_infinity(group, point)) {
        BN_add_word(x, 1);
        if (EC_POINT_set_compressed_coordinates(group, any, x, 0, NULL))
            EC_POINT_mul(group, point, NULL, any, EC_GROUP_get0_order(group), NULL);
    }
    BN_free(x);
    EC_POINT_free(any);
    return point;
}

buffer make_point(const EC_GROUP *group, const char *kind)
{
    const char *scalar = is(kind, "second") ? kind : "first";
    BIGNUM *k =
        make_scalar(group, is(kind, "infinity") || is(kind, "small-order") ? "zero" : scalar);
    EC_POINT *point = EC_POINT_new(group);
    point_conversion_form_t form = is(kind, "compressed") ? POINT_CONVERSION_COMPRESSED
                                   : is(kind, "hybrid")   ? POINT_CONVERSION_HYBRID
                                                          : POINT_CONVERSION_UNCOMPRESSED;
    buffer b = {0};

    EC_POINT_mul(group, point, k, NULL, NULL, NULL);
    if (is(kind, "outside") || is(kind, "small-order")) {
        EC_POINT *small = small_order_point(group);

        EC_POINT_add(group, point, point, small, NULL);
        EC_POINT_free(small);
    }
    b.len = EC_POINT_point2oct(group, point, form, b.data, sizeof b.data, NULL);
    if (is(kind, "off-curve"))
        b.data[b.len - 1] ^= 1;
    if (is(kind, "bad-form"))
        b.data[0] = 5;
    b.len = is(kind, "empty") ? 0 : b.len + is(kind, "overlong") - is(kind, "truncated");
    EC_POINT_free(point);
    BN_free(k);
    return b;
}
