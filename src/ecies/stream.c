#include "ecies/stream.h"

#include <openssl/crypto.h>

#include "api/hpke.h"
#include "protocol/sec1.h"

#define MAX_PIECE_BYTES ((size_t)64 * 1024)

tauec_status tauec_ecies_admit(const tauec_ecies *ecies, const tauec_pubkey *key)
{
    if (key == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecies_check(ecies, NULL));
    if (ecies->format.kdf == ECIES_HPKE && tauec_hpke_kem_of(key->curve) == NULL)
        return TAUEC_ERR_PROFILE_CURVE;
    return tauec_need_prime_order(key->curve);
}

static size_t stream_size(size_t piece_len)
{
    return sizeof(tauec_ecies_stream) + piece_len + EVP_MAX_BLOCK_LENGTH;
}

tauec_status tauec_ecies_stream_new(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                                    const tauec_curve *curve, const tauec_ecies_io *io,
                                    size_t max_input_len)
{
    size_t piece_len = MAX_PIECE_BYTES;

    if (max_input_len < piece_len)
        piece_len = (max_input_len / EVP_MAX_BLOCK_LENGTH + 1) * EVP_MAX_BLOCK_LENGTH;
    if ((*stream = OPENSSL_malloc(stream_size(piece_len))) == NULL)
        return TAUEC_ERR_MEMORY;
    **stream = (tauec_ecies_stream){
        .format = &ecies->format,
        .curve = curve,
        .io = *io,
        .dem.kdf.ecies = ecies,
        .piece_len = piece_len,
    };
    return TAUEC_OK;
}

void tauec_ecies_stream_free(tauec_ecies_stream *stream)
{
    if (stream == NULL)
        return;
    tauec_seckey_free(stream->key);
    tauec_ecies_dem_release(&stream->dem);
    tauec_wipe(stream, stream_size(stream->piece_len));
    OPENSSL_free(stream);
}

tauec_status tauec_ecies_agree(tauec_ecies_stream *s, const tauec_group *group, const tauec_int *k,
                               const tauec_affine *peer, const tauec_affine *u,
                               const tauec_affine *recipient)
{
    const tauec_ecies_format *f = s->format;
    tauec_span for_kdf = {s->header + s->layout.point_at, s->layout.point_len};
    uint8_t other[TAUEC_MAX_POINT_BYTES];

    if (f->kdf_form != 0)
        for_kdf = (tauec_span){other, tauec_sec1_encode(group, other, u, f->kdf_form)};
    if (f->mac_covers_point)
        s->dem.point_len = tauec_sec1_encode(group, s->dem.point, u, TAUEC_POINT_UNCOMPRESSED);
    return tauec_ecies_kdf_agree(&s->dem.kdf, group, k, peer, for_kdf, recipient);
}

tauec_status tauec_ecies_walk(tauec_ecies_stream *s, uint64_t offset, uint64_t len,
                              tauec_ecies_step_fn *step)
{
    for (uint64_t done = 0; done < len; done += s->piece_len) {
        size_t count = len - done < s->piece_len ? (size_t)(len - done) : s->piece_len;

        TAUEC_TRY(s->io.recall(s->io.user, s->piece, count, offset + done));
        TAUEC_TRY(step(s, count));
    }
    return TAUEC_OK;
}

static tauec_status add_to_mac(tauec_ecies_stream *s, size_t len)
{
    return tauec_ecies_mac_add(&s->dem, s->piece, len);
}

tauec_status tauec_ecies_mac_of_spool(tauec_ecies_stream *s, uint8_t tag[ECIES_MAX_TAG_BYTES],
                                      uint64_t offset)
{
    TAUEC_TRY(tauec_ecies_mac_start(&s->dem, s->layout.ciphertext_len));
    TAUEC_TRY(tauec_ecies_walk(s, offset, s->layout.body_len, add_to_mac));
    return tauec_ecies_mac_finish(&s->dem, tag);
}

/* Makes an encryptor, or with a private key a decryptor. */
static tauec_status open_stream(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                                const tauec_pubkey *pub, const tauec_seckey *key,
                                const tauec_ecies_io *io)
{
    tauec_ecies_stream *s;

    if (!TAUEC_RESET(stream) || io->output == NULL || io->spool == NULL || io->recall == NULL)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_ecies_admit(ecies, pub));
    TAUEC_TRY(tauec_ecies_stream_new(ecies, &s, pub->curve, io, SIZE_MAX));

    tauec_status status =
        key != NULL ? tauec_seckey_dup(&s->key, key) : tauec_ecies_encrypt_start(s, pub);

    if (status == TAUEC_OK)
        *stream = s;
    else
        tauec_ecies_stream_free(s);
    return status;
}

tauec_status tauec_ecies_encryptor_new(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                                       const tauec_pubkey *key, tauec_ecies_write_fn *output,
                                       tauec_ecies_write_fn *spool, tauec_ecies_read_fn *recall,
                                       void *user)
{
    return open_stream(ecies, stream, key, NULL, &(tauec_ecies_io){output, spool, recall, user});
}

tauec_status tauec_ecies_decryptor_new(const tauec_ecies *ecies, tauec_ecies_stream **stream,
                                       const tauec_seckey *key, tauec_ecies_write_fn *output,
                                       tauec_ecies_write_fn *spool, tauec_ecies_read_fn *recall,
                                       void *user)
{
    return open_stream(ecies, stream, key != NULL ? &key->pub : NULL, key,
                       &(tauec_ecies_io){output, spool, recall, user});
}

tauec_status tauec_ecies_stream_update(tauec_ecies_stream *stream, const uint8_t *data,
                                       size_t data_len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (stream == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (stream->ended)
        return TAUEC_ERR_STATE;
    if (tauec_readable(data, data_len))
        status = stream->key == NULL ? tauec_ecies_encrypt_update(stream, data, data_len)
                                     : tauec_ecies_write(stream, stream->io.spool, data, data_len);
    stream->taken += data_len;
    stream->ended = status != TAUEC_OK;
    return status;
}

tauec_status tauec_ecies_stream_final(tauec_ecies_stream *stream)
{
    if (stream == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (stream->ended)
        return TAUEC_ERR_STATE;
    stream->ended = true;
    if (stream->key == NULL)
        return tauec_ecies_encrypt_final(stream);
    TAUEC_TRY(tauec_ecies_decrypt_parse(stream));
    TAUEC_TRY(tauec_ecies_decrypt_verify(stream, stream->key));
    return tauec_ecies_decrypt_release(stream);
}
