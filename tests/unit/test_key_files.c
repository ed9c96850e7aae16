/* What key files leave behind: in freed memory, on OpenSSL's error queue, and when memory runs out.
 * tests/library/test_key_files.py checks the formats. */
#define _GNU_SOURCE /* for memmem */

#include <malloc.h>
#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <stdlib.h>

#include "fixtures.h"
#include "ossl/keys/write.h"

#define PIECE 8
#define PHRASE "a long passphrase"

typedef struct {
    uint8_t data[TAUEC_MAX_ENCODED_KEY_BYTES];
    size_t len;
} file;

static struct {
    const uint8_t *data;
    size_t len;
} secrets[3];
static bool freed_a_secret;

/* The allocation that brings this to 0 fails. */
static long allocations_left, live_blocks;

static void *test_malloc(size_t size, const char *source, int line)
{
    (void)source, (void)line;
    if (allocations_left > 0 && --allocations_left == 0)
        return NULL;
    live_blocks++;
    return calloc(1, size);
}

static void test_free(void *block, const char *source, int line)
{
    (void)source, (void)line;
    if (block == NULL)
        return;
    for (size_t i = 0; i < TAUEC_COUNT(secrets); i++)
        for (size_t at = 0; at + PIECE <= secrets[i].len; at++)
            if (memmem(block, malloc_usable_size(block), secrets[i].data + at, PIECE) != NULL)
                freed_a_secret = true;
    live_blocks--;
    free(block);
}

/* It always moves the block, so that the old one is inspected. */
static void *test_realloc(void *block, size_t size, const char *source, int line)
{
    void *moved = size > 0 ? test_malloc(size, source, line) : NULL;
    size_t old_size = malloc_usable_size(block);

    if (moved != NULL && block != NULL)
        memcpy(moved, block, size < old_size ? size : old_size);
    if (moved != NULL || size == 0)
        test_free(block, source, line);
    return moved;
}

__attribute__((constructor)) static void take_over_the_heap(void)
{
    if (!CRYPTO_set_mem_functions(test_malloc, test_realloc, test_free))
        abort();
}

static void watch(size_t slot, const void *data, size_t len)
{
    secrets[slot].data = data;
    secrets[slot].len = len;
}

static tauec_status round_trip(file *f, const tauec_seckey *key, tauec_encoding encoding)
{
    tauec_seckey *again;

    f->len = sizeof f->data;
    TAUEC_TRY(tauec_seckey_encode(test_ctx, f->data, &f->len, key, encoding, NULL, 0));

    tauec_status status = tauec_seckey_decode(test_ctx, &again, IN(*f), NULL, 0);
    CHECK(status == TAUEC_OK ? tauec_seckey_equal(key, again) : again == NULL);
    tauec_seckey_free(again);
    return status;
}

/* With one iteration: each of the usual 600,000 frees several blocks that would be searched. */
static void encrypted_round_trip(const tauec_seckey *key)
{
    const tauec_key_parts parts = {.curve = tauec_seckey_curve(key), .seckey = key};
    const tauec_key_encryption how = {.cipher = EVP_aes_256_cbc(),
                                      .passphrase = PHRASE,
                                      .passphrase_len = (int)strlen(PHRASE),
                                      .iterations = 1};
    tauec_bytes der = {0};
    tauec_seckey *again;

    CHECK(tauec_write_encrypted_pkcs8(&der, &parts, &how));
    CHECK_OK(tauec_seckey_decode(test_ctx, &again, IN(der), PHRASE, strlen(PHRASE)));
    CHECK(tauec_seckey_equal(key, again));
    tauec_seckey_free(again);
    tauec_bytes_clear(&der);
}

TEST(no_secret_stays_in_freed_memory)
{
    static bytes scalar;
    static file pem, other;
    tauec_seckey *key = key_at_random(tauec_curve_find("sect163k1"));

    CHECK_OK(tauec_seckey_to_bytes(OUT(scalar), key));
    CHECK_OK(round_trip(&pem, key, TAUEC_ENCODING_PEM));
    watch(0, IN(scalar));
    watch(1, pem.data + sizeof "-----BEGIN PRIVATE KEY-----", 2 * 65); /* its first two lines */
    watch(2, TEXT(PHRASE));
    CHECK_OK(round_trip(&other, key, TAUEC_ENCODING_DER));
    CHECK_OK(round_trip(&other, key, TAUEC_ENCODING_PEM));
    encrypted_round_trip(key);
    CHECK(!freed_a_secret);

    OPENSSL_free(OPENSSL_memdup(scalar.data, scalar.len));
    CHECK(freed_a_secret);
    memset(secrets, 0, sizeof secrets);
    tauec_seckey_free(key);
}

TEST(nothing_is_added_to_the_error_queue)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("secp256k1")), *none;
    file f;

    for (tauec_encoding encoding = TAUEC_ENCODING_DER; encoding <= TAUEC_ENCODING_PEM; encoding++) {
        ERR_raise(ERR_LIB_USER, 1);
        CHECK_OK(round_trip(&f, key, encoding));
        CHECK(ERR_GET_LIB(ERR_get_error()) == ERR_LIB_USER && ERR_get_error() == 0);
        for (size_t len = 0; len + 1 < f.len; len++)
            CHECK_STATUS(tauec_seckey_decode(test_ctx, &none, f.data, len, NULL, 0),
                         TAUEC_ERR_KEY_ENCODING);
        CHECK(ERR_peek_error() == 0);
    }
    tauec_seckey_free(key);
}

TEST(a_null_buffer_gets_a_size_that_suffices)
{
    FOR_EACH_CURVE (curve) {
        tauec_seckey *key = key_at_random(curve);
        size_t len = 0;
        file f;

        CHECK_STATUS(tauec_seckey_encode(test_ctx, NULL, &len, key, TAUEC_ENCODING_PEM, PHRASE,
                                         strlen(PHRASE)),
                     TAUEC_ERR_BUFFER_TOO_SMALL);
        CHECK_OK(round_trip(&f, key, TAUEC_ENCODING_PEM));
        CHECK(f.len <= len);
        tauec_seckey_free(key);
    }
}

/* Fails the first allocation of a round trip, then the second, and so on. Returns how many of the
 * round trips failed. libcrypto's parser does not tell that from bad input, so any error will do.
 */
static long fail_each_allocation(const tauec_seckey *key)
{
    long failures = 0, left = 0;
    file f;

    for (long turn = 1; left == 0; turn++) {
        allocations_left = turn;
        failures += round_trip(&f, key, TAUEC_ENCODING_PEM) != TAUEC_OK;
        left = allocations_left;
        allocations_left = 0;
    }
    OPENSSL_thread_stop(); /* frees the error queue's strings */
    return failures;
}

TEST(a_failed_allocation_leaks_nothing)
{
    static const char *const names[] = {"sect163k1", "Oakley-EC2N-3"};

    for (size_t i = 0; i < TAUEC_COUNT(names); i++) {
        const tauec_curve *curve = tauec_curve_find(names[i]);
        tauec_seckey *key = key_at_random(curve);

        CHECK_OK(tauec_ctx_precompute(test_ctx, curve));
        fail_each_allocation(key); /* libcrypto fills its caches */

        const long before = live_blocks;
        CHECK(fail_each_allocation(key) > 20 && live_blocks == before);
        tauec_seckey_free(key);
    }
}
