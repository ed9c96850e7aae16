#include "platform/hash.h"

#include <openssl/err.h>
#include <strings.h>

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

/* Puts md at the head of the context's list. Threads that race may add a name twice, harmlessly. */
static tauec_status remember(tauec_ctx *ctx, tauec_hash **hash, EVP_MD *md, const char *name)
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
    entry->next = atomic_load(&ctx->hashes);
    while (!atomic_compare_exchange_weak(&ctx->hashes, &entry->next, entry))
        continue;
    *hash = entry;
    return TAUEC_OK;
}

static tauec_status find_or_fetch(tauec_ctx *ctx, tauec_hash **hash, const char *name)
{
    for (*hash = atomic_load(&ctx->hashes); *hash != NULL; *hash = (*hash)->next)
        if (strcasecmp((*hash)->name, name) == 0)
            return TAUEC_OK;

    ERR_set_mark();
    EVP_MD *md = EVP_MD_fetch(ctx->libctx, name, ctx->properties);
    ERR_pop_to_mark();
    if (md == NULL)
        return TAUEC_ERR_HASH_UNAVAILABLE;

    tauec_status status = remember(ctx, hash, md, name);

    if (status != TAUEC_OK)
        EVP_MD_free(md);
    return status;
}

tauec_status tauec_fetch_hash(tauec_ctx *ctx, const tauec_hash **hash, const char *name)
{
    tauec_hash *found = name == NULL ? atomic_load(&ctx->sha256) : NULL;

    if (found == NULL) {
        TAUEC_TRY(find_or_fetch(ctx, &found, name == NULL ? "SHA256" : name));
        if (name == NULL)
            atomic_store(&ctx->sha256, found);
    }
    *hash = found;
    return TAUEC_OK;
}

tauec_status tauec_fetch_hmac(tauec_ctx *ctx, EVP_MAC **hmac)
{
    if (atomic_load(&ctx->hmac) == NULL) {
        EVP_MAC *fetched = EVP_MAC_fetch(ctx->libctx, "HMAC", ctx->properties), *none = NULL;

        if (fetched == NULL)
            return TAUEC_ERR_LIBCRYPTO;
        if (!atomic_compare_exchange_strong(&ctx->hmac, &none, fetched))
            EVP_MAC_free(fetched);
    }
    *hmac = atomic_load(&ctx->hmac);
    return TAUEC_OK;
}

tauec_status tauec_fetch_aes(tauec_ctx *ctx, EVP_CIPHER **aes)
{
    if (atomic_load(&ctx->aes) == NULL) {
        EVP_CIPHER *fetched = EVP_CIPHER_fetch(ctx->libctx, "AES-128-ECB", ctx->properties);
        EVP_CIPHER *none = NULL;

        if (fetched == NULL)
            return TAUEC_ERR_CIPHER_UNAVAILABLE;
        if (!atomic_compare_exchange_strong(&ctx->aes, &none, fetched))
            EVP_CIPHER_free(fetched);
    }
    *aes = atomic_load(&ctx->aes);
    return TAUEC_OK;
}

void tauec_forget_fetched(tauec_ctx *ctx)
{
    for (tauec_hash *hash = atomic_load(&ctx->hashes), *next; hash != NULL; hash = next) {
        next = hash->next;
        EVP_MD_free(hash->md);
        OPENSSL_free(hash);
    }
    EVP_MAC_free(atomic_load(&ctx->hmac));
    EVP_CIPHER_free(atomic_load(&ctx->aes));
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

tauec_status tauec_hasher_start_named(tauec_hasher *hasher, tauec_ctx *ctx, const char *name)
{
    const tauec_hash *hash;

    TAUEC_TRY(tauec_fetch_hash(ctx, &hash, name));
    tauec_hasher_start(hasher, hash);
    return hasher->status;
}

void tauec_hasher_add(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    if (hasher->status == TAUEC_OK && len > 0 && !EVP_DigestUpdate(hasher->state, data, len))
        hasher->status = TAUEC_ERR_LIBCRYPTO;
}

void tauec_hasher_add_all(tauec_hasher *hasher, const tauec_span *pieces, size_t count)
{
    for (size_t i = 0; i < count; i++)
        tauec_hasher_add(hasher, pieces[i].data, pieces[i].len);
}

tauec_status tauec_hasher_feed(tauec_hasher *hasher, const uint8_t *data, size_t len)
{
    tauec_status status = TAUEC_ERR_ARGUMENT;

    if (tauec_readable(data, len)) {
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
