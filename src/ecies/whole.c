/* Whole messages, as streams from memory to memory. */
#include "ecies/stream.h"

typedef struct {
    uint8_t *out;
    size_t written;
    const uint8_t *spool;
    uint8_t *spool_end; /* when encrypting */
} buffers;

static tauec_status output(void *user, const uint8_t *data, size_t len)
{
    buffers *b = user;

    memcpy(b->out + b->written, data, len);
    b->written += len;
    return TAUEC_OK;
}

static tauec_status spool(void *user, const uint8_t *data, size_t len)
{
    buffers *b = user;

    memcpy(b->spool_end, data, len);
    b->spool_end += len;
    return TAUEC_OK;
}

static tauec_status recall(void *user, uint8_t *data, size_t len, uint64_t offset)
{
    const buffers *b = user;

    memcpy(data, b->spool + offset, len);
    return TAUEC_OK;
}

/* If `out` overlaps the input, points *in at a copy of it, which the caller frees from *copy. */
static tauec_status set_aside(uint8_t **copy, const uint8_t **in, size_t in_len, const uint8_t *out,
                              size_t out_len)
{
    const uintptr_t from = (uintptr_t)*in, to = (uintptr_t)out;

    if (in_len == 0 || out == NULL || (from - to >= out_len && to - from >= in_len))
        return TAUEC_OK;
    if ((*copy = OPENSSL_malloc(in_len)) == NULL)
        return TAUEC_ERR_MEMORY;
    *in = memcpy(*copy, *in, in_len);
    return TAUEC_OK;
}

static tauec_status encrypt_all(tauec_ecies_stream *s, const tauec_pubkey *key,
                                const uint8_t *message, size_t len)
{
    TAUEC_TRY(tauec_ecies_encrypt_start(s, key));
    TAUEC_TRY(tauec_ecies_stream_update(s, message, len));
    return tauec_ecies_stream_final(s);
}

tauec_status tauec_ecies_encrypt(const tauec_ecies *ecies, uint8_t *out, size_t *out_len,
                                 const tauec_pubkey *key, const uint8_t *message,
                                 size_t message_len)
{
    tauec_ecies_layout layout;
    tauec_ecies_stream *s;

    if (!tauec_readable(message, message_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecies_admit(ecies, key));
    TAUEC_TRY(tauec_ecies_layout_for_message(&ecies->format, &layout, key->curve, message_len));
    if ((size_t)layout.total_len != layout.total_len)
        return TAUEC_ERR_MESSAGE_LENGTH;
    TAUEC_TRY(tauec_reserve(out, out_len, (size_t)layout.total_len));

    /* The spool is the part of `out` where the body belongs. */
    buffers b = {.out = out, .spool = out + layout.body_at, .spool_end = out + layout.body_at};

    TAUEC_TRY(tauec_ecies_stream_new(ecies, &s, key->curve,
                                     &(tauec_ecies_io){output, spool, recall, &b}, message_len));

    uint8_t *copy = NULL;
    tauec_status status = set_aside(&copy, &message, message_len, out, *out_len);

    if (status == TAUEC_OK)
        status = encrypt_all(s, key, message, message_len);
    if (status != TAUEC_OK) {
        tauec_wipe(out, b.written);
        tauec_wipe(out + layout.body_at, (size_t)(b.spool_end - b.spool));
    }
    OPENSSL_clear_free(copy, message_len);
    tauec_ecies_stream_free(s);
    return status;
}

static tauec_status decrypt_all(tauec_ecies_stream *s, const uint8_t *out, size_t *out_len,
                                const tauec_seckey *key)
{
    TAUEC_TRY(tauec_ecies_decrypt_parse(s));
    if (out == NULL)
        return tauec_reserve(out, out_len, (size_t)s->layout.ciphertext_len);
    TAUEC_TRY(tauec_ecies_decrypt_verify(s, key));
    TAUEC_TRY(tauec_reserve(out, out_len, (size_t)s->message_len));
    return tauec_ecies_decrypt_release(s);
}

tauec_status tauec_ecies_decrypt(const tauec_ecies *ecies, uint8_t *out, size_t *out_len,
                                 const tauec_seckey *key, const uint8_t *cryptogram,
                                 size_t cryptogram_len)
{
    buffers b = {.out = out, .spool = cryptogram};
    tauec_ecies_stream *s;

    if (out_len == NULL || key == NULL || !tauec_readable(cryptogram, cryptogram_len))
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecies_admit(ecies, &key->pub));
    TAUEC_TRY(tauec_ecies_stream_new(ecies, &s, key->pub.curve,
                                     &(tauec_ecies_io){output, NULL, recall, &b}, cryptogram_len));
    s->taken = cryptogram_len;

    uint8_t *copy = NULL;
    tauec_status status = set_aside(&copy, &b.spool, cryptogram_len, out, *out_len);

    if (status == TAUEC_OK)
        status = decrypt_all(s, out, out_len, key);
    if (status != TAUEC_OK && b.written > 0)
        tauec_wipe(out, b.written);
    OPENSSL_free(copy);
    tauec_ecies_stream_free(s);
    return status;
}
