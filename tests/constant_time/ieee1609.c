/* IEEE 1609.2: butterfly keys, accepting either type of certificate, signing and encryption. */
#include <openssl/err.h>
#include <openssl/evp.h>
#include <string.h>

#include "../unit/ieee1609_pki.h"
#include "check.h"

/* The linker sends the library's calls here. libcrypto's CCM decrypts, compares the tag and
 * branches on the verdict in one call, so that call alone is exempt. What it writes stays secret.
 */
int __real_EVP_CipherUpdate(EVP_CIPHER_CTX *ctx, uint8_t *out, int *out_len, const uint8_t *in,
                            int in_len);
int __wrap_EVP_CipherUpdate(EVP_CIPHER_CTX *ctx, uint8_t *out, int *out_len, const uint8_t *in,
                            int in_len);

int __wrap_EVP_CipherUpdate(EVP_CIPHER_CTX *ctx, uint8_t *out, int *out_len, const uint8_t *in,
                            int in_len)
{
    if (EVP_CIPHER_CTX_get_mode(ctx) != EVP_CIPH_CCM_MODE || EVP_CIPHER_CTX_is_encrypting(ctx))
        return __real_EVP_CipherUpdate(ctx, out, out_len, in, in_len);
    exempt(true);
    ERR_set_mark();

    int result = __real_EVP_CipherUpdate(ctx, out, out_len, in, in_len);

    ERR_pop_to_mark(); /* its queue of errors holds the verdict too */
    exempt(false);
    mark_public(&result, sizeof result);
    return result;
}

static bool serves(const subject *s)
{
    return s->curve == tauec_curve_find("P-256") || s->curve == tauec_curve_find("brainpoolP256r1");
}

static void require_secret_and_free(tauec_seckey *key)
{
    uint8_t d[TAUEC_IEEE1609_R_BYTES];
    size_t len = sizeof d;

    REQUIRE_OK(tauec_seckey_to_bytes(d, &len, key));
    REQUIRE_SECRET(d, len);
    tauec_seckey_free(key);
}

CASE(ieee1609_pseudonym, PRIME_ORDER)
{
    static const uint8_t zero[TAUEC_IEEE1609_R_BYTES];
    const tauec_ieee1609_fields fields = pki_fields();
    tauec_ieee1609_expansion expansion = {.key = {1, 2, 3}, .period = 520, .index = 3};
    pki p = {.ctx = s->ctx, .root_key = s->other};
    uint8_t message[400];
    size_t len = sizeof message;
    tauec_seckey *cocoon, *key;
    tauec_pubkey *request;
    pki_cert holder;

    if (!serves(s))
        return;
    mark_secret(expansion.key, sizeof expansion.key);
    REQUIRE_OK(tauec_ieee1609_expand_seckey(s->ctx, &cocoon, s->key, &expansion));
    REQUIRE_OK(
        tauec_ieee1609_expand_pubkey(s->ctx, &request, tauec_seckey_public(s->key), &expansion));
    REQUIRE(tauec_pubkey_equal(request, tauec_seckey_public(cocoon)));

    REQUIRE_OK(pki_make_root(&p));
    REQUIRE_OK(pki_enrol(&p, cocoon, &fields));
    REQUIRE_OK(tauec_ieee1609_sign(s->ctx, message, &len, p.car_key, &p.car.cert,
                                   TAUEC_IEEE1609_SIGNER_CERT, &pki_header,
                                   &(tauec_ieee1609_payload){0}));
    REQUIRE_PUBLIC(message, len);

    REQUIRE_OK(pki_certify(&p, &holder, &p.root, request, &fields));
    REQUIRE_OK(
        tauec_ieee1609_accept(p.receiver, &key, NULL, cocoon, &holder.cert, zero, sizeof zero));
    require_secret_and_free(key);
    require_secret_and_free(cocoon);
    tauec_pubkey_free(request);
    pki_release(&p);
}

CASE(ieee1609_encryption, PRIME_ORDER)
{
    uint8_t text[40] = {1, 2, 3}, sent[400], opened[sizeof sent] = {0};
    const tauec_ieee1609_payload payload = {.data = {text, sizeof text}};
    const tauec_ieee1609_addressee to = {.key = tauec_seckey_public(s->key)};
    size_t len = sizeof sent, opened_len = sizeof opened;
    tauec_ieee1609_message message;

    if (!serves(s))
        return;
    mark_secret(text, sizeof text);
    REQUIRE_OK(tauec_ieee1609_encrypt(s->ctx, sent, &len, &to, 1, &payload));
    REQUIRE_PUBLIC(sent, len);
    REQUIRE_OK(tauec_ieee1609_read_message(&message, sent, len));

    /* The refusal comes first, because libcrypto's first error changes the layout of the heap. */
    sent[len - 1] ^= 1;
    REQUIRE(tauec_ieee1609_decrypt(s->ctx, opened, &opened_len, s->key, NULL, &message) ==
            TAUEC_ERR_DECRYPT);
    sent[len - 1] ^= 1;
    opened_len = sizeof opened;
    REQUIRE_OK(tauec_ieee1609_decrypt(s->ctx, opened, &opened_len, s->key, NULL, &message));
    REQUIRE(opened_len == 3 + sizeof text);
    REQUIRE_SECRET(opened, opened_len);
    mark_public(text, sizeof text);
    mark_public(opened, opened_len);
    REQUIRE(memcmp(opened + 3, text, sizeof text) == 0);
}
