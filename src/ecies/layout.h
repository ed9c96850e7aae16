/* Where the parts of a cryptogram lie:
 *
 *     header || body || tag      or      header || tag || body
 *
 * The header is the prefix, U and a carried IV, which one profile puts before U. The body is the
 * ciphertext, followed by GCM's own tag if a MAC makes the other. */
#ifndef TAUEC_ECIES_LAYOUT_H
#define TAUEC_ECIES_LAYOUT_H

#include "ecies/format.h"

typedef struct {
    size_t point_at, point_len, iv_at, header_len, body_at;
    uint64_t ciphertext_len, body_len, tag_at, total_len;
} tauec_ecies_layout;

/* The length of a tag at the end of the body, or 0. */
static inline size_t tauec_ecies_inner_tag_len(const tauec_ecies_format *f)
{
    return f->mode == ECIES_GCM && f->mac != NULL ? ECIES_GCM_TAG_BYTES : 0;
}

uint64_t tauec_ecies_max_message_len(const tauec_ecies_format *f);

/* The layout for a ciphertext of this length. The fields of type size_t do not depend on it,
 * and point_at does not depend on point_len. */
tauec_ecies_layout tauec_ecies_lay_out(const tauec_ecies_format *f, size_t point_len,
                                       uint64_t ciphertext_len);

/* The cryptogram that a message will have, or TAUEC_ERR_MESSAGE_LENGTH. */
TAUEC_MUST_USE tauec_status tauec_ecies_layout_for_message(const tauec_ecies_format *f,
                                                           tauec_ecies_layout *layout,
                                                           const tauec_curve *curve, uint64_t len);

/* The parts of a cryptogram whose U starts with this byte, or TAUEC_ERR_CRYPTOGRAM_LENGTH. If the
 * byte starts no point that the format accepts, TAUEC_ERR_DECRYPT. */
TAUEC_MUST_USE tauec_status tauec_ecies_layout_of_cryptogram(const tauec_ecies_format *f,
                                                             tauec_ecies_layout *layout,
                                                             const tauec_curve *curve,
                                                             uint8_t first_byte, uint64_t len);

#endif
