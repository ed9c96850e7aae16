/* ElGamal and Menezes-Vanstone as operations to time. */
#include "lab/lab.h"
#include "speed/operations/cipher.h"
#include "textbook/textbook.h"

typedef struct {
    bench_basis basis;
    const textbook_scheme *scheme;
    textbook_domain domain;
    textbook_key last;
} users;

static void *prepare(const bench_setup *setup)
{
    users *u = bench_state(setup, sizeof *u);

    if (!u)
        return NULL;

    const tauec_group *group = &u->basis.group;
    tauec_table *comb = bench_alloc(setup->arena, tauec_table_size(group, TAUEC_TABLE_COMB));

    if (!comb)
        return NULL;
    tauec_table_fill(group, comb, TAUEC_TABLE_COMB, &setup->curve->generator);
    u->domain = (textbook_domain){group, comb};
    return u;
}

static bool generate(void *state, size_t i)
{
    users *u = state;

    (void)i;
    return textbook_keygen(&u->domain, &u->last);
}

static bool check_generated(void *state, size_t i)
{
    const users *u = state;
    bench_bytes point = bench_encode(u->basis.group.curve, &u->last.public);

    (void)i;
    return bench_is_multiple(&u->basis.group, &point, &u->last.secret);
}

static void *open_scheme(const bench_setup *setup, size_t *room, const textbook_scheme *scheme)
{
    users *u = prepare(setup);

    if (u)
        u->scheme = scheme;
    *room = textbook_ciphertext_size(scheme, setup->curve, setup->bytes);
    return u;
}

static void *open_elgamal(const bench_setup *setup, size_t *room)
{
    return open_scheme(setup, room, &textbook_elgamal);
}

static void *open_menezes_vanstone(const bench_setup *setup, size_t *room)
{
    return open_scheme(setup, room, &textbook_menezes_vanstone);
}

static bool encrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                    size_t in_len)
{
    const users *u = keys;
    tauec_affine recipient = bench_affine(&u->basis.parties[i].point);

    *out_len = textbook_ciphertext_size(u->scheme, u->basis.group.curve, in_len);
    return textbook_encrypt(u->scheme, &u->domain, out, &recipient, in, in_len);
}

static bool decrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                    size_t in_len)
{
    const users *u = keys;
    tauec_int secret = bench_integer(&u->basis.parties[i].secret);

    return textbook_decrypt(u->scheme, &u->basis.group, out, out_len, &secret, in, in_len);
}

static const bench_task keygen_task = {prepare, generate, .check = check_generated};
static const bench_cipher elgamal = {open_elgamal, encrypt, decrypt};
static const bench_cipher menezes_vanstone = {open_menezes_vanstone, encrypt, decrypt};

const bench_operation lab_textbook_operations[] = {
    {"textbook-keygen", "textbook", "make a key pair for either textbook scheme", textbook_suits,
     .library = &keygen_task},
    {"elgamal-encrypt", "textbook", "encrypt a message by ElGamal", textbook_suits,
     &bench_encrypt_task, .detail = &elgamal},
    {"elgamal-decrypt", "textbook", "decrypt it", textbook_suits, &bench_decrypt_task,
     .detail = &elgamal},
    {"mv-encrypt", "textbook", "encrypt a message by Menezes-Vanstone", textbook_suits,
     &bench_encrypt_task, .detail = &menezes_vanstone},
    {"mv-decrypt", "textbook", "decrypt it", textbook_suits, &bench_decrypt_task,
     .detail = &menezes_vanstone},
    {0},
};
