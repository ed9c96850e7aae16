/* Encrypted messages (IEEE 1609.2, 5.3.4). */
#include <openssl/err.h>
#include <tauec/ecies.h>

#include "api/key.h"
#include "cert/ieee1609/draft.h"
#include "protocol/declassify.h"

#define KEY_BYTES 16
#define TAG_BYTES TAUEC_DOT2_TAG_BYTES
#define POINT_BYTES (1 + TAUEC_DOT2_SMALL)
#define WRAPPED_BYTES (KEY_BYTES + TAG_BYTES)

/* Starts zeroed, apart from the context. */
typedef struct {
    tauec_dot2_hashing hashing;
    tauec_ecies *ecies;
    EVP_CIPHER *ccm;
    EVP_CIPHER_CTX *cipher;
    uint8_t key[KEY_BYTES];
} session;

static tauec_status start(session *s)
{
    const tauec_platform *platform = &s->hashing.ctx->platform;

    TAUEC_TRY(tauec_ecies_new(s->hashing.ctx, &s->ecies));
    TAUEC_TRY(tauec_ecies_set(s->ecies, "profile", "ieee1609"));
    if ((s->ccm = EVP_CIPHER_fetch(platform->libctx, "AES-128-CCM", platform->properties)) == NULL)
        return TAUEC_ERR_CIPHER_UNAVAILABLE;
    return (s->cipher = EVP_CIPHER_CTX_new()) != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

static void release(session *s)
{
    tauec_wipe(s->key, sizeof s->key);
    EVP_CIPHER_CTX_free(s->cipher);
    EVP_CIPHER_free(s->ccm);
    tauec_ecies_free(s->ecies);
    tauec_hasher_release(&s->hashing.hasher);
}

/* Sets the recipient's type and id, and binds ECIES to it: to the hash of its certificate, or for a
 * bare key to the hash of nothing. `cert` may be NULL. */
static tauec_status address(session *s, tauec_ieee1609_recipient *recipient,
                            const tauec_ieee1609_cert *cert, const tauec_pubkey *key)
{
    uint8_t encoded[2 + POINT_BYTES];
    tauec_coer_writer w = {.out = encoded};
    tauec_dot2_digest named, bound;
    tauec_ieee1609_point point;

    if (tauec_dot2_curve_bytes(tauec_pubkey_curve(key)) != TAUEC_DOT2_SMALL)
        return TAUEC_ERR_CERT_SUITE;
    if (cert != NULL) {
        TAUEC_TRY(tauec_dot2_hash_cert(&s->hashing, &named, cert));
        bound = named;
    } else {
        TAUEC_TRY(tauec_dot2_point_of(s->hashing.ctx, &point, key));
        tauec_dot2_write_encryption_key(&w, &point);
        TAUEC_TRY(tauec_dot2_hash(&s->hashing, &named, TAUEC_DOT2_SMALL,
                                  (tauec_ieee1609_bytes){encoded, w.len}));
        TAUEC_TRY(
            tauec_dot2_hash(&s->hashing, &bound, TAUEC_DOT2_SMALL, (tauec_ieee1609_bytes){0}));
    }
    recipient->type = cert != NULL ? TAUEC_IEEE1609_TO_CERT : TAUEC_IEEE1609_TO_PUBLIC_KEY;
    memcpy(recipient->id, tauec_dot2_id(&named), sizeof recipient->id);
    return tauec_ecies_set_bytes(s->ecies, "kdf-info", bound.data, bound.len);
}

/* `tag` is the one to expect, or NULL to encrypt. */
static bool start_ccm(session *s, const uint8_t *nonce, const uint8_t *tag)
{
    return EVP_CipherInit_ex2(s->cipher, s->ccm, NULL, NULL, tag == NULL, NULL) &&
           EVP_CIPHER_CTX_ctrl(s->cipher, EVP_CTRL_AEAD_SET_IVLEN, TAUEC_DOT2_NONCE_BYTES, NULL) >
               0 &&
           EVP_CIPHER_CTX_ctrl(s->cipher, EVP_CTRL_AEAD_SET_TAG, TAG_BYTES, (void *)tag) > 0 &&
           EVP_CipherInit_ex2(s->cipher, NULL, s->key, nonce, -1, NULL);
}

static tauec_status wrap_for(session *s, tauec_ieee1609_recipient *recipient,
                             const tauec_ieee1609_cert *cert, const tauec_pubkey *key)
{
    uint8_t cryptogram[POINT_BYTES + WRAPPED_BYTES];
    size_t len = sizeof cryptogram;

    TAUEC_TRY(address(s, recipient, cert, key));
    TAUEC_TRY(tauec_ecies_encrypt(s->ecies, cryptogram, &len, key, s->key, sizeof s->key));
    recipient->ephemeral.curve = tauec_pubkey_curve(key);
    recipient->ephemeral.len = POINT_BYTES;
    memcpy(recipient->ephemeral.data, cryptogram, POINT_BYTES);
    memcpy(recipient->wrapped, cryptogram + POINT_BYTES, WRAPPED_BYTES);
    return TAUEC_OK;
}

static tauec_status wrap(session *s, tauec_ieee1609_recipient *recipient,
                         const tauec_ieee1609_addressee *addressee)
{
    if ((addressee->cert == NULL) == (addressee->key == NULL))
        return TAUEC_ERR_ARGUMENT;
    if (addressee->key != NULL)
        return wrap_for(s, recipient, NULL, addressee->key);

    const tauec_ieee1609_point *point = &addressee->cert->fields.encryption_key;
    tauec_pubkey *key;

    if (point->len == 0)
        return point->encoded.len > 0 ? TAUEC_ERR_UNSUPPORTED : TAUEC_ERR_CERT_USAGE;
    TAUEC_TRY(tauec_pubkey_from_bytes(s->hashing.ctx, &key, point->curve, point->data, point->len));

    const tauec_status status = wrap_for(s, recipient, addressee->cert, key);

    tauec_pubkey_free(key);
    return status;
}

/* Writes the payload where its ciphertext belongs, and encrypts it there. */
static tauec_status seal(session *s, uint8_t *out, const uint8_t *nonce,
                         const tauec_ieee1609_payload *payload)
{
    tauec_coer_writer w = {.out = out};
    int len;

    tauec_dot2_write_payload(&w, payload);
    if (start_ccm(s, nonce, NULL) && EVP_CipherUpdate(s->cipher, out, &len, out, (int)w.len) &&
        EVP_CIPHER_CTX_ctrl(s->cipher, EVP_CTRL_AEAD_GET_TAG, TAG_BYTES, out + w.len) > 0) {
        TAUEC_DECLASSIFY(out, w.len + TAG_BYTES); /* ciphertext */
        return TAUEC_OK;
    }
    tauec_wipe(out, w.len);
    return TAUEC_ERR_LIBCRYPTO;
}

static tauec_status encrypt(session *s, uint8_t *out, size_t *out_len,
                            tauec_ieee1609_recipient *recipients,
                            const tauec_ieee1609_addressee *addressees, size_t count,
                            const tauec_ieee1609_payload *payload)
{
    tauec_platform *platform = &s->hashing.ctx->platform;
    uint8_t nonce[TAUEC_DOT2_NONCE_BYTES];
    tauec_coer_writer plaintext = {0}, head = {0};

    tauec_dot2_write_payload(&plaintext, payload);
    TAUEC_TRY(plaintext.status);
    TAUEC_TRY(start(s));
    TAUEC_TRY(tauec_random(platform, s->key, sizeof s->key, true));
    TAUEC_TRY(tauec_random(platform, nonce, sizeof nonce, false));
    for (size_t i = 0; i < count; i++)
        TAUEC_TRY(wrap(s, &recipients[i], &addressees[i]));

    const tauec_ieee1609_message message = {.recipients = {.items = recipients, .count = count},
                                            .nonce = {nonce, sizeof nonce},
                                            .ciphertext.len = plaintext.len + TAG_BYTES};

    tauec_dot2_write_encrypted_head(&head, &message);
    TAUEC_TRY(head.status);
    if (head.len + message.ciphertext.len > TAUEC_IEEE1609_MAX_MESSAGE_BYTES)
        return TAUEC_ERR_TOO_LARGE;
    TAUEC_TRY(tauec_reserve(out, out_len, head.len + message.ciphertext.len));
    TAUEC_TRY(seal(s, out + head.len, nonce, payload));
    tauec_dot2_write_encrypted_head(&(tauec_coer_writer){.out = out}, &message);
    return TAUEC_OK;
}

tauec_status tauec_ieee1609_encrypt(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                    const tauec_ieee1609_addressee *addressees, size_t count,
                                    const tauec_ieee1609_payload *payload)
{
    if (ctx == NULL || addressees == NULL || count == 0 || payload == NULL ||
        payload->external_hash.len > 0 || (payload->nested && payload->data.len == 0))
        return TAUEC_ERR_ARGUMENT;
    if (count > TAUEC_IEEE1609_MAX_MESSAGE_BYTES / (POINT_BYTES + WRAPPED_BYTES))
        return TAUEC_ERR_TOO_LARGE;

    tauec_ieee1609_recipient *recipients = OPENSSL_zalloc(count * sizeof *recipients);
    session s = {.hashing.ctx = ctx};
    const tauec_status status =
        recipients != NULL ? encrypt(&s, out, out_len, recipients, addressees, count, payload)
                           : TAUEC_ERR_MEMORY;

    release(&s);
    OPENSSL_free(recipients);
    return status;
}

/* The profile takes a compressed point, and a message may have either form. */
static tauec_status unwrap(session *s, const tauec_seckey *key,
                           const tauec_ieee1609_recipient *recipient)
{
    const tauec_ieee1609_point *sent = &recipient->ephemeral;
    uint8_t cryptogram[POINT_BYTES + WRAPPED_BYTES];
    size_t point_len = POINT_BYTES, key_len = sizeof s->key;
    tauec_pubkey ephemeral;

    if (sent->curve == NULL)
        return TAUEC_ERR_UNSUPPORTED;
    if (!tauec_curve_equal(sent->curve, tauec_seckey_curve(key)) ||
        tauec_pubkey_init(s->hashing.ctx, &ephemeral, sent->curve, sent->data, sent->len) !=
            TAUEC_OK)
        return TAUEC_ERR_DECRYPT;
    TAUEC_TRY(tauec_pubkey_to_bytes(s->hashing.ctx, cryptogram, &point_len, &ephemeral,
                                    TAUEC_POINT_COMPRESSED));
    memcpy(cryptogram + POINT_BYTES, recipient->wrapped, WRAPPED_BYTES);
    return tauec_ecies_decrypt(s->ecies, s->key, &key_len, key, cryptogram, sizeof cryptogram);
}

static tauec_status find_key(session *s, const tauec_seckey *key, const tauec_ieee1609_cert *cert,
                             tauec_ieee1609_list recipients)
{
    const tauec_pubkey *public_key = tauec_seckey_public(key);
    tauec_ieee1609_recipient own;

    if (cert != NULL)
        TAUEC_TRY(tauec_dot2_check_key(s->hashing.ctx, &cert->fields.encryption_key, public_key));
    TAUEC_TRY(address(s, &own, cert, public_key));
    for (tauec_ieee1609_recipient next; tauec_ieee1609_next_recipient(&recipients, &next);)
        if (next.type == own.type && memcmp(next.id, own.id, sizeof own.id) == 0)
            return unwrap(s, key, &next);
    return TAUEC_ERR_NOT_RECIPIENT;
}

/* CCM decrypts before it checks, so the plaintext waits apart from the caller's buffer. */
static tauec_status unseal(session *s, uint8_t *out, size_t len,
                           const tauec_ieee1609_message *message)
{
    int written;

    if (!start_ccm(s, message->nonce.data, message->ciphertext.data + len))
        return TAUEC_ERR_LIBCRYPTO;

    uint8_t *plaintext = OPENSSL_malloc(len);

    if (plaintext == NULL)
        return TAUEC_ERR_MEMORY;
    ERR_set_mark();

    const bool good =
        EVP_CipherUpdate(s->cipher, plaintext, &written, message->ciphertext.data, (int)len) > 0;

    ERR_pop_to_mark();
    if (good)
        memcpy(out, plaintext, len);
    OPENSSL_clear_free(plaintext, len);
    return good ? TAUEC_OK : TAUEC_ERR_DECRYPT;
}

tauec_status tauec_ieee1609_decrypt(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                    const tauec_seckey *key, const tauec_ieee1609_cert *cert,
                                    const tauec_ieee1609_message *message)
{
    if (ctx == NULL || key == NULL || message == NULL)
        return TAUEC_ERR_ARGUMENT;
    if (message->content != TAUEC_IEEE1609_ENCRYPTED)
        return TAUEC_ERR_MESSAGE_TYPE;
    if (message->nonce.len == 0)
        return TAUEC_ERR_UNSUPPORTED;
    if (message->ciphertext.len <= TAG_BYTES)
        return TAUEC_ERR_CRYPTOGRAM_LENGTH;
    TAUEC_TRY(tauec_reserve(out, out_len, message->ciphertext.len - TAG_BYTES));

    session s = {.hashing.ctx = ctx};
    tauec_status status = start(&s);

    if (status == TAUEC_OK)
        status = find_key(&s, key, cert, message->recipients);
    if (status == TAUEC_OK)
        status = unseal(&s, out, *out_len, message);
    release(&s);
    return status;
}
