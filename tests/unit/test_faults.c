/* What happens when memory runs out, the random source fails or repeats, or the process forks.
 * Memcheck runs this suite too, and finds what a failure leaks. */
#define _POSIX_C_SOURCE 200809L

#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixtures.h"
#include "cert/icnr/files.h"
#include "platform/hedge.h"
#include "protocol/sign.h"
#include "api_walk.h"

static enum {
    WORKING,
    FAILING,
    STUCK
} random_source;

/* The allocation or the draw that brings its count to 0 fails. While it is negative, none does. */
static long allocations_left = -1, draws_left = -1;

static bool fails_now(long *left)
{
    return *left > 0 && --*left == 0;
}

/* The library, being linked statically, calls these and not libcrypto's. */
int RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, unsigned char *buf, size_t num, unsigned int strength)
{
    memset(buf, 0, num);
    if (random_source != WORKING || fails_now(&draws_left))
        return random_source == STUCK;
    return EVP_RAND_generate(RAND_get0_private(ctx), buf, num, strength, 0, NULL, 0);
}

int RAND_bytes_ex(OSSL_LIB_CTX *ctx, unsigned char *buf, size_t num, unsigned int strength)
{
    return RAND_priv_bytes_ex(ctx, buf, num, strength);
}

static void *failing_realloc(void *p, size_t size, const char *file, int line)
{
    (void)file;
    (void)line;
    return fails_now(&allocations_left) ? NULL : realloc(p, size);
}

static void *failing_malloc(size_t size, const char *file, int line)
{
    return failing_realloc(NULL, size, file, line);
}

__attribute__((constructor)) static void take_over_the_heap(void)
{
    if (!CRYPTO_set_mem_functions(failing_malloc, failing_realloc, NULL))
        abort();
}

/* Fails the first use of something, then the second, and so on until a tour needs no more. Returns
 * how many of those turns ended the tour. */
static long fail_in_turn(walk_kind kind, long *counter, bool (*expected)(walk_kind, tauec_status))
{
    long failures = 0;

    CHECK_OK(api_walk(kind)); /* libcrypto sets itself up undisturbed */
    for (long turn = 1, left = 0; left == 0; turn++) {
        *counter = turn;
        tauec_status status = api_walk(kind);
        left = *counter;
        *counter = -1;
        ERR_clear_error();
        if (left == 0 ? !expected(kind, status) : status != TAUEC_OK)
            test_failed(tauec_status_name(status), __FILE__, __LINE__);
        failures += status != TAUEC_OK;
    }
    return failures;
}

/* Where libcrypto fetches or parses, its failure looks like absence or bad input. */
static bool follows_from_no_memory(walk_kind kind, tauec_status status)
{
    switch (status) {
    case TAUEC_OK:
    case TAUEC_ERR_MEMORY:
    case TAUEC_ERR_LIBCRYPTO:
    case TAUEC_ERR_RANDOM:
    case TAUEC_ERR_HASH_UNAVAILABLE:
        return true;
    case TAUEC_ERR_RESPONSE_ENCODING:
        return kind == WALK_ICNR || kind == WALK_PACKETS;
    case TAUEC_ERR_CIPHER_UNAVAILABLE:
        return kind == WALK_ECQV || kind == WALK_ECIES || kind == WALK_IEEE1609;
    case TAUEC_ERR_KEY_TYPE:
    case TAUEC_ERR_KEY_NOT_PRIVATE:
        return kind == WALK_KEYS;
    default:
        return false;
    }
}

static bool names_the_random_source(walk_kind kind, tauec_status status)
{
    (void)kind;
    return status == TAUEC_ERR_RANDOM;
}

TEST(each_allocation_fails_in_turn)
{
    for (walk_kind kind = 0; kind < WALK_COUNT; kind++)
        CHECK(fail_in_turn(kind, &allocations_left, follows_from_no_memory) > 20);
}

TEST(each_draw_of_randomness_fails_in_turn)
{
    for (walk_kind kind = 0; kind < WALK_COUNT; kind++)
        CHECK(fail_in_turn(kind, &draws_left, names_the_random_source) > 2);
}

TEST(work_goes_on_without_a_table_that_cannot_be_allocated)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    const tauec_int one = {{1}};
    tauec_affine product;
    tauec_ctx *ctx;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);

    allocations_left = 1;
    for (int round = 0; round < 2; round++) {
        for (unsigned i = 0; i <= tauec_table_payback(&domain->group, TAUEC_TABLE_COMB); i++) {
            const tauec_env env = tauec_domain_env(domain, TAUEC_USES_COMB);

            tauec_mul_generator(&env, &product, &one);
        }
        CHECK(allocations_left == 0 && tauec_int_equal(&product.y, &curve->generator.y));
        CHECK((atomic_load(&domain->comb.built) != NULL) == (round == 1));
    }
    tauec_ctx_free(ctx);
}

TEST(a_deterministic_signature_needs_no_random_source)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_ctx *ctx;
    bytes sig;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));
    random_source = FAILING;
    CHECK_STATUS(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0), TAUEC_ERR_RANDOM);
    CHECK_OK(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, TAUEC_SIG_DETERMINISTIC));
    random_source = WORKING;
    tauec_ctx_free(ctx);
    tauec_seckey_free(key);
}

TEST(a_seed_hedges_only_so_many_nonces_and_none_in_a_child)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_ctx *ctx;
    bytes sig;
    int status;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));
    CHECK_OK(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0));
    random_source = FAILING;

    const pid_t child = fork();

    if (child == 0) {
        status = tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0) != TAUEC_ERR_RANDOM;
        tauec_seckey_free(key);
        tauec_ctx_free(ctx);
        _exit(status);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    for (int i = 1; i < TAUEC_HEDGES_PER_SEED + 2; i++)
        CHECK_STATUS(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0),
                     i < TAUEC_HEDGES_PER_SEED ? TAUEC_OK : TAUEC_ERR_RANDOM);
    random_source = WORKING;
    CHECK_OK(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0));
    tauec_ctx_free(ctx);
    tauec_seckey_free(key);
}

/* ECDSA's nonce, with nothing but the random source to hedge it. */
static tauec_int signing_nonce(const tauec_seckey *key, uint64_t digest)
{
    const tauec_env env = tauec_ctx_env(test_ctx, key->pub.curve, 0);
    tauec_hasher hasher = {0};
    tauec_int k;

    CHECK_OK(tauec_sign_hedged_nonce(&env, &hasher, &k, SCALAR(key), &(tauec_int){{digest}}, 0));
    tauec_hasher_release(&hasher);
    return k;
}

/* The r of a signature, which stands for its nonce. */
static bytes ecdsa_commitment(const tauec_seckey *key, const uint8_t *message, size_t len)
{
    bytes sig;

    CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), key, message, len, NULL, TAUEC_SIG_RAW));
    sig.len /= 2;
    return sig;
}

/* The authority's nonce j = s + rt, on a binary curve. */
static tauec_int issuing_nonce(const tauec_seckey *key, const tauec_icnr_request *request,
                               const uint8_t *id, size_t id_len)
{
    const tauec_curve *curve = key->pub.curve;
    tauec_icnr_response *response;
    tauec_int j;

    CHECK_OK(tauec_icnr_ttp(test_ctx, &response, key, request, id, id_len));
    response->cert.compact[0] &= (1U << curve->field_bits % 8) - 1;
    tauec_mod_from_bytes(&curve->order, &j, response->cert.compact, curve->field_bytes);
    tauec_mod_mul(&curve->order, &j, &j, SCALAR(key));
    tauec_mod_add(&curve->order, &j, &j, &response->s);
    tauec_icnr_response_free(response);
    return j;
}

TEST(a_stuck_random_source_repeats_no_nonce_between_uses)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    holder h = holder_new(test_ctx, curve), other = holder_new(test_ctx, curve);
    tauec_seckey *key;

    random_source = STUCK;

    const bytes r[] = {ecdsa_commitment(h.key, MESSAGE), ecdsa_commitment(h.key, MESSAGE)};
    const tauec_int k[] = {signing_nonce(h.key, 1), signing_nonce(h.key, 1),
                           signing_nonce(h.key, 2), signing_nonce(other.key, 1)};
    const tauec_int j[] = {issuing_nonce(h.authority_key, h.request, ID),
                           issuing_nonce(h.authority_key, h.request, ID),
                           issuing_nonce(h.authority_key, h.request, TEXT("bob")),
                           issuing_nonce(h.authority_key, other.request, ID),
                           issuing_nonce(other.authority_key, h.request, ID)};

    CHECK_STATUS(tauec_seckey_generate(test_ctx, &key, curve), TAUEC_ERR_RANDOM);
    random_source = WORKING;
    CHECK(!bytes_equal(&r[0], &r[1]));
    for (size_t i = 1; i < TAUEC_COUNT(k); i++)
        CHECK((tauec_int_equal(&k[0], &k[i]) != 0) == (i == 1));
    for (size_t i = 1; i < TAUEC_COUNT(j); i++)
        CHECK((tauec_int_equal(&j[0], &j[i]) != 0) == (i == 1));
    holder_free(&h);
    holder_free(&other);
}

TEST(a_forked_child_draws_another_nonce)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    bytes ours = ecdsa_commitment(key, MESSAGE), theirs = ours;
    int ends[2], status;

    CHECK(pipe(ends) == 0);

    const pid_t child = fork();

    CHECK(child >= 0);
    ours = ecdsa_commitment(key, MESSAGE);
    tauec_seckey_free(key);
    if (child == 0)
        _exit(write(ends[1], IN(ours)) != (ssize_t)ours.len);
    close(ends[1]);
    CHECK(read(ends[0], IN(theirs)) == (ssize_t)theirs.len && !bytes_equal(&ours, &theirs));
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    close(ends[0]);
}
