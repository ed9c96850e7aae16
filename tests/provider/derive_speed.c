/* provider_derive_speed [CURVE] times a whole EVP derivation, with a fresh context and the check of
 * the peer, with and without the provider. The keys come from DER, and each round takes another. */
#include <stdlib.h>
#include <time.h>

#include "support.h"

#define KEYS 16
#define SLICES 15
#define SLICE_SECONDS 0.05

typedef struct {
    world world;
    EVP_PKEY *keys[KEYS], *peers[KEYS];
    double best;
} contestant;

static double cpu_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool run_slice(contestant *c)
{
    double start = cpu_seconds(), elapsed;
    unsigned count = 0;

    do {
        for (size_t i = 0; i < KEYS; i++, count++)
            if (derive(&c->world, c->keys[i], c->peers[(i + 1) % KEYS], NULL, true).len == 0)
                return false;
        elapsed = cpu_seconds() - start;
    } while (elapsed < SLICE_SECONDS);
    if (c->best == 0 || elapsed / count < c->best)
        c->best = elapsed / count;
    return true;
}

int main(int argc, char **argv)
{
    const char *curve = argc > 1 ? argv[1] : "sect283k1";
    contestant both[] = {{.world = open_world(false)}, {.world = open_world(true)}};
    bool ok = true;

    for (size_t i = 0; i < KEYS; i++) {
        EVP_PKEY *key = generate(&both[0].world, curve);
        buffer private = encode(key, EVP_PKEY_KEYPAIR, "PrivateKeyInfo");
        buffer public = encode(key, EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo");

        for (contestant *c = both; c < both + 2; c++) {
            c->keys[i] = decode(&c->world, &private);
            c->peers[i] = decode(&c->world, &public);
        }
        EVP_PKEY_free(key);
    }
    for (size_t i = 0; ok && i < 2 * SLICES; i++)
        ok = run_slice(&both[i % 2]);
    if (ok)
        printf(
            "%s derive, fresh context and peer check: stock %.1f us, tauec %.1f us, %.2f times\n",
            curve, both[0].best * 1e6, both[1].best * 1e6, both[0].best / both[1].best);
    ERR_print_errors_fp(stderr);

    for (contestant *c = both; c < both + 2; c++) {
        for (size_t i = 0; i < KEYS; i++) {
            EVP_PKEY_free(c->keys[i]);
            EVP_PKEY_free(c->peers[i]);
        }
        close_world(&c->world);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
