/* ECIES on whole messages, in the setup's profile. */
#include "speed/operations/cipher.h"
#include "speed/operations/evp.h"
#include "speed/operations/operations.h"

#include <tauec/ecies.h>

BENCH_KEEPER(keep_ecies, tauec_ecies, tauec_ecies_free)

typedef struct {
    bench_basis basis;
    tauec_ecies *ecies;
} recipients;

static tauec_status choose_format(const bench_setup *setup, recipients *r, size_t *room)
{
    const uint8_t *message = bench_alloc(setup->arena, setup->bytes);
    tauec_status status = tauec_ecies_new(setup->ctx, &r->ecies);

    if (status == TAUEC_OK && !(keep_ecies(setup->arena, r->ecies) && message))
        status = TAUEC_ERR_MEMORY;
    if (status == TAUEC_OK && setup->profile)
        status = tauec_ecies_set(r->ecies, "profile", setup->profile);
    if (status == TAUEC_OK)
        status = tauec_ecies_encrypt(r->ecies, NULL, room, r->basis.parties->pubkey, message,
                                     setup->bytes);
    return status == TAUEC_ERR_BUFFER_TOO_SMALL ? TAUEC_OK : status;
}

static void *open_ecies(const bench_setup *setup, size_t *room)
{
    recipients *r = bench_state(setup, sizeof *r);

    return r && (*setup->refusal = choose_format(setup, r, room)) == TAUEC_OK ? r : NULL;
}

static bool encrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                    size_t in_len)
{
    const recipients *r = keys;

    return tauec_ecies_encrypt(r->ecies, out, out_len, r->basis.parties[i].pubkey, in, in_len) ==
           TAUEC_OK;
}

static bool decrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                    size_t in_len)
{
    const recipients *r = keys;

    return tauec_ecies_decrypt(r->ecies, out, out_len, r->basis.parties[i].key, in, in_len) ==
           TAUEC_OK;
}

static const bench_cipher ecies = {open_ecies, encrypt, decrypt};

const bench_operation bench_ecies_operations[] = {
    {"encrypt", "ecies", "encrypt a message; stock does one ECDH", bench_can_sign,
     &bench_encrypt_task, .stock = &bench_evp_ecdh, .detail = &ecies, .by_default = true},
    {"decrypt", "ecies", "decrypt it; stock does one ECDH", bench_can_sign, &bench_decrypt_task,
     .stock = &bench_evp_ecdh, .detail = &ecies, .by_default = true},
    {0},
};
