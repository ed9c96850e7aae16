/* guest SCENARIO: a program that knows nothing of tauec, and does one thing that is legal but
 * awkward for a module. OPENSSL_CONF says what is loaded into it. It exits with 0 if all went well.
 */
#include <openssl/conf.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/ssl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

#define CURVE "brainpoolP256r1"
#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *condition)
{
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", condition);
    ERR_print_errors_fp(stderr);
    _exit(1);
}

static const world global;

static EVP_PKEY *use(const world *w)
{
    EVP_PKEY *key = generate(w, CURVE);
    buffer der = encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
    EVP_PKEY *loaded = decode(w, &der);
    buffer sig = sign(w, key, NULL);

    REQUIRE(loaded && verify(w, loaded, &sig, NULL) == 1 && derive(w, key, loaded, NULL, true).len);
    EVP_PKEY_free(key);
    return loaded;
}

static world private_world(void)
{
    world w = {.libctx = OSSL_LIB_CTX_new()};

    REQUIRE(OSSL_LIB_CTX_load_config(w.libctx, getenv("OPENSSL_CONF")) > 0);
    return w;
}

/* What a C++ program's globals might own. */
static struct {
    EVP_PKEY *key;
    EC_KEY *old_key;
    X509 *cert;
    SSL_CTX *tls;
    EVP_MD_CTX *signing;
    EVP_PKEY_CTX *deriving;
} owned;

static void free_owned(void)
{
    EVP_PKEY_CTX_free(owned.deriving);
    EVP_MD_CTX_free(owned.signing);
    SSL_CTX_free(owned.tls);
    X509_free(owned.cert);
    EC_KEY_free(owned.old_key);
    EVP_PKEY_free(owned.key);
}

/* The handler is registered before OpenSSL's, and so runs after it. */
static void free_at_exit(void)
{
    REQUIRE(atexit(free_owned) == 0);
    owned.key = use(&global);
    owned.old_key = EC_KEY_new_by_curve_name(NID_brainpoolP256r1);
    owned.cert = X509_new();
    owned.tls = SSL_CTX_new(TLS_method());
    owned.signing = EVP_MD_CTX_new();
    owned.deriving = EVP_PKEY_CTX_new(owned.key, NULL);
    REQUIRE(EC_KEY_generate_key(owned.old_key) && X509_set_pubkey(owned.cert, owned.key) &&
            X509_sign(owned.cert, owned.key, EVP_sha256()) &&
            SSL_CTX_use_PrivateKey(owned.tls, owned.key) &&
            EVP_DigestSignInit(owned.signing, NULL, EVP_sha256(), NULL, owned.key) &&
            EVP_PKEY_derive_init(owned.deriving));
}

static void free_after_the_context(void)
{
    world w = private_world();
    EVP_KEYMGMT *method = EVP_KEYMGMT_fetch(w.libctx, "EC", NULL);

    EVP_PKEY_free(use(&w));
    OSSL_LIB_CTX_free(w.libctx);
    REQUIRE(method != NULL);
    EVP_KEYMGMT_free(method);
}

static pthread_barrier_t barrier;

static void *work_and_linger(void *vworld)
{
    const world *w = vworld;

    EVP_PKEY_free(use(w));
    OPENSSL_thread_stop_ex(w->libctx);
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
    return NULL;
}

static void end_a_thread_after_the_context(void)
{
    world w = private_world();
    pthread_t thread;

    REQUIRE(pthread_barrier_init(&barrier, NULL, 2) == 0);
    REQUIRE(pthread_create(&thread, NULL, work_and_linger, &w) == 0);
    pthread_barrier_wait(&barrier);
    OSSL_LIB_CTX_free(w.libctx);
    pthread_barrier_wait(&barrier);
    pthread_join(thread, NULL);
}

/* A generator that holds its lock for long, so that nearly every fork would find it taken. */
static int slow_bytes(unsigned char *out, int len)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

    pthread_mutex_lock(&lock);
    usleep(1000);
    int ok = getentropy(out, (size_t)len) == 0;
    pthread_mutex_unlock(&lock);
    return ok;
}

static atomic_bool stop;

static void *keep_signing(void *key)
{
    while (!stop)
        REQUIRE(sign(&global, key, NULL).len > 0);
    return NULL;
}

static void fork_while_signing(void)
{
    static const RAND_METHOD slow = {.bytes = slow_bytes};
    EVP_PKEY *key = use(&global);
    pthread_t thread;

    REQUIRE(RAND_set_rand_method(&slow) && pthread_create(&thread, NULL, keep_signing, key) == 0);
    for (int i = 0; i < 20; i++) {
        int status;

        usleep(2000);
        if (fork() == 0) {
            alarm(10);
            _exit(sign(&global, key, NULL).len == 0);
        }
        REQUIRE(wait(&status) > 0 && status == 0);
    }
    stop = true;
    pthread_join(thread, NULL);
    EVP_PKEY_free(key);
}

/* Prints the secure heap's bytes for each key: when it is made, and once it has been saved. */
static void measure_the_secure_heap(void)
{
    const char *curves[] = {"secp112r1", "P-224", "P-256", "P-384", "P-521", CURVE};

    REQUIRE(CRYPTO_secure_malloc_init(65536, 16));
    EVP_PKEY_free(use(&global));
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        size_t before = CRYPTO_secure_used();
        EVP_PKEY *key = generate(&global, curves[i]);

        printf("%zu ", CRYPTO_secure_used() - before);
        REQUIRE(encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo").len &&
                sign(&global, key, NULL).len);
        printf("%zu ", CRYPTO_secure_used() - before);
        EVP_PKEY_free(key);
    }
}

/* Prints what tauec says of a mistake. */
static void print_an_error(void)
{
    REQUIRE(!generate_from(&global, "ICNR", PARAMS(text("icnr-step", "blind"))));
    ERR_print_errors_fp(stdout);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } scenarios[] = {
        {"free-at-exit", free_at_exit},
        {"free-after-context", free_after_the_context},
        {"thread-after-context", end_a_thread_after_the_context},
        {"fork", fork_while_signing},
        {"secure-heap", measure_the_secure_heap},
        {"error", print_an_error},
    };

    for (size_t i = 0; argc == 2 && i < sizeof scenarios / sizeof *scenarios; i++) {
        if (strcmp(argv[1], scenarios[i].name) == 0) {
            scenarios[i].run();
            return 0;
        }
    }
    return 2;
}
