/* Contexts: back ends, library contexts, and tables that are built on demand. */
#define _POSIX_C_SOURCE 200809L

#include <openssl/err.h>
#include <openssl/provider.h>
#include <pthread.h>
#include <stdlib.h>

#include "fixtures.h"
#include "api/authority.h"

#define THREADS 8

static const char *backend_under(const char *setting, const tauec_curve *curve)
{
    tauec_ctx *ctx;

    CHECK(setenv("TAUEC_BACKEND", setting, 1) == 0);
    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));
    CHECK(unsetenv("TAUEC_BACKEND") == 0);

    const char *name = tauec_ctx_backend(ctx, curve);

    tauec_ctx_free(ctx);
    return name;
}

TEST(the_environment_narrows_the_back_ends)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    const bool has_pclmul = tauec_backends_detect() >> TAUEC_BACKEND_PCLMUL & 1;

    CHECK(strcmp(backend_under("portable", curve), "portable") == 0);
    CHECK(strcmp(backend_under("pcl,pclmulx,adx", curve), "portable") == 0);
    CHECK(strcmp(backend_under(",adx, pclmul", curve), has_pclmul ? "pclmul" : "portable") == 0);
    CHECK(strcmp(backend_under("", curve), backend_under("pclmul,avx,vpclmul,pmull", curve)) == 0);
}

TEST(statuses_have_names)
{
    CHECK(strcmp(tauec_status_name(TAUEC_OK), "TAUEC_OK") == 0);
    CHECK(strcmp(tauec_status_name(TAUEC_ERR_KEY_RANGE), "TAUEC_ERR_KEY_RANGE") == 0);
    CHECK(strstr(tauec_status_string(TAUEC_ERR_CURVE_ECDH_ONLY), "ECDH only") != NULL);
    CHECK(strcmp(tauec_status_string((tauec_status)127), "unknown status") == 0);
}

static void check_cannot_hash(OSSL_LIB_CTX *libctx, const char *properties)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_ctx *ctx;
    bytes sig;

    CHECK_OK(tauec_ctx_new(&ctx, libctx, properties));
    CHECK_STATUS(tauec_ecdsa_sign(ctx, OUT(sig), key, MESSAGE, NULL, 0),
                 TAUEC_ERR_HASH_UNAVAILABLE);
    CHECK(ERR_peek_error() == 0);
    tauec_ctx_free(ctx);
    tauec_seckey_free(key);
}

TEST(fetching_obeys_the_library_context_and_the_properties)
{
    OSSL_LIB_CTX *empty = OSSL_LIB_CTX_new();
    OSSL_PROVIDER *null_provider = OSSL_PROVIDER_load(empty, "null");

    CHECK(null_provider != NULL);
    check_cannot_hash(empty, NULL);
    check_cannot_hash(NULL, "provider=absent");
    OSSL_PROVIDER_unload(null_provider);
    OSSL_LIB_CTX_free(empty);
}

TEST(a_table_comes_after_its_payback_and_is_shared_by_twins)
{
    const tauec_curve *curve = tauec_curve_find("K-163"), *twin = tauec_curve_find("wtls3");
    tauec_ctx *ctx;
    tauec_seckey *key;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);

    for (unsigned i = 0; i <= tauec_table_payback(&domain->group, TAUEC_TABLE_COMB); i++) {
        CHECK(atomic_load(&domain->comb.built) == NULL);
        CHECK_OK(tauec_seckey_generate(ctx, &key, i % 2 ? curve : twin));
        tauec_seckey_free(key);
    }
    CHECK(atomic_load(&domain->comb.built) != NULL && atomic_load(&domain->wnaf.built) == NULL);
    tauec_ctx_free(ctx);
}

TEST(tables_are_small_and_one_operation_builds_none)
{
    const tauec_table_kind kinds[] = {TAUEC_TABLE_COMB, TAUEC_TABLE_WNAF, TAUEC_TABLE_ROOTS};

    FOR_EACH_CURVE (curve) {
        const tauec_group *group = &tauec_ctx_domain(test_ctx, curve)->group;
        size_t total = tauec_table_size(group, TAUEC_TABLE_WNAF); /* an authority's */

        for (size_t i = 0; i < TAUEC_COUNT(kinds); i++) {
            total += tauec_table_size(group, kinds[i]);
            CHECK(tauec_table_size(group, kinds[i]) == 0 ||
                  tauec_table_payback(group, kinds[i]) > 0);
        }
        CHECK(total <= 1000000);
        CHECK(tauec_table_size(group, TAUEC_TABLE_BATCH_COMB) <= 500000);
        CHECK(tauec_table_size(group, TAUEC_TABLE_BATCH_PUBLIC) <= 500000);
    }
}

typedef struct {
    const holder *holder;
    const tauec_authority *authority;
    pthread_barrier_t start;
    unsigned rounds;
    atomic_uint runners, failures;
} race;

/* CUnit is not for threads, so this only counts. One runner forces the tables meanwhile. */
static void *sign_and_verify(void *argument)
{
    race *r = argument;
    const holder *h = r->holder;

    pthread_barrier_wait(&r->start);
    bool forces = r->runners++ == THREADS / 2;

    for (unsigned i = 0; i < r->rounds; i++) {
        const char *hash = i % 2 ? "SHA384" : NULL;
        bytes sig;

        if (tauec_icnr_sign(r->authority, OUT(sig), h->key, IN(h->compact), ID, MESSAGE, hash,
                            i % 3 ? 0 : TAUEC_SIG_DETERMINISTIC) != TAUEC_OK ||
            tauec_icnr_verify(r->authority, IN(h->compact), ID, IN(sig), MESSAGE, hash, 0) !=
                TAUEC_OK ||
            (forces && i == r->rounds / 2 && tauec_authority_precompute(r->authority) != TAUEC_OK))
            r->failures++;
    }
    return NULL;
}

static void run_race(const holder *h, const tauec_curve *curve)
{
    tauec_ctx *ctx;
    tauec_authority *authority;
    pthread_t threads[THREADS];

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));
    CHECK_OK(tauec_authority_new(ctx, &authority, tauec_authority_key(h->authority)));

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);
    race r = {.holder = h,
              .authority = authority,
              .rounds = 4 + 2 * tauec_table_payback(&domain->group, TAUEC_TABLE_WNAF) / THREADS};

    CHECK(pthread_barrier_init(&r.start, NULL, THREADS) == 0);
    for (size_t i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, sign_and_verify, &r) == 0);
    for (size_t i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    CHECK(r.failures == 0);
    CHECK(atomic_load(&domain->comb.built) != NULL && atomic_load(&authority->wnaf->built) != NULL);
    pthread_barrier_destroy(&r.start);
    tauec_authority_free(authority);
    tauec_ctx_free(ctx);
}

TEST(threads_race_to_fetch_and_to_build_tables)
{
    const char *const names[] = {"sect163k1", "sect131r1", "secp160r1"};

    for (size_t i = 0; i < TAUEC_COUNT(names); i++) {
        const tauec_curve *curve = tauec_curve_find(names[i]);
        holder h = holder_new(test_ctx, curve);

        for (int repeat = 0; repeat < 5; repeat++)
            run_race(&h, curve);
        holder_free(&h);
    }
}
