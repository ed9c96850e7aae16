/* The sender's side. */
#include "ecies/stream.h"
#include "protocol/declassify.h"
#include "protocol/scalar.h"
#include "protocol/sec1.h"

/* Whether the body waits in the spool until the message has ended: because the tag comes first,
 * because the MAC has no key until then, or because the message's length may yet be refused. */
static bool holds_body_back(const tauec_ecies_format *f)
{
    return f->tag_first || tauec_ecies_mac_key_follows_message(f) ||
           f->message_len != ECIES_UNSPECIFIED || (f->mode == ECIES_CBC && !f->padded);
}

static tauec_status output(const tauec_ecies_stream *s, const uint8_t *data, size_t len)
{
    return tauec_ecies_write(s, s->io.output, data, len);
}

/* Draws the ephemeral key, writes U into the header and keys the KDF. */
static tauec_status encapsulate(tauec_ecies_stream *s, const tauec_env *env,
                                const tauec_pubkey *key)
{
    tauec_int k;
    tauec_affine u;
    tauec_status status = tauec_scalar_random(env, &k);

    if (status == TAUEC_OK) {
        tauec_mul_generator(env, &u, &k);
        TAUEC_DECLASSIFY(&u, sizeof u); /* the ephemeral public key */
        tauec_sec1_encode(env->group, s->header + s->layout.point_at, &u, s->format->form);
        status = tauec_ecies_agree(s, env->group, &k, &key->point, &u, &key->point);
    }
    tauec_wipe(&k, sizeof k);
    return status;
}

tauec_status tauec_ecies_encrypt_start(tauec_ecies_stream *s, const tauec_pubkey *key)
{
    const tauec_ecies_format *f = s->format;
    tauec_ctx *ctx = s->dem.kdf.ecies->ctx;
    const tauec_env env = tauec_ctx_env(ctx, s->curve, TAUEC_USES_COMB);

    s->layout = tauec_ecies_lay_out(f, tauec_curve_point_bytes(s->curve, f->form), 0);
    if (f->prefix.len > 0)
        memcpy(s->header, f->prefix.data, f->prefix.len);
    TAUEC_TRY(encapsulate(s, &env, key));

    uint8_t *iv = s->header + s->layout.iv_at;

    if (f->iv_source == ECIES_IV_RANDOM)
        TAUEC_TRY(tauec_random(&ctx->platform, iv, f->iv_len, false));
    TAUEC_DECLASSIFY(s->header, s->layout.header_len); /* the IV is sent */
    TAUEC_TRY(tauec_ecies_dem_start(&s->dem, s->curve, iv, true));
    if (holds_body_back(f))
        return TAUEC_OK;
    if (f->mac != NULL)
        TAUEC_TRY(tauec_ecies_mac_start(&s->dem, 0));
    return output(s, s->header, s->layout.header_len);
}

static tauec_status add_to_body(tauec_ecies_stream *s, uint8_t *data, size_t len)
{
    TAUEC_DECLASSIFY(data, len); /* ciphertext */
    if (holds_body_back(s->format))
        return tauec_ecies_write(s, s->io.spool, data, len);
    if (s->format->mac != NULL)
        TAUEC_TRY(tauec_ecies_mac_add(&s->dem, data, len));
    return output(s, data, len);
}

tauec_status tauec_ecies_encrypt_update(tauec_ecies_stream *s, const uint8_t *data, size_t len)
{
    if (len > tauec_ecies_max_message_len(s->format) - s->taken)
        return TAUEC_ERR_MESSAGE_LENGTH;
    while (len > 0) {
        size_t count = len < s->piece_len ? len : s->piece_len, written;

        TAUEC_TRY(tauec_ecies_dem_crypt(&s->dem, s->piece, &written, data, count));
        TAUEC_TRY(add_to_body(s, s->piece, written));
        data += count;
        len -= count;
    }
    return TAUEC_OK;
}

static tauec_status output_piece(tauec_ecies_stream *s, size_t len)
{
    return output(s, s->piece, len);
}

tauec_status tauec_ecies_encrypt_final(tauec_ecies_stream *s)
{
    const tauec_ecies_format *f = s->format;
    bool held = holds_body_back(f);
    uint8_t tag[ECIES_MAX_TAG_BYTES];
    size_t len;

    TAUEC_TRY(tauec_ecies_layout_for_message(f, &s->layout, s->curve, s->taken));
    TAUEC_TRY(tauec_ecies_dem_seal(&s->dem, s->piece, &len, tag));
    TAUEC_TRY(add_to_body(s, s->piece, len));
    TAUEC_TRY(add_to_body(s, tag, tauec_ecies_inner_tag_len(f)));
    if (f->mac != NULL)
        TAUEC_TRY(held ? tauec_ecies_mac_of_spool(s, tag, 0)
                       : tauec_ecies_mac_finish(&s->dem, tag));
    TAUEC_DECLASSIFY(tag, f->tag_len); /* it is sent */
    if (held) {
        TAUEC_TRY(output(s, s->header, s->layout.header_len));
        TAUEC_TRY(output(s, tag, f->tag_first ? f->tag_len : 0));
        TAUEC_TRY(tauec_ecies_walk(s, 0, s->layout.body_len, output_piece));
    }
    return output(s, tag, f->tag_first ? 0 : f->tag_len);
}
