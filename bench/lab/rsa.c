/* The two RSA baselines, over libcrypto. Choosing a curve selects the RSA modulus of equal
 * strength.
 *
 * Plain RSA is PKCS #1 v1.5 encryption. RSA-AES is the hybrid of Gayoso Martínez, Hernández Encinas
 * and Queiruga Dios: AES-128-CBC under a fresh key, that key under RSA, and an RSA signature with
 * SHA-512 over the message and the encrypted key. One key plays both sender and receiver. */
#include "lab/lab.h"
#include "lab/rsa_key.h"
#include "speed/operations/cipher.h"

#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <string.h>

#define AES_BYTES 16 /* of a key, and of a block */
#define MAX_MODULUS_BYTES (15360 / 8)

BENCH_KEEPER(keep_cipher, EVP_CIPHER, EVP_CIPHER_free)
BENCH_KEEPER(keep_cipher_ctx, EVP_CIPHER_CTX, EVP_CIPHER_CTX_free)
BENCH_KEEPER(keep_md_ctx, EVP_MD_CTX, EVP_MD_CTX_free)

static bool has_rsa_size(const tauec_curve *curve)
{
    return lab_rsa_bits(curve) != 0;
}

/* Key generation */

typedef struct {
    OSSL_LIB_CTX *libctx;
    size_t bits;
} key_order;

static void *prepare_generate(const bench_setup *setup)
{
    key_order *order = bench_alloc(setup->arena, sizeof *order);

    if (order)
        *order = (key_order){setup->libctx, lab_rsa_bits(setup->curve)};
    return order;
}

static bool generate(void *state, size_t i)
{
    const key_order *order = state;
    EVP_PKEY *key = EVP_PKEY_Q_keygen(order->libctx, NULL, "RSA", order->bits);
    bool right = key && (size_t)EVP_PKEY_get_bits(key) == order->bits;

    (void)i;
    EVP_PKEY_free(key);
    return right;
}

/* Plain RSA */

typedef struct {
    OSSL_LIB_CTX *libctx;
    EVP_PKEY *key;
    size_t modulus_bytes;
    EVP_PKEY_CTX *encrypter, *decrypter;
    EVP_CIPHER *aes;
    EVP_CIPHER_CTX *cipher;
    EVP_MD_CTX *signature;
} tools;

static void *open_tools(const bench_setup *setup, size_t *room)
{
    bench_arena *arena = setup->arena;
    tools *t = bench_alloc(arena, sizeof *t);

    if (!t || !(t->key = lab_rsa_key(setup)))
        return NULL;
    t->libctx = setup->libctx;
    t->modulus_bytes = (size_t)EVP_PKEY_get_size(t->key);
    t->encrypter = bench_keep_pkey_ctx(arena, EVP_PKEY_CTX_new_from_pkey(t->libctx, t->key, NULL));
    t->decrypter = bench_keep_pkey_ctx(arena, EVP_PKEY_CTX_new_from_pkey(t->libctx, t->key, NULL));
    t->aes = keep_cipher(arena, EVP_CIPHER_fetch(t->libctx, "AES-128-CBC", NULL));
    t->cipher = keep_cipher_ctx(arena, EVP_CIPHER_CTX_new());
    t->signature = keep_md_ctx(arena, EVP_MD_CTX_new());
    *room = setup->bytes + AES_BYTES + 2 * t->modulus_bytes;

    bool ready = t->aes && t->cipher && t->signature && EVP_PKEY_encrypt_init(t->encrypter) > 0 &&
                 EVP_PKEY_decrypt_init(t->decrypter) > 0;
    return ready ? t : NULL;
}

static bool rsa_encrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                        size_t in_len)
{
    (void)i;
    return EVP_PKEY_encrypt(((tools *)keys)->encrypter, out, out_len, in, in_len) > 0;
}

static bool rsa_decrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                        size_t in_len)
{
    (void)i;
    return EVP_PKEY_decrypt(((tools *)keys)->decrypter, out, out_len, in, in_len) > 0;
}

/* RSA-AES */

static bool aes_cbc(const tools *t, uint8_t *out, size_t *out_len, const uint8_t *key,
                    const uint8_t *in, size_t in_len, bool encrypt)
{
    static const uint8_t iv[AES_BYTES] = {0}; /* each key is used once */
    int body = 0, tail = 0;
    bool done = EVP_CipherInit_ex2(t->cipher, t->aes, key, iv, encrypt, NULL) &&
                EVP_CipherUpdate(t->cipher, out, &body, in, (int)in_len) &&
                EVP_CipherFinal_ex(t->cipher, out + body, &tail);

    *out_len = (size_t)body + (size_t)tail;
    return done;
}

static bool hybrid_encrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                           size_t in_len)
{
    const tools *t = keys;
    size_t body_len, len = t->modulus_bytes;
    uint8_t key[AES_BYTES];

    if (RAND_priv_bytes_ex(t->libctx, key, sizeof key, 0) != 1 ||
        !aes_cbc(t, out, &body_len, key, in, in_len, true))
        return false;

    uint8_t *wrapped = out + body_len;
    *out_len = body_len + 2 * len;
    return rsa_encrypt(keys, i, wrapped, &len, key, sizeof key) && EVP_MD_CTX_reset(t->signature) &&
           EVP_DigestSignInit_ex(t->signature, NULL, "SHA512", t->libctx, NULL, t->key, NULL) > 0 &&
           EVP_DigestSignUpdate(t->signature, in, in_len) > 0 &&
           EVP_DigestSignUpdate(t->signature, wrapped, len) > 0 &&
           EVP_DigestSignFinal(t->signature, wrapped + len, &len) > 0;
}

static bool hybrid_decrypt(void *keys, size_t i, uint8_t *out, size_t *out_len, const uint8_t *in,
                           size_t in_len)
{
    const tools *t = keys;
    uint8_t key[MAX_MODULUS_BYTES];
    size_t key_len = sizeof key, len = t->modulus_bytes, body_len = in_len - 2 * len;
    const uint8_t *wrapped = in + body_len;

    return rsa_decrypt(keys, i, key, &key_len, wrapped, len) && key_len == AES_BYTES &&
           aes_cbc(t, out, out_len, key, in, body_len, false) && EVP_MD_CTX_reset(t->signature) &&
           EVP_DigestVerifyInit_ex(t->signature, NULL, "SHA512", t->libctx, NULL, t->key, NULL) >
               0 &&
           EVP_DigestVerifyUpdate(t->signature, out, *out_len) > 0 &&
           EVP_DigestVerifyUpdate(t->signature, wrapped, len) > 0 &&
           EVP_DigestVerifyFinal(t->signature, wrapped + len, len) == 1;
}

static const bench_task keygen_task = {prepare_generate, .run = generate};
static const bench_cipher plain = {open_tools, rsa_encrypt, rsa_decrypt};
static const bench_cipher hybrid = {open_tools, hybrid_encrypt, hybrid_decrypt};

const bench_operation lab_rsa_operations[] = {
    {"rsa-keygen", "rsa-keys", "make an RSA key as strong as the curve; slow from 384 bits on",
     has_rsa_size, .library = &keygen_task},
    {"rsa-encrypt", "rsa", "encrypt a message shorter than the modulus with such a key",
     has_rsa_size, &bench_encrypt_task, .detail = &plain},
    {"rsa-decrypt", "rsa", "decrypt it", has_rsa_size, &bench_decrypt_task, .detail = &plain},
    {"rsa-aes-encrypt", "rsa-aes", "encrypt with AES, wrap the key and sign, with such a key",
     has_rsa_size, &bench_encrypt_task, .detail = &hybrid},
    {"rsa-aes-decrypt", "rsa-aes", "decrypt and verify that", has_rsa_size, &bench_decrypt_task,
     .detail = &hybrid},
    {0},
};
