#include "cert/zigbee/mmo.h"

#include "api/context.h"

#define BLOCK TAUEC_MMO_BYTES

/* The padding gives the length in bits, in 16 bits if it fits and otherwise in 32. */
#define SHORT_LIMIT ((size_t)1 << 13)
#define LONG_LIMIT ((size_t)1 << 29)

#define INNER_PAD 0x36
#define OUTER_PAD 0x5c

/* A failure is remembered, and comes out of finish(). */
typedef struct {
    EVP_CIPHER_CTX *aes;
    uint8_t chain[BLOCK], block[BLOCK];
    size_t len;
    tauec_status status;
} mmo;

static void start(mmo *state, tauec_ctx *ctx)
{
    EVP_CIPHER *aes;

    *state = (mmo){.status = tauec_fetch_aes(&ctx->platform, &aes)};
    if (state->status != TAUEC_OK)
        return;
    if ((state->aes = EVP_CIPHER_CTX_new()) == NULL)
        state->status = TAUEC_ERR_MEMORY;
    else if (!EVP_EncryptInit_ex2(state->aes, aes, NULL, NULL, NULL))
        state->status = TAUEC_ERR_LIBCRYPTO;
}

/* chain = AES(key chain, block) xor block */
static void compress(mmo *state)
{
    int len;

    if (!EVP_EncryptInit_ex2(state->aes, NULL, state->chain, NULL, NULL) ||
        !EVP_EncryptUpdate(state->aes, state->chain, &len, state->block, BLOCK))
        state->status = TAUEC_ERR_LIBCRYPTO;
    for (size_t i = 0; i < BLOCK; i++)
        state->chain[i] ^= state->block[i];
}

static void put(mmo *state, uint8_t byte)
{
    state->block[state->len++ % BLOCK] = byte;
    if (state->len % BLOCK == 0 && state->status == TAUEC_OK)
        compress(state);
}

static void add(mmo *state, const tauec_span *pieces, size_t count)
{
    for (const tauec_span *piece = pieces; piece < pieces + count; piece++) {
        if (piece->len >= LONG_LIMIT - state->len)
            state->status = TAUEC_ERR_ARGUMENT;
        for (size_t i = 0; i < piece->len && state->status == TAUEC_OK; i++)
            put(state, piece->data[i]);
    }
}

/* Pads with a one bit, zeros and the length, which two more zero bytes follow if it is a long one.
 * Releases the state. */
static tauec_status finish(mmo *state, uint8_t out[BLOCK])
{
    const bool is_long = state->len >= SHORT_LIMIT;
    const uint64_t trailer = (uint64_t)8 * state->len << (is_long ? 16 : 0);
    size_t left = is_long ? 6 : 2;

    put(state, 0x80);
    while ((state->len + left) % BLOCK != 0)
        put(state, 0);
    while (left-- > 0)
        put(state, (uint8_t)(trailer >> 8 * left));

    tauec_status status = state->status;

    if (status == TAUEC_OK)
        memcpy(out, state->chain, BLOCK);
    EVP_CIPHER_CTX_free(state->aes);
    tauec_wipe(state, sizeof *state);
    return status;
}

tauec_status tauec_mmo(tauec_ctx *ctx, uint8_t out[BLOCK], const tauec_span *pieces, size_t count)
{
    mmo state;

    start(&state, ctx);
    add(&state, pieces, count);
    return finish(&state, out);
}

/* The hash of (key xor pad) || pieces. */
static tauec_status hash_keyed(tauec_ctx *ctx, uint8_t out[BLOCK], const uint8_t key[BLOCK],
                               uint8_t pad, const tauec_span *pieces, size_t count)
{
    mmo state;

    start(&state, ctx);
    for (size_t i = 0; i < BLOCK; i++)
        put(&state, key[i] ^ pad);
    add(&state, pieces, count);
    return finish(&state, out);
}

tauec_status tauec_mmo_mac(tauec_ctx *ctx, uint8_t out[BLOCK], const uint8_t key[BLOCK],
                           const tauec_span *pieces, size_t count)
{
    uint8_t inner[BLOCK];
    tauec_status status = hash_keyed(ctx, inner, key, INNER_PAD, pieces, count);

    if (status == TAUEC_OK)
        status = hash_keyed(ctx, out, key, OUTER_PAD, &(tauec_span){inner, BLOCK}, 1);
    tauec_wipe(inner, sizeof inner);
    return status;
}

tauec_status tauec_zigbee_hash(tauec_ctx *ctx, uint8_t out[BLOCK], const uint8_t *data,
                               size_t data_len)
{
    if (ctx == NULL || out == NULL || !tauec_readable(data, data_len))
        return TAUEC_ERR_ARGUMENT;
    return tauec_mmo(ctx, out, &(tauec_span){data, data_len}, 1);
}
