/* ECIES, with the message as secret as the keys.
 *
 * libcrypto's own code is checked too, so these formats keep to what it does without branches or
 * tables: SHA, HMAC, and AES in CBC mode, or in CTR mode with a public counter. */
#include <string.h>
#include <tauec/ecies.h>

#include "check.h"

/* `options` are names and values in turn, and end with NULL. */
static void exchange(const subject *s, const char *const *options)
{
    uint8_t message[40] = {1, 2, 3}, cryptogram[400], again[sizeof cryptogram] = {0};
    size_t len = sizeof cryptogram, again_len = sizeof again;
    tauec_ecies *ecies;

    REQUIRE_OK(tauec_ecies_new(s->ctx, &ecies));
    for (; *options != NULL; options += 2)
        REQUIRE_OK(tauec_ecies_set(ecies, options[0], options[1]));
    mark_secret(message, sizeof message);
    REQUIRE_OK(tauec_ecies_encrypt(ecies, cryptogram, &len, tauec_seckey_public(s->key), message,
                                   sizeof message));
    REQUIRE_PUBLIC(cryptogram, len);
    REQUIRE_OK(tauec_ecies_decrypt(ecies, again, &again_len, s->key, cryptogram, len));
    REQUIRE(again_len == sizeof message);
    REQUIRE_SECRET(again, again_len);
    mark_public(message, sizeof message);
    mark_public(again, again_len);
    REQUIRE(memcmp(message, again, again_len) == 0);
    REQUIRE(tauec_ecies_decrypt(ecies, again, &again_len, s->other, cryptogram, len) ==
            TAUEC_ERR_DECRYPT);
    tauec_ecies_free(ecies);
}

CASE(ecies_default_profile, PRIME_ORDER)
{
    exchange(s, (const char *[]){NULL});
}

/* In place, each direction works from a copy of its input. */
CASE(ecies_in_place, PRIME_ORDER)
{
    uint8_t data[400] = {1, 2, 3};
    size_t len = sizeof data, again_len = sizeof data;
    tauec_ecies *ecies;

    if (s->curve != tauec_curve_find("sect163k1") && s->curve != tauec_curve_find("secp112r2"))
        return;
    REQUIRE_OK(tauec_ecies_new(s->ctx, &ecies));
    mark_secret(data, 40);
    REQUIRE_OK(tauec_ecies_encrypt(ecies, data, &len, tauec_seckey_public(s->key), data, 40));
    REQUIRE_PUBLIC(data, len);
    REQUIRE_OK(tauec_ecies_decrypt(ecies, data, &again_len, s->key, data, len));
    REQUIRE(again_len == 40);
    REQUIRE_SECRET(data, again_len);
    tauec_ecies_free(ecies);
}

/* One curve of each kind, with a cofactor, is enough for these. */
CASE(ecies_other_formats, PRIME_ORDER)
{
    static const char *const formats[][11] = {
        {"kdf-secret", "point", "agreement", "cofactor", "point-format", "compressed", "kdf",
         "hkdf", "cipher", "xor-kdf"},
        {"profile", "bc-xor", "kdf-secret", "x-hash"},
        {"profile", "ethereum"},
        {"profile", "eth-crypto"},
        {"profile", "tink-ctr", "kdf-secret", "point", "kdf-point-format", "compressed"},
    };

    if (s->curve == tauec_curve_find("sect163k1") || s->curve == tauec_curve_find("secp112r2"))
        for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
            exchange(s, formats[i]);
}

/* libcrypto branches on an AEAD's verdict, so only the sender's side is run. The recipient's
 * derives its keys with the same code. */
CASE(ecies_hpke, PRIME_ORDER)
{
    uint8_t message[40] = {1, 2, 3}, cryptogram[400];
    size_t len = sizeof cryptogram;
    tauec_ecies *ecies;

    if (s->curve != tauec_curve_find("P-256") && s->curve != tauec_curve_find("P-521"))
        return;
    REQUIRE_OK(tauec_ecies_new(s->ctx, &ecies));
    REQUIRE_OK(tauec_ecies_set(ecies, "profile", "hpke"));
    REQUIRE_OK(tauec_ecies_set(ecies, "cipher", "ChaCha20-Poly1305"));
    mark_secret(message, sizeof message);
    REQUIRE_OK(tauec_ecies_encrypt(ecies, cryptogram, &len, tauec_seckey_public(s->key), message,
                                   sizeof message));
    REQUIRE_PUBLIC(cryptogram, len);
    tauec_ecies_free(ecies);
}
