#include "protocol/icnr.h"

#include "protocol/declassify.h"
#include "protocol/implicit.h"
#include "protocol/kdf.h"
#include "protocol/scalar.h"

/* What is hashed beyond a prime's length, to make the residue uniform. */
#define SURPLUS_BYTES 16

/* A label and the four parts of a context. */
#define CONTEXT_PIECES 5

/* The length of an identity is hashed in 16 bits. */
#define MAX_ID_BYTES 65535U

tauec_status tauec_icnr_context_init(tauec_icnr_context *context,
                                     const tauec_compressed_key *authority, tauec_span id)
{
    *context = (tauec_icnr_context){authority, id};
    return id.len > 0 && id.len - 1 < MAX_ID_BYTES ? TAUEC_OK : TAUEC_ERR_IDENTITY_LENGTH;
}

/* label || u8(len pt(W)) || pt(W) || u16be(len id) || id. The pieces point into `lengths`. */
static void lay_out(tauec_span pieces[CONTEXT_PIECES], uint8_t lengths[3], tauec_span label,
                    const tauec_icnr_context *context)
{
    lengths[0] = (uint8_t)context->authority->encoded_len;
    lengths[1] = (uint8_t)(context->id.len >> 8);
    lengths[2] = (uint8_t)context->id.len;
    pieces[0] = label;
    pieces[1] = (tauec_span){lengths, 1};
    pieces[2] = (tauec_span){context->authority->encoded, context->authority->encoded_len};
    pieces[3] = (tauec_span){lengths + 1, 2};
    pieces[4] = context->id;
}

void tauec_icnr_hash_request(tauec_hasher *hasher, const tauec_compressed_key *request)
{
    const tauec_span pieces[] = {TAUEC_LABEL("tauec-icnr-v1 req"),
                                 {request->encoded, request->encoded_len}};

    tauec_hasher_add_all(hasher, pieces, TAUEC_COUNT(pieces));
}

tauec_status tauec_icnr_hash_context(const tauec_env *env, tauec_hasher *hasher, tauec_int *h,
                                     const tauec_icnr_context *context)
{
    const tauec_curve *curve = env->group->curve;
    const size_t len = curve->field_bytes + (curve->binary ? 0 : SURPLUS_BYTES);
    uint8_t bytes[TAUEC_INT_BYTES + SURPLUS_BYTES], lengths[3];
    tauec_span pieces[CONTEXT_PIECES];
    const tauec_hash *sha256;

    lay_out(pieces, lengths, TAUEC_LABEL("tauec-icnr-v1 id"), context);
    TAUEC_TRY(tauec_sha256(env->platform, &sha256));
    TAUEC_TRY(tauec_kdf(hasher, bytes, len, sha256, TAUEC_KDF2, pieces, CONTEXT_PIECES, NULL, 0));
    if (curve->binary) {
        bytes[0] &= 0xff >> (8 * len - curve->field_bits);
        tauec_int_from_bytes(h, bytes, len);
    } else {
        tauec_mod_from_bytes(&curve->field, h, bytes, len);
    }
    return TAUEC_OK;
}

void tauec_icnr_hash_prefix(tauec_hasher *hasher, const tauec_icnr_context *context,
                            const uint8_t *compact)
{
    tauec_span pieces[CONTEXT_PIECES];
    uint8_t lengths[3];

    lay_out(pieces, lengths, TAUEC_LABEL("tauec-icnr-v1 sig"), context);
    tauec_hasher_add_all(hasher, pieces, CONTEXT_PIECES);
    tauec_hasher_add(hasher, compact, tauec_icnr_compact_len(context->authority->key.curve));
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
    tauec_int_to_bytes(compact, tauec_icnr_compact_len(curve), &r);
    compact[0] |= (uint8_t)(tauec_y_bit(group, d) << b_position(curve));
    tauec_mod_reduce_bits(&curve->order, r_mod_n, &r, curve->field_bits);
}

tauec_status tauec_icnr_nonce(const tauec_env *env, tauec_hasher *hasher, tauec_int *j,
                              const tauec_int *t, tauec_span id,
                              const tauec_compressed_key *request, uint8_t attempt)
{
    const tauec_nonce_use use = {
        TAUEC_LABEL("tauec-icnr-v1 nonce"), {request->encoded, request->encoded_len}, id, attempt};

    return tauec_scalar_hedged(env, hasher, j, t, &use);
}

/* D = R + jG, the certificate for D, and s = j - rt. */
bool tauec_icnr_issue_with_product(const tauec_group *group, uint8_t *compact, tauec_int *s,
                                   const tauec_int *t, const tauec_affine *request,
                                   const tauec_int *h, const tauec_int *j, tauec_affine *jg)
{
    const tauec_modulus *n = &group->curve->order;
    tauec_affine d;
    tauec_int r;

    if (!tauec_implicit_point(group, &d, request, jg))
        return false;
    tauec_icnr_pack(group, compact, &r, &d, h);
    if (tauec_int_is_zero(&r))
        return false;
    tauec_mod_mul(n, s, &r, t);
    tauec_mod_sub(n, s, j, s);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    TAUEC_DECLASSIFY(s, sizeof *s); /* the response is sent in the clear */
    return true;
}

tauec_status tauec_icnr_issue(const tauec_env *env, tauec_hasher *hasher, uint8_t *compact,
                              tauec_int *s, const tauec_int *t, const tauec_icnr_context *context,
                              const tauec_compressed_key *request)
{
    uint8_t attempt = 0;
    tauec_status status;
    tauec_affine jg;
    tauec_int h, j;

    TAUEC_TRY(tauec_icnr_hash_context(env, hasher, &h, context));
    while ((status = tauec_icnr_nonce(env, hasher, &j, t, context->id, request, attempt++)) ==
           TAUEC_OK) {
        tauec_mul_generator(env, &jg, &j);
        if (tauec_icnr_issue_with_product(env->group, compact, s, t, &request->key.point, &h, &j,
                                          &jg))
            break;
    }
    tauec_wipe(&j, sizeof j);
    return status;
}

/* Takes a certificate of the right length apart. False if r is outside the field, as it is when an
 * unused bit is set. */
static bool split(const tauec_curve *curve, tauec_int *r, uint8_t *b, const uint8_t *compact)
{
    const unsigned m = curve->field_bits;

    tauec_int_from_bytes(r, compact, tauec_icnr_compact_len(curve));
    *b = compact[0] >> b_position(curve) & 1U;
    r->w[m / 64] &= ~((uint64_t)1 << m % 64);
    return tauec_curve_in_field(curve, r);
}

tauec_status tauec_icnr_set_key(const tauec_env *env, tauec_hasher *hasher,
                                tauec_verify_input *input, const tauec_icnr_context *context,
                                tauec_span compact)
{
    const tauec_curve *curve = env->group->curve;
    tauec_int r, h;

    if (compact.len != tauec_icnr_compact_len(curve))
        return TAUEC_ERR_CERT_LENGTH;
    if (!split(curve, &r, &input->y_bit, compact.data))
        return TAUEC_ERR_CERT_INVALID;

    input->compressed = true;
    input->form = TAUEC_KEY_ICNR;
    input->authority = &context->authority->key.point;
    tauec_mod_reduce_bits(&curve->order, &input->factor, &r, curve->field_bits);
    if (tauec_int_is_zero(&input->factor))
        return TAUEC_ERR_CERT_INVALID;
    tauec_mod_neg(&curve->order, &input->factor, &input->factor);

    TAUEC_TRY(tauec_icnr_hash_context(env, hasher, &h, context));
    if (curve->binary)
        tauec_int_xor(&input->point.x, &r, &h);
    else
        tauec_mod_sub(&curve->field, &input->point.x, &r, &h);
    return TAUEC_OK;
}

tauec_status tauec_icnr_accept(const tauec_env *env, tauec_affine *q, tauec_int *k,
                               tauec_verify_input *input, const tauec_int *s)
{
    tauec_mod_add(&env->group->curve->order, k, k, s);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return tauec_implicit_check_key(env, q, input, k);
}
