#include "api/hpke.h"

#include <openssl/obj_mac.h>

#include "api/context.h"

#define MODE_BASE 0

static const tauec_hpke_kem kems[] = {
    {NID_X9_62_prime256v1, 0x10, "SHA256", 32},
    {NID_secp384r1, 0x11, "SHA384", 48},
    {NID_secp521r1, 0x12, "SHA512", 64},
};

/* Identifiers count from 1. */
static const char *const hashes[] = {"SHA256", "SHA384", "SHA512"};
static const char *const aeads[] = {"AES-128-GCM", "AES-256-GCM", "ChaCha20-Poly1305"};

const tauec_hpke_kem *tauec_hpke_kem_of(const tauec_curve *curve)
{
    for (size_t i = 0; curve != NULL && i < TAUEC_COUNT(kems); i++)
        if (tauec_curve_nid(curve) == kems[i].nid)
            return &kems[i];
    return NULL;
}

uint8_t tauec_hpke_kdf_id(const EVP_MD *hash)
{
    for (size_t i = 0; i < TAUEC_COUNT(hashes); i++)
        if (EVP_MD_is_a(hash, hashes[i]))
            return (uint8_t)(i + 1);
    return 0;
}

uint8_t tauec_hpke_aead_id(const EVP_CIPHER *cipher)
{
    for (size_t i = 0; i < TAUEC_COUNT(aeads); i++)
        if (EVP_CIPHER_is_a(cipher, aeads[i]))
            return (uint8_t)(i + 1);
    return 0;
}

/* HKDF with the labels of section 4. libcrypto's HKDF wants each input in one buffer and limits
 * the length of `info`, so this is written over HMAC. Starts zeroed, and must be released. */
typedef struct {
    const tauec_hash *hash;
    tauec_mac mac;
    tauec_span suite_id;
    uint8_t prk[TAUEC_MAX_HASH_BYTES], block[TAUEC_MAX_HASH_BYTES];
} labeled_kdf;

static tauec_status start(labeled_kdf *kdf, tauec_ctx *ctx, const char *hash)
{
    TAUEC_TRY(tauec_fetch_hash(&ctx->platform, &kdf->hash, hash));
    return tauec_mac_init(&kdf->mac, &ctx->platform, kdf->hash);
}

static void release(labeled_kdf *kdf)
{
    tauec_mac_release(&kdf->mac);
    tauec_wipe(kdf, sizeof *kdf);
}

/* As an HMAC key, a zero byte equals the empty salt, which libcrypto would take for no key. */
#define NO_SALT TAUEC_LABEL("\0")
#define VERSION TAUEC_LABEL("HPKE-v1")

/* LabeledExtract */
static tauec_status extract(labeled_kdf *kdf, uint8_t *out, tauec_span salt, tauec_span label,
                            tauec_span ikm)
{
    const tauec_span pieces[] = {VERSION, kdf->suite_id, label, ikm};

    return tauec_hmac(&kdf->mac, out, salt, pieces, TAUEC_COUNT(pieces));
}

/* LabeledExpand of kdf->prk, for len < 256. */
static tauec_status expand(labeled_kdf *kdf, uint8_t *out, size_t len, tauec_span label,
                           tauec_span info)
{
    const size_t size = kdf->hash->size;
    const uint8_t length[] = {0, (uint8_t)len};
    uint8_t counter = 1;
    tauec_span pieces[] = {{kdf->block, 0}, {length, 2}, VERSION,      kdf->suite_id,
                           label,           info,        {&counter, 1}};

    for (size_t at = 0; at < len; at += size, counter++) {
        TAUEC_TRY(tauec_hmac(&kdf->mac, kdf->block, (tauec_span){kdf->prk, size}, pieces,
                             TAUEC_COUNT(pieces)));
        memcpy(out + at, kdf->block, len - at < size ? len - at : size);
        pieces[0].len = size;
    }
    return TAUEC_OK;
}

/* The KEM's own derivations: one extraction, and one expansion of it. */
static tauec_status derive_in_kem(tauec_ctx *ctx, uint8_t *out, size_t len,
                                  const tauec_hpke_kem *kem, tauec_span ikm_label, tauec_span ikm,
                                  tauec_span info_label, tauec_span info)
{
    const uint8_t suite_id[] = {'K', 'E', 'M', 0, kem->id};
    labeled_kdf kdf = {.suite_id = {suite_id, sizeof suite_id}};
    tauec_status status = start(&kdf, ctx, kem->hash);

    if (status == TAUEC_OK)
        status = extract(&kdf, kdf.prk, NO_SALT, ikm_label, ikm);
    if (status == TAUEC_OK)
        status = expand(&kdf, out, len, info_label, info);
    release(&kdf);
    return status;
}

tauec_status tauec_hpke_shared_secret(tauec_ctx *ctx, uint8_t *secret, const tauec_hpke_kem *kem,
                                      tauec_span dh, tauec_span kem_context)
{
    return derive_in_kem(ctx, secret, kem->secret_len, kem, TAUEC_LABEL("eae_prk"), dh,
                         TAUEC_LABEL("shared_secret"), kem_context);
}

tauec_status tauec_hpke_key_candidate(tauec_ctx *ctx, uint8_t *out, size_t len,
                                      const tauec_hpke_kem *kem, tauec_span ikm, uint8_t counter)
{
    return derive_in_kem(ctx, out, len, kem, TAUEC_LABEL("dkp_prk"), ikm, TAUEC_LABEL("candidate"),
                         (tauec_span){&counter, 1});
}

static tauec_status schedule(labeled_kdf *kdf, uint8_t *out, size_t key_len, tauec_span secret,
                             tauec_span info)
{
    const size_t size = kdf->hash->size;
    uint8_t bytes[1 + 2 * TAUEC_MAX_HASH_BYTES] = {MODE_BASE};
    const tauec_span context = {bytes, 1 + 2 * size}, no_psk = TAUEC_LABEL("");

    TAUEC_TRY(extract(kdf, bytes + 1, NO_SALT, TAUEC_LABEL("psk_id_hash"), no_psk));
    TAUEC_TRY(extract(kdf, bytes + 1 + size, NO_SALT, TAUEC_LABEL("info_hash"), info));
    TAUEC_TRY(extract(kdf, kdf->prk, secret, TAUEC_LABEL("secret"), no_psk));
    TAUEC_TRY(expand(kdf, out, key_len, TAUEC_LABEL("key"), context));
    return expand(kdf, out + key_len, TAUEC_HPKE_NONCE_BYTES, TAUEC_LABEL("base_nonce"), context);
}

tauec_status tauec_hpke_key_schedule(tauec_ctx *ctx, uint8_t *out, const tauec_hpke_kem *kem,
                                     const char *hash, const EVP_CIPHER *cipher,
                                     const uint8_t *secret, tauec_span info)
{
    labeled_kdf kdf = {0};
    tauec_status status = start(&kdf, ctx, hash);

    if (status == TAUEC_OK) {
        const uint8_t kdf_id = tauec_hpke_kdf_id(kdf.hash->md),
                      aead_id = tauec_hpke_aead_id(cipher);
        const uint8_t suite_id[] = {'H', 'P', 'K', 'E', 0, kem->id, 0, kdf_id, 0, aead_id};

        kdf.suite_id = (tauec_span){suite_id, sizeof suite_id};
        status = schedule(&kdf, out, (size_t)EVP_CIPHER_get_key_length(cipher),
                          (tauec_span){secret, kem->secret_len}, info);
    }
    release(&kdf);
    return status;
}
