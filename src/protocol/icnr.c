#include "protocol/icnr.h"

#include "protocol/kdf.h"

/* What is hashed beyond a prime's length, to make the residue uniform. */
#define SURPLUS_BYTES 16

/* A label and the four parts of a context. */
#define CONTEXT_PIECES 5

size_t tauec_icnr_compact_bytes(const tauec_curve *curve)
{
    return curve->field_bits / 8 + 1;
}

tauec_status tauec_icnr_check_compact(const tauec_curve *curve, const uint8_t *compact, size_t len)
{
    if (!tauec_readable(compact, len))
        return TAUEC_ERR_ARGUMENT;
    return len == tauec_icnr_compact_bytes(curve) ? TAUEC_OK : TAUEC_ERR_CERT_LENGTH;
}

tauec_status tauec_icnr_context_init(tauec_icnr_context *context,
                                     const tauec_compressed_key *authority, const uint8_t *id,
                                     size_t id_len)
{
    if (!tauec_readable(id, id_len))
        return TAUEC_ERR_ARGUMENT;
    if (id_len == 0 || id_len > TAUEC_ICNR_MAX_ID_BYTES)
        return TAUEC_ERR_IDENTITY_LENGTH;
    *context = (tauec_icnr_context){.authority = authority,
                                    .id = {id, id_len},
                                    .authority_len = {(uint8_t)authority->encoded_len},
                                    .id_len = {(uint8_t)(id_len >> 8), (uint8_t)id_len}};
    return TAUEC_OK;
}

/* label || u8(len pt(W)) || pt(W) || u16be(len id) || id */
static void lay_out(tauec_span pieces[CONTEXT_PIECES], tauec_span label,
                    const tauec_icnr_context *context)
{
    pieces[0] = label;
    pieces[1] = (tauec_span){context->authority_len, sizeof context->authority_len};
    pieces[2] = (tauec_span){context->authority->encoded, context->authority->encoded_len};
    pieces[3] = (tauec_span){context->id_len, sizeof context->id_len};
    pieces[4] = context->id;
}

tauec_status tauec_icnr_hash_context(tauec_domain *domain, tauec_hasher *hasher, tauec_int *h,
                                     const tauec_icnr_context *context)
{
    const tauec_curve *curve = domain->group.curve;
    const size_t len = curve->field_bytes + (curve->binary ? 0 : SURPLUS_BYTES);
    uint8_t bytes[TAUEC_INT_BYTES + SURPLUS_BYTES];
    tauec_span pieces[CONTEXT_PIECES];
    const tauec_hash *sha256;

    lay_out(pieces, TAUEC_LABEL("tauec-icnr-v1 id"), context);
    TAUEC_TRY(tauec_fetch_hash(domain->ctx, &sha256, NULL));
    TAUEC_TRY(tauec_kdf(hasher, bytes, len, sha256, TAUEC_KDF2, pieces, CONTEXT_PIECES, NULL, 0));
    if (curve->binary) {
        bytes[0] &= 0xff >> (8 * len - curve->field_bits);
        tauec_int_from_bytes(h, bytes, len);
    } else {
        tauec_mod_from_bytes(&curve->field, h, bytes, len);
    }
    return TAUEC_OK;
}

tauec_status tauec_icnr_hash_prefix(tauec_hasher *hasher, const tauec_icnr_context *context,
                                    const uint8_t *compact, size_t compact_len)
{
    tauec_span pieces[CONTEXT_PIECES];

    if (!hasher->hash->modern)
        return TAUEC_ERR_HASH_REFUSED;
    lay_out(pieces, TAUEC_LABEL("tauec-icnr-v1 sig"), context);
    tauec_hasher_add_all(hasher, pieces, CONTEXT_PIECES);
    tauec_hasher_add(hasher, compact, compact_len);
    return hasher->status;
}

/* The certificate is b 2^m + r, so b is the highest used bit of its first byte. */
static unsigned b_position(const tauec_curve *curve)
{
    return curve->field_bits % 8;
}

void tauec_icnr_pack(const tauec_group *group, uint8_t *compact, tauec_int *r_mod_n,
                     const tauec_affine *d, const tauec_int *h)
{
    const tauec_curve *curve = group->curve;
    tauec_int r;

    if (curve->binary)
        tauec_int_xor(&r, &d->x, h);
    else
        tauec_mod_add(&curve->field, &r, &d->x, h);
    tauec_int_to_bytes(compact, tauec_icnr_compact_bytes(curve), &r);
    compact[0] |= (uint8_t)(tauec_y_bit(group, d) << b_position(curve));
    tauec_mod_reduce_bits(&curve->order, r_mod_n, &r, curve->field_bits);
}

/* Takes a certificate of the right length apart. False if r is outside the field, as it is when an
 * unused bit is set. */
static bool split(const tauec_curve *curve, tauec_int *r, uint8_t *b, const uint8_t *compact)
{
    const unsigned m = curve->field_bits;

    tauec_int_from_bytes(r, compact, tauec_icnr_compact_bytes(curve));
    *b = compact[0] >> b_position(curve) & 1U;
    r->w[m / 64] &= ~((uint64_t)1 << m % 64);
    return tauec_curve_in_field(curve, r);
}

tauec_status tauec_icnr_unpack(const tauec_authority *authority, tauec_verify_input *input,
                               tauec_hasher *hasher, const tauec_icnr_context *context,
                               const uint8_t *compact, size_t compact_len)
{
    tauec_domain *domain = authority->domain;
    const tauec_curve *curve = domain->group.curve;
    tauec_int r, h;

    TAUEC_TRY(tauec_icnr_check_compact(curve, compact, compact_len));
    if (!split(curve, &r, &input->y_bit, compact))
        return TAUEC_ERR_CERT_INVALID;

    input->domain = domain;
    input->compressed = true;
    input->form = TAUEC_KEY_ICNR;
    input->authority = authority;
    tauec_mod_reduce_bits(&curve->order, &input->factor, &r, curve->field_bits);
    if (tauec_int_is_zero(&input->factor))
        return TAUEC_ERR_CERT_INVALID;
    tauec_mod_neg(&curve->order, &input->factor, &input->factor);

    TAUEC_TRY(tauec_icnr_hash_context(domain, hasher, &h, context));
    if (curve->binary)
        tauec_int_xor(&input->point.x, &r, &h);
    else
        tauec_mod_sub(&curve->field, &input->point.x, &r, &h);
    return TAUEC_OK;
}

tauec_status tauec_icnr_extract_point(const tauec_authority *authority, tauec_affine *q,
                                      const uint8_t *compact, size_t compact_len, const uint8_t *id,
                                      size_t id_len)
{
    tauec_icnr_context context;
    tauec_hasher hasher = {0};
    tauec_verify_input input;

    TAUEC_TRY(tauec_icnr_context_init(&context, &authority->w, id, id_len));

    tauec_status status =
        tauec_icnr_unpack(authority, &input, &hasher, &context, compact, compact_len);

    tauec_hasher_release(&hasher);
    TAUEC_TRY(status);
    return tauec_verify_input_extract(&input, q);
}
