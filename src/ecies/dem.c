#include "ecies/dem.h"

#include <openssl/core_names.h>
#include <openssl/err.h>

static const tauec_ecies_format *format_of(const tauec_ecies_dem *dem)
{
    return &dem->kdf.ecies->format;
}

static tauec_status status_of(bool libcrypto_succeeded)
{
    return libcrypto_succeeded ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

/* Without a MAC, mac-info is GCM's associated data. */
static tauec_status set_key_and_iv(tauec_ecies_dem *dem, const uint8_t *key)
{
    const tauec_ecies_format *f = format_of(dem);
    tauec_span info = f->mac_info;
    int ignored;

    TAUEC_TRY(status_of(EVP_CipherInit_ex2(dem->cipher, NULL, key, dem->iv, -1, NULL)));
    if (f->mac != NULL || info.len == 0)
        return TAUEC_OK;
    return status_of(info.len <= INT_MAX &&
                     EVP_CipherUpdate(dem->cipher, NULL, &ignored, info.data, (int)info.len));
}

static tauec_status start_block_cipher(tauec_ecies_dem *dem, const tauec_ecies_cipher *cipher,
                                       const uint8_t *key, bool encrypting)
{
    const tauec_ecies_format *f = format_of(dem);
    EVP_CIPHER_CTX *state = dem->cipher = EVP_CIPHER_CTX_new();

    if (state == NULL)
        return TAUEC_ERR_MEMORY;
    TAUEC_TRY(status_of(EVP_CipherInit_ex2(state, cipher->evp, NULL, NULL, encrypting, NULL)));
    if ((int)cipher->key_len != EVP_CIPHER_get_key_length(cipher->evp))
        TAUEC_TRY(status_of(EVP_CIPHER_CTX_set_key_length(state, (int)cipher->key_len) > 0));
    if (f->mode == ECIES_GCM)
        TAUEC_TRY(status_of(
            EVP_CIPHER_CTX_ctrl(state, EVP_CTRL_AEAD_SET_IVLEN, (int)f->iv_len, NULL) > 0));
    if (f->mode == ECIES_CBC && !(encrypting && f->padded))
        TAUEC_TRY(status_of(EVP_CIPHER_CTX_set_padding(state, 0)));
    return set_key_and_iv(dem, key);
}

/* The KDF's output is the cipher's key and a derived IV, with the MAC's key before or after them.
 * In ECIES_XOR the keystream takes the place of the first two. `keys` starts as zeros. */
static tauec_status start_with(tauec_ecies_dem *dem, uint8_t *keys,
                               const tauec_ecies_cipher *cipher, bool encrypting)
{
    const tauec_ecies_format *f = format_of(dem);
    size_t derived_iv_len = f->iv_source == ECIES_IV_DERIVED ? f->iv_len : 0;
    size_t cipher_part = cipher->key_len + derived_iv_len;
    size_t key_at = f->mac_key_first ? f->mac_key_len : 0;

    if (tauec_ecies_mac_key_follows_message(f))
        return TAUEC_OK;
    TAUEC_TRY(tauec_ecies_kdf_mask(&dem->kdf, keys, cipher_part + f->mac_key_len, 0));
    memcpy(dem->mac_key, keys + (f->mac_key_first ? 0 : cipher_part), f->mac_key_len);
    memcpy(dem->iv, keys + key_at + cipher->key_len, derived_iv_len);
    if (f->mode == ECIES_XOR) {
        dem->position = key_at;
        return TAUEC_OK;
    }
    if (f->mode == ECIES_XOR_KDF)
        return tauec_ecies_kdf_reseed(&dem->kdf, (tauec_span){keys + key_at, cipher->key_len});
    return start_block_cipher(dem, cipher, keys + key_at, encrypting);
}

tauec_status tauec_ecies_dem_start(tauec_ecies_dem *dem, const tauec_curve *curve,
                                   const uint8_t *carried_iv, bool encrypting)
{
    const tauec_ecies_format *f = format_of(dem);
    bool large = f->large_cipher.evp != NULL && curve->field_bits > 256;
    uint8_t keys[ECIES_MAX_CIPHER_KEY_BYTES + ECIES_MAX_IV_BYTES + ECIES_MAX_MAC_KEY_BYTES] = {0};

    if (f->iv_source == ECIES_IV_GIVEN)
        memcpy(dem->iv, f->iv, f->iv_len);
    else if (f->iv_source == ECIES_IV_RANDOM)
        memcpy(dem->iv, carried_iv, f->iv_len);

    tauec_status status = start_with(dem, keys, large ? &f->large_cipher : &f->cipher, encrypting);

    tauec_wipe(keys, sizeof keys);
    return status;
}

tauec_status tauec_ecies_dem_rewind(tauec_ecies_dem *dem)
{
    return set_key_and_iv(dem, NULL);
}

tauec_status tauec_ecies_dem_crypt(tauec_ecies_dem *dem, uint8_t *out, size_t *out_len,
                                   const uint8_t *in, size_t len)
{
    int written = (int)len;

    if (dem->cipher != NULL) {
        TAUEC_TRY(status_of(EVP_CipherUpdate(dem->cipher, out, &written, in, (int)len)));
    } else {
        memmove(out, in, len);
        TAUEC_TRY(tauec_ecies_kdf_mask(&dem->kdf, out, len, dem->position));
        dem->position += len;
    }
    *out_len = (size_t)written;
    return TAUEC_OK;
}

tauec_status tauec_ecies_dem_seal(tauec_ecies_dem *dem, uint8_t *out, size_t *out_len,
                                  uint8_t gcm_tag[ECIES_GCM_TAG_BYTES])
{
    int written = 0;

    if (dem->cipher != NULL)
        TAUEC_TRY(status_of(EVP_CipherFinal_ex(dem->cipher, out, &written)));
    *out_len = (size_t)written;
    return status_of(
        format_of(dem)->mode != ECIES_GCM ||
        EVP_CIPHER_CTX_ctrl(dem->cipher, EVP_CTRL_AEAD_GET_TAG, ECIES_GCM_TAG_BYTES, gcm_tag) > 0);
}

tauec_status tauec_ecies_dem_check_gcm(tauec_ecies_dem *dem, uint8_t *tag, size_t tag_len)
{
    uint8_t nothing[EVP_MAX_BLOCK_LENGTH];
    int written;

    TAUEC_TRY(
        status_of(EVP_CIPHER_CTX_ctrl(dem->cipher, EVP_CTRL_AEAD_SET_TAG, (int)tag_len, tag) > 0));

    /* A refusal looks the same in every format, so it queues no error of OpenSSL's. */
    ERR_set_mark();
    bool good = EVP_CipherFinal_ex(dem->cipher, nothing, &written) > 0;
    ERR_pop_to_mark();
    return good ? TAUEC_OK : TAUEC_ERR_DECRYPT;
}

static tauec_status init_mac(tauec_ecies_dem *dem, size_t key_len)
{
    const tauec_ecies_format *f = format_of(dem);
    char *properties = dem->kdf.ecies->ctx->platform.properties;
    OSSL_PARAM params[3], *p = params;

    if (f->mac_hash != NULL)
        *p++ =
            OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, (char *)f->mac_hash->name, 0);
    else
        *p++ = OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_CIPHER, (char *)f->mac_cipher, 0);
    if (properties != NULL)
        *p++ = OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_PROPERTIES, properties, 0);
    *p = OSSL_PARAM_construct_end();
    dem->mac = EVP_MAC_CTX_new(f->mac);
    return status_of(dem->mac != NULL && EVP_MAC_init(dem->mac, dem->mac_key, key_len, params));
}

tauec_status tauec_ecies_mac_start(tauec_ecies_dem *dem, uint64_t message_len)
{
    const tauec_ecies_format *f = format_of(dem);
    size_t key_len = f->mac_key_len;

    if (tauec_ecies_mac_key_follows_message(f))
        TAUEC_TRY(tauec_ecies_kdf_mask(&dem->kdf, dem->mac_key, key_len, message_len));
    if (f->mac_key_hashed)
        TAUEC_TRY(tauec_ecies_hash_in_place(&dem->kdf.hasher, dem->mac_key, &key_len, f->mac_hash));
    TAUEC_TRY(init_mac(dem, key_len));
    TAUEC_TRY(tauec_ecies_mac_add(dem, dem->iv, f->iv_source == ECIES_IV_RANDOM ? f->iv_len : 0));
    return tauec_ecies_mac_add(dem, dem->point, dem->point_len);
}

tauec_status tauec_ecies_mac_add(tauec_ecies_dem *dem, const uint8_t *data, size_t len)
{
    return status_of(len == 0 || EVP_MAC_update(dem->mac, data, len));
}

tauec_status tauec_ecies_mac_finish(tauec_ecies_dem *dem, uint8_t tag[ECIES_MAX_TAG_BYTES])
{
    const tauec_ecies_format *f = format_of(dem);
    tauec_int length = {{(uint64_t)f->mac_info.len * (f->suffix == ECIES_SUFFIX_BITS ? 8 : 1)}};
    uint8_t suffix[8];
    size_t tag_len;

    tauec_int_to_bytes(suffix, sizeof suffix, &length);
    TAUEC_TRY(tauec_ecies_mac_add(dem, f->mac_info.data, f->mac_info.len));
    TAUEC_TRY(tauec_ecies_mac_add(dem, suffix, f->suffix == ECIES_SUFFIX_NONE ? 0 : sizeof suffix));
    return status_of(EVP_MAC_final(dem->mac, tag, &tag_len, ECIES_MAX_TAG_BYTES));
}

void tauec_ecies_dem_release(tauec_ecies_dem *dem)
{
    tauec_ecies_kdf_release(&dem->kdf);
    EVP_CIPHER_CTX_free(dem->cipher);
    EVP_MAC_CTX_free(dem->mac);
}
