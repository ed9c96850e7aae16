/* The layout of a stream. Whole messages go through one too, whose spool is the caller's buffer. */
#ifndef TAUEC_ECIES_STREAM_H
#define TAUEC_ECIES_STREAM_H

#include "api/key.h"
#include "ecies/dem.h"
#include "ecies/layout.h"

typedef struct {
    tauec_ecies_write_fn *output, *spool;
    tauec_ecies_read_fn *recall;
    void *user;
} tauec_ecies_io;

struct tauec_ecies_stream {
    const tauec_ecies_format *format;
    const tauec_curve *curve;
    tauec_ecies_io io;
    bool ended;
    uint64_t taken;    /* bytes of input so far */
    tauec_seckey *key; /* a decryptor's copy; NULL in an encryptor */

    tauec_ecies_dem dem;
    tauec_ecies_layout layout;
    uint8_t header[ECIES_MAX_PREFIX_BYTES + TAUEC_MAX_POINT_BYTES + ECIES_MAX_IV_BYTES];
    uint64_t message_len; /* when decrypting, once the cryptogram has verified */

    size_t piece_len; /* a multiple of every block */
    uint8_t piece[];  /* with room for a block more */
};

/* Checks that the options are valid and that they work on the key's curve. */
TAUEC_MUST_USE tauec_status tauec_ecies_admit(const tauec_ecies *ecies, const tauec_pubkey *key);

/* Makes a stream for an admitted key. Its buffer shrinks to fit max_input_len. */
TAUEC_MUST_USE tauec_status tauec_ecies_stream_new(const tauec_ecies *ecies,
                                                   tauec_ecies_stream **stream,
                                                   const tauec_curve *curve,
                                                   const tauec_ecies_io *io, size_t max_input_len);

/* Keys the stream's KDF with the secret that k and `peer` share. `peer` is the recipient's key for
 * the sender and u for the recipient. The header holds u as it is sent. Secret: k. */
TAUEC_MUST_USE tauec_status tauec_ecies_agree(tauec_ecies_stream *s, const tauec_group *group,
                                              const tauec_int *k, const tauec_affine *peer,
                                              const tauec_affine *u, const tauec_affine *recipient);

/* Processes the first len bytes of s->piece. */
typedef tauec_status tauec_ecies_step_fn(tauec_ecies_stream *s, size_t len);

/* Reads len bytes of the spool into s->piece, one piece at a time, and calls `step` on each. */
TAUEC_MUST_USE tauec_status tauec_ecies_walk(tauec_ecies_stream *s, uint64_t offset, uint64_t len,
                                             tauec_ecies_step_fn *step);

/* The MAC of a body that lies in the spool at this offset. */
TAUEC_MUST_USE tauec_status tauec_ecies_mac_of_spool(tauec_ecies_stream *s,
                                                     uint8_t tag[ECIES_MAX_TAG_BYTES],
                                                     uint64_t offset);

/* Hands bytes, if there are any, to one of the caller's functions. */
static inline tauec_status tauec_ecies_write(const tauec_ecies_stream *s, tauec_ecies_write_fn *to,
                                             const uint8_t *data, size_t len)
{
    return len > 0 ? to(s->io.user, data, len) : TAUEC_OK;
}

/* Encryption. Each update is counted in s->taken after it. */
TAUEC_MUST_USE tauec_status tauec_ecies_encrypt_start(tauec_ecies_stream *s,
                                                      const tauec_pubkey *key);
TAUEC_MUST_USE tauec_status tauec_ecies_encrypt_update(tauec_ecies_stream *s, const uint8_t *data,
                                                       size_t len);
TAUEC_MUST_USE tauec_status tauec_ecies_encrypt_final(tauec_ecies_stream *s);

/* Decryption of the s->taken bytes in the spool. Each step requires the one before to have
 * succeeded: the first sets s->layout, the second makes every check and sets s->message_len, and
 * only the third writes. */
TAUEC_MUST_USE tauec_status tauec_ecies_decrypt_parse(tauec_ecies_stream *s);
TAUEC_MUST_USE tauec_status tauec_ecies_decrypt_verify(tauec_ecies_stream *s,
                                                       const tauec_seckey *key);
TAUEC_MUST_USE tauec_status tauec_ecies_decrypt_release(tauec_ecies_stream *s);

#endif
