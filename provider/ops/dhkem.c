#include "ops/dhkem.h"

#include <openssl/kdf.h>
#include <openssl/obj_mac.h>
#include <string.h>
#include <tauec/ecdh.h>

static const prov_dhkem suites[] = {
    {NID_X9_62_prime256v1, 0x10, "SHA256", 32},
    {NID_secp384r1, 0x11, "SHA384", 48},
    {NID_secp521r1, 0x12, "SHA512", 64},
};

const prov_dhkem *prov_dhkem_find(const tauec_curve *curve)
{
    int nid = curve ? tauec_curve_nid(curve) : NID_undef;

    for (size_t i = 0; i < PROV_COUNT(suites); i++)
        if (suites[i].nid == nid)
            return &suites[i];
    return NULL;
}

typedef struct {
    const void *data;
    size_t len;
} piece;

/* HKDF with one suite's hash and labels. */
typedef struct {
    const prov_dhkem *suite;
    EVP_KDF_CTX *hkdf;
} labeled_kdf;

static bool open_kdf(labeled_kdf *kdf, const prov_key *key)
{
    EVP_KDF *hkdf = EVP_KDF_fetch(key->prov->libctx, OSSL_KDF_NAME_HKDF, NULL);

    *kdf = (labeled_kdf){prov_dhkem_find(key->curve), EVP_KDF_CTX_new(hkdf)};
    EVP_KDF_free(hkdf);
    return kdf->hkdf != NULL;
}

/* Returns prefix || "HPKE-v1" || suite_id || label || data, for the caller to wipe and free. */
static uint8_t *add_label(const labeled_kdf *kdf, size_t *len, piece prefix, const char *label,
                          piece data)
{
    const uint8_t suite_id[] = {'K', 'E', 'M', 0, kdf->suite->id};
    const piece pieces[] = {
        prefix, {"HPKE-v1", 7}, {suite_id, sizeof suite_id}, {label, strlen(label)}, data};

    *len = 0;
    for (size_t i = 0; i < PROV_COUNT(pieces); i++)
        *len += pieces[i].len;

    uint8_t *joined = OPENSSL_malloc(*len);
    for (size_t i = 0, at = 0; joined && i < PROV_COUNT(pieces); at += pieces[i++].len)
        memcpy(joined + at, pieces[i].data, pieces[i].len);
    return joined;
}

/* LabeledExpand(LabeledExtract("", ikm_label, ikm), info_label, info, len), which is one HKDF. */
static bool extract_and_expand(const labeled_kdf *kdf, uint8_t *out, size_t len,
                               const char *ikm_label, piece ikm, const char *info_label, piece info)
{
    const uint8_t length[] = {0, (uint8_t)len};
    size_t key_len, context_len;
    uint8_t *key = add_label(kdf, &key_len, (piece){"", 0}, ikm_label, ikm);
    uint8_t *context = add_label(kdf, &context_len, (piece){length, 2}, info_label, info);
    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, (char *)kdf->suite->hash, 0),
        OSSL_PARAM_octet_string(OSSL_KDF_PARAM_KEY, key, key_len),
        OSSL_PARAM_octet_string(OSSL_KDF_PARAM_INFO, context, context_len),
        OSSL_PARAM_END,
    };
    bool ok = key && context && EVP_KDF_derive(kdf->hkdf, out, len, params) > 0;

    EVP_KDF_CTX_reset(kdf->hkdf);
    OPENSSL_clear_free(key, key_len);
    OPENSSL_free(context);
    return ok;
}

bool prov_dhkem_derive_key(prov_key *key, const uint8_t *ikm, size_t ikm_len)
{
    const size_t len = tauec_curve_scalar_bytes(key->curve);
    uint8_t candidate[TAUEC_MAX_SCALAR_BYTES], counter = 0;
    tauec_status status = TAUEC_ERR_LIBCRYPTO;
    labeled_kdf kdf;

    if (ikm_len < len)
        return prov_refuse(key->prov, PROV, INVALID_INPUT_LENGTH, "the seed is too short");

    /* Rejection sampling: that a candidate was out of range leaks nothing about the one
     * accepted. */
    bool wanted = open_kdf(&kdf, key);
    while (wanted && extract_and_expand(&kdf, candidate, len, "dkp_prk", (piece){ikm, ikm_len},
                                        "candidate", (piece){&counter, 1})) {
        candidate[0] &= 0xff >> (8 * len - tauec_curve_order_bits(key->curve));
        status = tauec_seckey_from_bytes(key->prov->lib, &key->seckey, key->curve, candidate, len);
        wanted = status == TAUEC_ERR_KEY_RANGE && ++counter != 0;
    }
    EVP_KDF_CTX_free(kdf.hkdf);
    OPENSSL_cleanse(candidate, sizeof candidate);
    return prov_check(key->prov, status) && prov_check(key->prov, prov_key_complete(key));
}

bool prov_dhkem_secret(uint8_t *secret, const prov_key *ephemeral, const prov_key *recipient,
                       const prov_key *sender, bool sending)
{
    const prov_key *const keys[] = {ephemeral, recipient, sender};
    const size_t count = sender ? 3 : 2, point_len = recipient->point_len;
    uint8_t dh[2 * TAUEC_MAX_FIELD_BYTES], context[3 * TAUEC_MAX_POINT_BYTES];
    size_t dh_len = 0;
    labeled_kdf kdf;
    bool ok = open_kdf(&kdf, recipient);

    /* One ECDH between the recipient's key and each of the others. */
    for (size_t i = 0; ok && i < count; i++) {
        const prov_key *mine = sending ? keys[i] : recipient;
        const prov_key *theirs = sending ? recipient : keys[i];
        size_t len = TAUEC_MAX_FIELD_BYTES;

        memcpy(context + i * point_len, keys[i]->point, point_len);
        if (i == 1)
            continue;
        ok = prov_check(mine->prov, tauec_ecdh(mine->prov->lib, dh + dh_len, &len, mine->seckey,
                                               theirs->pubkey, 0));
        dh_len += len;
    }
    ok = ok &&
         extract_and_expand(&kdf, secret, kdf.suite->secret_len, "eae_prk", (piece){dh, dh_len},
                            "shared_secret", (piece){context, count * point_len});
    EVP_KDF_CTX_free(kdf.hkdf);
    OPENSSL_cleanse(dh, sizeof dh);
    return ok;
}
