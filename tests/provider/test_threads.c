/* Threads and forks. */
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "suites.h"

#define THREADS 4
#define ROUNDS 150 /* enough for the tables to be built while the threads run */

typedef struct {
    world world;
    EVP_PKEY *key, *peer;
    buffer der, sec1;
} shared_keys;

/* Each thread's function returns NULL if all went well. */
static void in_threads(void *(*function)(void *), shared_keys *shared)
{
    pthread_t threads[THREADS];

    for (size_t t = 0; t < THREADS; t++)
        CU_ASSERT_FATAL(pthread_create(&threads[t], NULL, function, shared) == 0);
    for (size_t t = 0; t < THREADS; t++) {
        void *failure;

        CHECK(pthread_join(threads[t], &failure) == 0 && !failure);
    }
}

/* RFC 6979 makes the threads race for a key's twin. */
static void *work(void *vshared)
{
    const shared_keys *shared = vshared;
    const world *w = &shared->world;
    unsigned deterministic = 1;
    bool ok = true;

    for (int i = 0; ok && i < ROUNDS; i++) {
        buffer sig = sign(w, shared->key,
                          i % 2 ? NULL : PARAMS(OSSL_PARAM_uint("nonce-type", &deterministic)));
        buffer one = derive(w, shared->key, shared->peer, NULL, true);
        buffer other = derive(w, shared->peer, shared->key, NULL, false);

        ok = verify(w, shared->key, &sig, NULL) == 1 && same(&one, &other);
    }
    return ok ? NULL : vshared;
}

/* On a key that stock's encoders share, one structure leaks into the other: SEC 1 loses its curve.
 */
static void *save(void *vshared)
{
    const shared_keys *shared = vshared;
    bool ok = true;

    for (int i = 0; ok && i < ROUNDS; i++) {
        buffer pkcs8 = encode(shared->key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
        buffer sec1 = encode(shared->key, EVP_PKEY_KEYPAIR, "type-specific");

        ok = same(&pkcs8, &shared->der) && same(&sec1, &shared->sec1);
    }
    return ok ? NULL : vshared;
}

static void threads_share_keys_from_the_first_use_on(void)
{
    const char *curves[] = {"sect163k1", "P-256"};

    for (size_t i = 0; i < 2; i++) {
        EVP_PKEY *original = keep(generate(ours, curves[i]));
        shared_keys shared = {
            .world = open_world(true),
            .der = encode(original, EVP_PKEY_KEYPAIR, "PrivateKeyInfo"),
            .sec1 = encode(original, EVP_PKEY_KEYPAIR, "type-specific"),
        };

        shared.key = decode(&shared.world, &shared.der);
        shared.peer = transfer(&shared.world, keep(generate(ours, curves[i])), EVP_PKEY_KEYPAIR);
        in_threads(work, &shared);
        in_threads(save, &shared);
        CHECK(i > 0 || operations(&shared.world) == 5 * THREADS * ROUNDS);
        EVP_PKEY_free(shared.key);
        EVP_PKEY_free(shared.peer);
        close_world(&shared.world);
    }
}

static buffer sign_in_child(EVP_PKEY *key)
{
    buffer sig = {0};
    int ends[2], status;

    CU_ASSERT_FATAL(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0) {
        sig = sign(ours, key, NULL);
        _exit(write(ends[1], &sig, sizeof sig) != sizeof sig);
    }
    close(ends[1]);
    CHECK(read(ends[0], &sig, sizeof sig) == sizeof sig);
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    close(ends[0]);
    return sig;
}

/* One key and one message, so equal signatures would mean equal nonces. */
static void a_forked_child_never_repeats_a_nonce(void)
{
    EVP_PKEY *key = keep(generate(ours, "sect163k1"));
    buffer sigs[4];

    sigs[0] = sign(ours, key, NULL);
    sigs[1] = sign_in_child(key);
    sigs[2] = sign_in_child(key);
    sigs[3] = sign(ours, key, NULL);
    for (size_t i = 0; i < 4; i++) {
        CHECK(verify(ours, key, &sigs[i], NULL) == 1);
        for (size_t j = 0; j < i; j++)
            CHECK(!same(&sigs[i], &sigs[j]));
    }
}

CU_TestInfo thread_tests[] = {
    TEST(threads_share_keys_from_the_first_use_on),
    TEST(a_forked_child_never_repeats_a_nonce),
    CU_TEST_INFO_NULL,
};
