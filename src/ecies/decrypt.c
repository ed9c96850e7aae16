/* The receiver's side. It passes over the spool once to verify, and once more to decrypt. */
#include <openssl/crypto.h>

#include "ecies/stream.h"
#include "protocol/declassify.h"
#include "protocol/sec1.h"

static tauec_status recall(const tauec_ecies_stream *s, uint8_t *data, size_t len, uint64_t offset)
{
    return s->io.recall(s->io.user, data, len, offset);
}

tauec_status tauec_ecies_decrypt_parse(tauec_ecies_stream *s)
{
    const tauec_ecies_format *f = s->format;
    const size_t point_at = tauec_ecies_lay_out(f, 0, 0).point_at;

    if (s->taken <= point_at)
        return TAUEC_ERR_CRYPTOGRAM_LENGTH;
    TAUEC_TRY(recall(s, s->header, point_at + 1, 0));
    if (f->prefix.len > 0 && memcmp(s->header, f->prefix.data, f->prefix.len) != 0)
        return TAUEC_ERR_DECRYPT;
    TAUEC_TRY(
        tauec_ecies_layout_of_cryptogram(f, &s->layout, s->curve, s->header[point_at], s->taken));
    return recall(s, s->header, s->layout.header_len, 0);
}

static tauec_status decapsulate(tauec_ecies_stream *s, const tauec_seckey *key)
{
    const tauec_env env = tauec_ctx_env(s->dem.kdf.ecies->ctx, s->curve, TAUEC_USES_ROOTS);
    tauec_affine u;
    tauec_int d;

    if (tauec_sec1_decode(&env, &u, s->header + s->layout.point_at, s->layout.point_len) !=
        TAUEC_OK)
        return TAUEC_ERR_DECRYPT;
    tauec_seckey_scalar(&d, key);

    tauec_status status = tauec_ecies_agree(s, env.group, &d, &u, &u, &key->pub.point);

    tauec_wipe(&d, sizeof d);
    return status;
}

static tauec_status check_mac(tauec_ecies_stream *s)
{
    uint8_t received[ECIES_MAX_TAG_BYTES], expected[ECIES_MAX_TAG_BYTES];
    size_t len = s->format->tag_len;

    TAUEC_TRY(recall(s, received, len, s->layout.tag_at));
    TAUEC_TRY(tauec_ecies_mac_of_spool(s, expected, s->layout.body_at));

    tauec_mask equal = tauec_mask_zero((uint64_t)CRYPTO_memcmp(received, expected, len));

    tauec_wipe(expected, sizeof expected);
    return tauec_reveal(equal) ? TAUEC_OK : TAUEC_ERR_DECRYPT; /* the verdict */
}

static tauec_status decrypt_piece(tauec_ecies_stream *s, size_t len)
{
    return tauec_ecies_dem_crypt(&s->dem, s->piece, &len, s->piece, len);
}

/* libcrypto checks GCM's tag only by decrypting, so this pass discards the plaintext. */
static tauec_status check_gcm(tauec_ecies_stream *s)
{
    const tauec_ecies_layout *layout = &s->layout;
    size_t inner_len = tauec_ecies_inner_tag_len(s->format);
    size_t len = inner_len > 0 ? inner_len : s->format->tag_len;
    uint8_t tag[ECIES_GCM_TAG_BYTES];

    TAUEC_TRY(recall(s, tag, len,
                     inner_len > 0 ? layout->body_at + layout->ciphertext_len : layout->tag_at));
    TAUEC_TRY(tauec_ecies_walk(s, layout->body_at, layout->ciphertext_len, decrypt_piece));
    TAUEC_TRY(tauec_ecies_dem_check_gcm(&s->dem, tag, len));
    return tauec_ecies_dem_rewind(&s->dem);
}

/* The length of a block's PKCS #7 padding, or 0 if it has none. Secret: the block. */
static size_t padding_of(const uint8_t *block, size_t len)
{
    uint64_t count = block[len - 1];
    uint64_t faults = tauec_mask_negative(len - count);

    for (size_t i = 0; i < len; i++)
        faults |= tauec_mask_negative(tauec_barrier(i) - count) & (block[len - 1 - i] ^ count);
    return (size_t)(count & tauec_mask_zero(faults));
}

/* Takes the padding off s->message_len. In CBC, decrypting the last two blocks gives the right last
 * block, whatever the IV. */
static tauec_status check_padding(tauec_ecies_stream *s)
{
    const size_t block_len = s->format->block_len;
    const size_t len = s->layout.ciphertext_len > block_len ? 2 * block_len : block_len;

    TAUEC_TRY(recall(s, s->piece, len, s->layout.body_at + s->layout.ciphertext_len - len));
    TAUEC_TRY(decrypt_piece(s, len));

    size_t padding = padding_of(s->piece + len - block_len, block_len);

    /* The tag has verified, so this is only the verdict and the message's length. */
    TAUEC_DECLASSIFY(&padding, sizeof padding);
    s->message_len -= padding;
    return padding > 0 ? tauec_ecies_dem_rewind(&s->dem) : TAUEC_ERR_DECRYPT;
}

tauec_status tauec_ecies_decrypt_verify(tauec_ecies_stream *s, const tauec_seckey *key)
{
    const tauec_ecies_format *f = s->format;

    TAUEC_TRY(decapsulate(s, key));
    TAUEC_TRY(tauec_ecies_dem_start(&s->dem, s->curve, s->header + s->layout.iv_at, false));
    if (f->mac != NULL)
        TAUEC_TRY(check_mac(s));
    if (f->mode == ECIES_GCM)
        TAUEC_TRY(check_gcm(s));
    s->message_len = s->layout.ciphertext_len;
    if (f->padded)
        TAUEC_TRY(check_padding(s));
    return f->message_len == ECIES_UNSPECIFIED || s->message_len == f->message_len
               ? TAUEC_OK
               : TAUEC_ERR_DECRYPT;
}

/* Counts s->message_len down, so as to stop at the padding. */
static tauec_status release_piece(tauec_ecies_stream *s, size_t len)
{
    size_t count = s->message_len < len ? (size_t)s->message_len : len;

    TAUEC_TRY(decrypt_piece(s, len));
    s->message_len -= count;
    return tauec_ecies_write(s, s->io.output, s->piece, count);
}

tauec_status tauec_ecies_decrypt_release(tauec_ecies_stream *s)
{
    return tauec_ecies_walk(s, s->layout.body_at, s->layout.ciphertext_len, release_piece);
}
