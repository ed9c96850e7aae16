#include "ecies/layout.h"

#include "ecies/derive.h"

/* NIST SP 800-38D, 5.2.1.1 */
#define GCM_MAX_BYTES (((uint64_t)1 << 36) - 32)

uint64_t tauec_ecies_max_message_len(const tauec_ecies_format *f)
{
    if (f->mode == ECIES_XOR)
        return tauec_ecies_kdf_capacity(f) - f->mac_key_len;
    if (f->mode == ECIES_XOR_KDF)
        return tauec_ecies_kdf_capacity(f);
    return f->mode == ECIES_GCM ? GCM_MAX_BYTES : INT64_MAX;
}

tauec_ecies_layout tauec_ecies_lay_out(const tauec_ecies_format *f, size_t point_len,
                                       uint64_t ciphertext_len)
{
    size_t iv_len = f->iv_source == ECIES_IV_RANDOM ? f->iv_len : 0;
    size_t header_len = f->prefix.len + point_len + iv_len;
    uint64_t body_len = ciphertext_len + tauec_ecies_inner_tag_len(f);

    return (tauec_ecies_layout){
        .point_at = f->prefix.len + (f->iv_first ? iv_len : 0),
        .point_len = point_len,
        .iv_at = f->prefix.len + (f->iv_first ? 0 : point_len),
        .header_len = header_len,
        .body_at = header_len + (f->tag_first ? f->tag_len : 0),
        .ciphertext_len = ciphertext_len,
        .body_len = body_len,
        .tag_at = header_len + (f->tag_first ? 0 : body_len),
        .total_len = header_len + body_len + f->tag_len,
    };
}

static uint64_t ciphertext_len_for(const tauec_ecies_format *f, uint64_t message_len)
{
    return f->padded ? (message_len / f->block_len + 1) * f->block_len : message_len;
}

tauec_status tauec_ecies_layout_for_message(const tauec_ecies_format *f, tauec_ecies_layout *layout,
                                            const tauec_curve *curve, uint64_t len)
{
    if (len > tauec_ecies_max_message_len(f) || (!f->padded && len % f->block_len != 0) ||
        (f->message_len != ECIES_UNSPECIFIED && len != f->message_len))
        return TAUEC_ERR_MESSAGE_LENGTH;
    *layout =
        tauec_ecies_lay_out(f, tauec_curve_point_bytes(curve, f->form), ciphertext_len_for(f, len));
    return TAUEC_OK;
}

tauec_status tauec_ecies_layout_of_cryptogram(const tauec_ecies_format *f,
                                              tauec_ecies_layout *layout, const tauec_curve *curve,
                                              uint8_t first_byte, uint64_t len)
{
    tauec_point_form form = (tauec_point_form)(first_byte & ~1U);
    size_t point_len = tauec_curve_point_bytes(curve, form);

    if (point_len == 0 || (form != f->form && !tauec_ecies_takes_any_form(f)))
        return TAUEC_ERR_DECRYPT;

    uint64_t overhead = tauec_ecies_lay_out(f, point_len, 0).total_len;

    if (len < overhead + ciphertext_len_for(f, 0))
        return TAUEC_ERR_CRYPTOGRAM_LENGTH;
    len -= overhead;
    if (len > tauec_ecies_max_message_len(f) || len % f->block_len != 0 ||
        (f->message_len != ECIES_UNSPECIFIED && len != ciphertext_len_for(f, f->message_len)))
        return TAUEC_ERR_CRYPTOGRAM_LENGTH;
    *layout = tauec_ecies_lay_out(f, point_len, len);
    return TAUEC_OK;
}
