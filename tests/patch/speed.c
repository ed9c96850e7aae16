/* usage: tauec_speed CURVE...
 *
 * Times EVP_PKEY_sign and EVP_PKEY_verify on a reused context, as `openssl speed` does, with the
 * hooks off and on in turn. Each figure is the best of several rounds, in CPU time. */
#include <math.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <time.h>

#include "switch.h"

#define ROUNDS 15
#define ROUND_MICROSECONDS 20000

typedef struct {
    EVP_PKEY_CTX *signer, *verifier;
    unsigned char digest[20], signature[160];
    size_t signature_len;
} job;

static void sign(job *j)
{
    j->signature_len = sizeof j->signature;
    REQUIRE(EVP_PKEY_sign(j->signer, j->signature, &j->signature_len, j->digest,
                          sizeof j->digest) == 1);
}

static void verify(job *j)
{
    REQUIRE(EVP_PKEY_verify(j->verifier, j->signature, j->signature_len, j->digest,
                            sizeof j->digest) == 1);
}

static double microseconds(void)
{
    return 1e6 * (double)clock() / CLOCKS_PER_SEC;
}

static double time_round(void (*operation)(job *), job *j)
{
    double start = microseconds(), elapsed;
    unsigned count = 0;

    do {
        for (int i = 0; i < 16; i++, count++)
            operation(j);
        elapsed = microseconds() - start;
    } while (elapsed < ROUND_MICROSECONDS);
    return elapsed / count;
}

static void report(const char *curve, const char *name, void (*operation)(job *), job *j)
{
    double best[2] = {INFINITY, INFINITY};

    for (int round = 0; round < 2 * ROUNDS; round++) {
        hooks_are_on = round % 2;

        double taken = time_round(operation, j);

        if (taken < best[hooks_are_on])
            best[hooks_are_on] = taken;
    }
    printf("%s %-6s  unpatched %7.1f us  patched %6.1f us  ratio %.1f\n", curve, name, best[0],
           best[1], best[0] / best[1]);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        EVP_PKEY *key = EVP_EC_gen(argv[i]);
        job j = {.digest = {1, 2, 3}};

        REQUIRE(key);
        REQUIRE((j.signer = EVP_PKEY_CTX_new(key, NULL)) && EVP_PKEY_sign_init(j.signer) == 1);
        REQUIRE((j.verifier = EVP_PKEY_CTX_new(key, NULL)) &&
                EVP_PKEY_verify_init(j.verifier) == 1);
        report(argv[i], "sign", sign, &j);
        report(argv[i], "verify", verify, &j);
        EVP_PKEY_CTX_free(j.signer);
        EVP_PKEY_CTX_free(j.verifier);
        EVP_PKEY_free(key);
    }
    return EXIT_SUCCESS;
}
