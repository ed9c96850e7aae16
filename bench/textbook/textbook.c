#include "textbook/textbook.h"

#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <string.h>

#define PADDING_MARK 0x80

bool textbook_suits(const tauec_curve *c)
{
    return !c->binary && c->cofactor == 1;
}

size_t textbook_element_room(const tauec_curve *c)
{
    return (c->field_bits - 1) / 8;
}

void textbook_write_point(const tauec_group *g, uint8_t *out, const tauec_affine *p)
{
    out[0] = (uint8_t)(2 + tauec_y_bit(g, p));
    tauec_int_to_bytes(out + 1, g->curve->field_bytes, &p->x);
}

bool textbook_read_point(const tauec_group *g, tauec_affine *p, const uint8_t *in)
{
    tauec_int x;

    tauec_int_from_bytes(&x, in + 1, g->curve->field_bytes);
    return (in[0] == 2 || in[0] == 3) && tauec_decompress_vartime(g, p, &x, in[0] & 1, NULL);
}

bool textbook_keygen(const textbook_domain *domain, textbook_key *key)
{
    const tauec_curve *c = domain->group->curve;
    uint8_t random[TAUEC_INT_BYTES + 8];
    size_t len = c->order_bytes + 8; /* 64 bits to spare make the bias negligible */

    do {
        if (RAND_priv_bytes(random, (int)len) != 1)
            return false;
        tauec_mod_from_bytes(&c->order, &key->secret, random, len);
    } while (tauec_int_is_zero(&key->secret));
    OPENSSL_cleanse(random, len);
    tauec_mul(domain->group, &key->public, &key->secret, &c->generator, domain->comb);
    return true;
}

static size_t sealed_size(const textbook_scheme *scheme, const tauec_curve *c)
{
    return 1 + c->field_bytes + scheme->masked_size(c);
}

size_t textbook_ciphertext_size(const textbook_scheme *scheme, const tauec_curve *c, size_t len)
{
    return (len / scheme->block_size(c) + 1) * sealed_size(scheme, c);
}

static bool seal_block(const textbook_scheme *scheme, const textbook_domain *domain, uint8_t *out,
                       const tauec_affine *recipient, const uint8_t *block)
{
    const tauec_group *g = domain->group;
    textbook_key ephemeral;
    tauec_affine shared;

    do {
        if (!textbook_keygen(domain, &ephemeral))
            return false;
        tauec_mul(g, &shared, &ephemeral.secret, recipient, NULL);
    } while (!scheme->mask(g, out + 1 + g->curve->field_bytes, block, &shared));
    textbook_write_point(g, out, &ephemeral.public);
    return true;
}

bool textbook_encrypt(const textbook_scheme *scheme, const textbook_domain *domain, uint8_t *out,
                      const tauec_affine *recipient, const uint8_t *message, size_t len)
{
    const tauec_curve *c = domain->group->curve;
    size_t block = scheme->block_size(c);
    uint8_t last[2 * TAUEC_INT_BYTES] = {0};

    for (; len >= block; len -= block, message += block, out += sealed_size(scheme, c))
        if (!seal_block(scheme, domain, out, recipient, message))
            return false;
    memcpy(last, message, len);
    last[len] = PADDING_MARK;
    return seal_block(scheme, domain, out, recipient, last);
}

bool textbook_decrypt(const textbook_scheme *scheme, const tauec_group *g, uint8_t *out,
                      size_t *out_len, const tauec_int *secret, const uint8_t *in, size_t len)
{
    size_t block = scheme->block_size(g->curve), sealed = sealed_size(scheme, g->curve);
    size_t blocks = len / sealed;

    if (blocks == 0 || len % sealed != 0)
        return false;
    for (size_t i = 0; i < blocks; i++, in += sealed) {
        tauec_affine ephemeral, shared;

        if (!textbook_read_point(g, &ephemeral, in))
            return false;
        tauec_mul(g, &shared, secret, &ephemeral, NULL);
        if (!scheme->unmask(g, out + i * block, in + 1 + g->curve->field_bytes, &shared))
            return false;
    }

    size_t mark = blocks * block - 1;
    while (mark > (blocks - 1) * block && out[mark] == 0)
        mark--;
    *out_len = mark;
    return out[mark] == PADDING_MARK;
}
