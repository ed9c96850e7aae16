#include "speed/operations/cipher.h"

#include <string.h>

/* Decryption cycles through fewer inputs than other tasks, for each costs an encryption to make. */
#define CIPHERTEXTS 4

typedef struct {
    uint8_t *data;
    size_t len;
} buffer;

typedef struct {
    const bench_cipher *cipher;
    void *keys;
    size_t room;
    buffer message, opened, sealed[CIPHERTEXTS];
} channel;

static bool encrypt_into(channel *c, buffer *sealed, size_t i)
{
    sealed->len = c->room;
    return c->cipher->encrypt(c->keys, i, sealed->data, &sealed->len, c->message.data,
                              c->message.len);
}

static bool decrypts_rightly(channel *c, const buffer *sealed, size_t i)
{
    c->opened.len = c->room;
    return c->cipher->decrypt(c->keys, i, c->opened.data, &c->opened.len, sealed->data,
                              sealed->len) &&
           c->opened.len == c->message.len &&
           memcmp(c->opened.data, c->message.data, c->message.len) == 0;
}

static void *prepare_encrypt(const bench_setup *setup)
{
    channel *c = bench_alloc(setup->arena, sizeof *c);

    if (!c)
        return NULL;
    c->cipher = setup->detail;
    c->message = (buffer){bench_random_bytes(setup, setup->bytes), setup->bytes};
    if (!c->message.data || !(c->keys = c->cipher->open(setup, &c->room)))
        return NULL;
    c->opened.data = bench_alloc(setup->arena, c->room);
    c->sealed[0].data = bench_alloc(setup->arena, c->room);
    return c->opened.data && c->sealed[0].data ? c : NULL;
}

static bool run_encrypt(void *state, size_t i)
{
    channel *c = state;

    return encrypt_into(c, &c->sealed[0], i);
}

static bool check_encrypt(void *state, size_t i)
{
    channel *c = state;

    return decrypts_rightly(c, &c->sealed[0], i);
}

static size_t ciphertext_bytes(const void *state)
{
    return ((const channel *)state)->sealed[0].len;
}

static void *prepare_decrypt(const bench_setup *setup)
{
    channel *c = prepare_encrypt(setup);

    for (size_t i = 0; c && i < CIPHERTEXTS; i++)
        if (!(c->sealed[i].data = bench_alloc(setup->arena, c->room)) ||
            !encrypt_into(c, &c->sealed[i], i))
            return NULL;
    return c;
}

static bool run_decrypt(void *state, size_t i)
{
    channel *c = state;

    return decrypts_rightly(c, &c->sealed[i % CIPHERTEXTS], i % CIPHERTEXTS);
}

const bench_task bench_encrypt_task = {prepare_encrypt, run_encrypt, check_encrypt,
                                       .ciphertext_bytes = ciphertext_bytes};
const bench_task bench_decrypt_task = {prepare_decrypt, .run = run_decrypt};
