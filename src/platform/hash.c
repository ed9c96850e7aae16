/* Running libcrypto's digests and HMAC. */
#include <openssl/core_names.h>

#include "platform/libcrypto.h"

size_t tauec_hash_size(const tauec_hash *hash)
{
    return hash->size;
}

tauec_status tauec_digest(uint8_t *out, const tauec_hash *hash, const uint8_t *data, size_t len)
{
    return EVP_Digest(data, len, out, NULL, hash->md, NULL) ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

void tauec_hasher_start(tauec_hasher *hasher, const tauec_hash *hash)
{
    hasher->hash = hash;
    if (hasher->state == NULL && (hasher->state = EVP_MD_CTX_new()) == NULL)
        hasher->status = TAUEC_ERR_MEMORY;
    else if (!EVP_DigestInit_ex2(hasher->state, hash->md, NULL))
        hasher->status = TAUEC_ERR_LIBCRYPTO;
    else
        hasher->status = TAUEC_OK;
}

tauec_status tauec_hasher_start_named(tauec_hasher *hasher, tauec_platform *platform,
                                      const char *name)
{
    const tauec_hash *hash;

    TAUEC_TRY(tauec_fetch_hash(platform, &hash, name));
    tauec_hasher_start(hasher, hash);
    return hasher->status;
}

void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    if (hasher->status == TAUEC_OK && len > 0 && !EVP_DigestUpdate(hasher->state, data, len))
        hasher->status = TAUEC_ERR_LIBCRYPTO;
}

tauec_status tauec_hasher_feed(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (data != NULL || len == 0) {
        tauec_hasher_add(hasher, data, len);
        status = hasher->status;
    }
    if (status != TAUEC_OK)
        hasher->status = TAUEC_ERR_STATE;
    return status;
}

tauec_status tauec_hasher_finish(tauec_hasher *hasher, uint8_t *digest)
{
    TAUEC_TRY(hasher->status);
    hasher->status = TAUEC_ERR_STATE;
    return EVP_DigestFinal_ex(hasher->state, digest, NULL) ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

tauec_status tauec_hasher_copy(tauec_hasher *copy, const tauec_hasher *hasher)
{
    *copy = (tauec_hasher){NULL, hasher->hash, hasher->status};
    if (hasher->status != TAUEC_OK)
        return TAUEC_OK;
    if ((copy->state = EVP_MD_CTX_new()) == NULL)
        return TAUEC_ERR_MEMORY;
    return EVP_MD_CTX_copy_ex(copy->state, hasher->state) ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

void tauec_hasher_release(tauec_hasher *hasher)
{
    EVP_MD_CTX_free(hasher->state);
}

tauec_status tauec_mac_init(tauec_mac *mac, tauec_platform *platform, const tauec_hash *hash)
{
    OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, (char *)hash->name, 0),
        OSSL_PARAM_END, OSSL_PARAM_END};
    EVP_MAC *hmac;

    if (platform->properties != NULL)
        params[1] =
            OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_PROPERTIES, platform->properties, 0);
    TAUEC_TRY(tauec_fetch_hmac(platform, &hmac));
    *mac = (tauec_mac){EVP_MAC_CTX_new(hmac), hash->size};
    return mac->state != NULL && EVP_MAC_CTX_set_params(mac->state, params) ? TAUEC_OK
                                                                            : TAUEC_ERR_LIBCRYPTO;
}

tauec_status tauec_hmac(tauec_mac *mac, uint8_t *out, tauec_span key, const tauec_span *pieces,
                        size_t count)
{
    bool ok = EVP_MAC_init(mac->state, key.data, key.len, NULL);
    size_t len;

    for (size_t i = 0; ok && i < count; i++)
        ok = EVP_MAC_update(mac->state, pieces[i].data, pieces[i].len);
    return ok && EVP_MAC_final(mac->state, out, &len, mac->size) ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

void tauec_mac_release(tauec_mac *mac)
{
    EVP_MAC_CTX_free(mac->state);
}
