/* Fetching libcrypto's algorithms, each once. */
#include "platform/libcrypto.h"

#include <openssl/err.h>
#include <string.h>
#include <strings.h>

#include "platform/fork_safe.h"

static bool is_modern(const EVP_MD *md)
{
    switch (EVP_MD_get_type(md)) {
    case NID_sha224:
    case NID_sha256:
    case NID_sha384:
    case NID_sha512:
    case NID_sha512_224:
    case NID_sha512_256:
    case NID_sha3_224:
    case NID_sha3_256:
    case NID_sha3_384:
    case NID_sha3_512:
        return true;
    default:
        return false;
    }
}

/* Puts md at the head of the platform's list. Threads that race may add a name twice, harmlessly.
 */
static tauec_status remember(tauec_platform *platform, tauec_hash **hash, EVP_MD *md,
                             const char *name)
{
    int size = EVP_MD_get_size(md);
    size_t name_size = strlen(name) + 1;

    if (size <= 0 || size > EVP_MAX_MD_SIZE || (EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF) != 0)
        return TAUEC_ERR_HASH_REFUSED;

    tauec_hash *entry = OPENSSL_malloc(sizeof *entry + name_size);

    if (entry == NULL)
        return TAUEC_ERR_MEMORY;
    entry->md = md;
    entry->size = (size_t)size;
    entry->modern = is_modern(md);
    memcpy(entry->name, name, name_size);
    entry->next = atomic_load(&platform->hashes);
    while (!atomic_compare_exchange_weak(&platform->hashes, &entry->next, entry))
        continue;
    *hash = entry;
    return TAUEC_OK;
}

static tauec_status find_or_fetch(tauec_platform *platform, tauec_hash **hash, const char *name)
{
    for (*hash = atomic_load(&platform->hashes); *hash != NULL; *hash = (*hash)->next)
        if (strcasecmp((*hash)->name, name) == 0)
            return TAUEC_OK;

    ERR_set_mark();
    EVP_MD *md = EVP_MD_fetch(platform->libctx, name, platform->properties);
    ERR_pop_to_mark();
    if (md == NULL)
        return TAUEC_ERR_HASH_UNAVAILABLE;

    tauec_status status = remember(platform, hash, md, name);

    if (status != TAUEC_OK)
        EVP_MD_free(md);
    return status;
}

tauec_status tauec_fetch_hash(tauec_platform *platform, const tauec_hash **hash, const char *name)
{
    tauec_hash *found = name == NULL ? atomic_load(&platform->sha256) : NULL;

    if (found == NULL) {
        TAUEC_TRY(find_or_fetch(platform, &found, name == NULL ? "SHA256" : name));
        if (name == NULL)
            atomic_store(&platform->sha256, found);
    }
    *hash = found;
    return TAUEC_OK;
}

tauec_status tauec_sha256(tauec_platform *platform, const tauec_hash **hash)
{
    return tauec_fetch_hash(platform, hash, NULL);
}

tauec_status tauec_fetch_hmac(tauec_platform *platform, EVP_MAC **hmac)
{
    if (atomic_load(&platform->hmac) == NULL) {
        EVP_MAC *fetched = EVP_MAC_fetch(platform->libctx, "HMAC", platform->properties),
                *none = NULL;

        if (fetched == NULL)
            return TAUEC_ERR_LIBCRYPTO;
        if (!atomic_compare_exchange_strong(&platform->hmac, &none, fetched))
            EVP_MAC_free(fetched);
    }
    *hmac = atomic_load(&platform->hmac);
    return TAUEC_OK;
}

tauec_status tauec_fetch_aes(tauec_platform *platform, EVP_CIPHER **aes)
{
    if (atomic_load(&platform->aes) == NULL) {
        EVP_CIPHER *fetched =
            EVP_CIPHER_fetch(platform->libctx, "AES-128-ECB", platform->properties);
        EVP_CIPHER *none = NULL;

        if (fetched == NULL)
            return TAUEC_ERR_CIPHER_UNAVAILABLE;
        if (!atomic_compare_exchange_strong(&platform->aes, &none, fetched))
            EVP_CIPHER_free(fetched);
    }
    *aes = atomic_load(&platform->aes);
    return TAUEC_OK;
}

tauec_status tauec_platform_init(tauec_platform *platform, OSSL_LIB_CTX *libctx,
                                 const char *properties)
{
    platform->libctx = libctx;
    if (properties != NULL && (platform->properties = OPENSSL_strdup(properties)) == NULL)
        return TAUEC_ERR_MEMORY;
    return tauec_watch_forks();
}

void tauec_platform_release(tauec_platform *platform)
{
    OPENSSL_cleanse((void *)platform->hedge_seed, sizeof platform->hedge_seed);
    for (tauec_hash *hash = atomic_load(&platform->hashes), *next; hash != NULL; hash = next) {
        next = hash->next;
        EVP_MD_free(hash->md);
        OPENSSL_free(hash);
    }
    EVP_MAC_free(atomic_load(&platform->hmac));
    EVP_CIPHER_free(atomic_load(&platform->aes));
    OPENSSL_free(platform->properties);
}
