/* Usage, under Valgrind:  constant_time accelerated|portable|batches [MAX_FIELD_BITS]
 *                         constant_time planted-leaks */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

#include "check.h"
#include "api/context.h"

#define MAX_CASES 64

static struct {
    const char *name;
    void (*run)(const subject *);
    unsigned needs;
} cases[MAX_CASES];
static size_t case_count;

void register_case(const char *name, void (*run)(const subject *), unsigned needs)
{
    REQUIRE(case_count < MAX_CASES);
    cases[case_count].name = name;
    cases[case_count].run = run;
    cases[case_count++].needs = needs;
}

void require(bool holds, const char *condition, const char *file, int line)
{
    if (holds)
        return;
    printf("\n%s:%d: failed: %s\n", file, line, condition);
    exit(EXIT_FAILURE);
}

void mark_secret(const void *data, size_t len)
{
    VALGRIND_MAKE_MEM_UNDEFINED(data, len);
}

void mark_public(const void *data, size_t len)
{
    VALGRIND_MAKE_MEM_DEFINED(data, len);
}

bool is_secret(const void *data, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        uint8_t undefined = 0;

        REQUIRE(VALGRIND_GET_VBITS((const uint8_t *)data + i, &undefined, 1) == 1);
        if (undefined != 0)
            return true;
    }
    return false;
}

/* The linker sends the library's calls here. */
int __real_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);
int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength);

int __wrap_RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, uint8_t *out, size_t len, unsigned strength)
{
    int result = __real_RAND_priv_bytes_ex(ctx, out, len, strength);

    mark_secret(out, len);
    return result;
}

static bool batches; /* whether it is their cases that run, or the others */

/* Whether single operations use the lanes too. */
static bool spreads(const subject *s)
{
    return tauec_ctx_group(s->ctx, s->curve)->spread_ops != NULL;
}

static void run_cases(const subject *s, bool with_comb)
{
    for (size_t i = 0; i < case_count; i++) {
        unsigned errors = VALGRIND_COUNT_ERRORS;

        if ((cases[i].needs & PRIME_ORDER && s->curve->composite) ||
            (!with_comb && !(cases[i].needs & USES_COMB)) ||
            !(cases[i].needs & IN_LANES
                  ? batches
                  : !batches || (with_comb && spreads(s) && cases[i].needs & USES_COMB)))
            continue;
        cases[i].run(s);
        if (VALGRIND_COUNT_ERRORS != errors)
            printf(" LEAK in %s %s the comb;", cases[i].name, with_comb ? "with" : "without");
    }
}

/* Valgrind hides ADX from CPUID, but runs it on any x86-64. */
static tauec_backends runnable(void)
{
    return tauec_backends_detect() | 1U << TAUEC_BACKEND_ADX | 1U << TAUEC_BACKEND_PORTABLE;
}

static void check_curve(const tauec_curve *curve, tauec_backend backend)
{
    tauec_ctx *ctx;
    tauec_seckey *key, *other;

    printf("%s, %s:", curve->name, tauec_backend_name(backend));

    /* A back end that has only batches is given fast single operations, to save time. */
    const tauec_backends helpers =
        curve->arith[backend] == NULL
            ? runnable() & (1U << TAUEC_BACKEND_ADX | 1U << TAUEC_BACKEND_AVX)
            : 0;

    REQUIRE_OK(tauec_ctx_new_with_backends(&ctx, NULL, NULL, 1U << backend | helpers));

    const tauec_group *group = tauec_ctx_group(ctx, curve);

    REQUIRE((batches ? group->batch_backend : group->backend) == backend);
    if (batches) {
        tauec_ctx_domain(ctx, curve)->group.always_in_lanes = true;
        REQUIRE_OK(tauec_lazy_table_build(&tauec_ctx_domain(ctx, curve)->batch_comb));
    }

    /* A count that is past the payback never builds the table. */
    tauec_lazy_table *comb = &tauec_ctx_domain(ctx, curve)->comb;

    atomic_store(&comb->builder, getpid());
    REQUIRE_OK(tauec_seckey_generate(ctx, &key, curve));
    REQUIRE_OK(tauec_seckey_generate(ctx, &other, curve));

    const subject s = {ctx, curve, key, other};

    run_cases(&s, false);
    REQUIRE(atomic_load(&comb->built) == NULL);
    if (!batches || spreads(&s)) {
        REQUIRE_OK(tauec_lazy_table_build(comb));
        REQUIRE(atomic_load(&comb->built) != NULL ||
                tauec_table_size(comb->group, comb->kind) == 0);
    }
    run_cases(&s, true);
    printf(" done\n");
    tauec_seckey_free(key);
    tauec_seckey_free(other);
    tauec_ctx_free(ctx);
}

/* Curves with equal parameters are one curve to the arithmetic, and are checked once. */
static void check_backend(tauec_backend backend, unsigned max_bits)
{
    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        if ((batches ? c->lane_ops[backend] == NULL : c->arith[backend] == NULL) || c->same != c ||
            c->field_bits > max_bits)
            continue;
        if (!(runnable() >> backend & 1)) {
            printf("SKIPPED constant time of %s: this CPU cannot run it\n",
                   tauec_backend_name(backend));
            return;
        }
        check_curve(c, backend);
    }
}

/* Leaks a generated key through an address, and a shared secret through a branch. */
static void check_planted_leaks(void)
{
    static volatile uint8_t table[256];
    uint8_t secret[TAUEC_MAX_FIELD_BYTES];
    size_t len = sizeof secret;
    tauec_ctx *ctx;
    tauec_seckey *key;

    REQUIRE_OK(tauec_ctx_new(&ctx, NULL, NULL));
    REQUIRE_OK(tauec_seckey_generate(ctx, &key, tauec_curve_find("sect163k1")));
    REQUIRE_OK(tauec_seckey_to_bytes(secret, &len, key));
    REQUIRE(VALGRIND_COUNT_ERRORS == 0);
    table[secret[len - 1]] = 1;
    REQUIRE(VALGRIND_COUNT_ERRORS == 1);

    REQUIRE_OK(tauec_ecdh(ctx, secret, &len, key, tauec_seckey_public(key), 0));
    if (secret[len - 1] & 1)
        table[0] = table[1];
    REQUIRE(VALGRIND_COUNT_ERRORS == 2);
    printf("Both planted leaks were caught.\n");
    tauec_seckey_free(key);
    tauec_ctx_free(ctx);
}

int main(int argc, char **argv)
{
    const unsigned max_bits =
        argc > 2 ? (unsigned)strtoul(argv[2], NULL, 10) : 8 * TAUEC_MAX_FIELD_BYTES;

    setvbuf(stdout, NULL, _IONBF, 0);
    REQUIRE(RUNNING_ON_VALGRIND && argc > 1 && max_bits > 0 && case_count > 0);
    if (strcmp(argv[1], "planted-leaks") == 0) {
        check_planted_leaks();
        return EXIT_SUCCESS;
    }

    const bool portable = strcmp(argv[1], "portable") == 0;

    batches = strcmp(argv[1], "batches") == 0;
    REQUIRE(portable || batches || strcmp(argv[1], "accelerated") == 0);
    for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++)
        if (batches || (backend == TAUEC_BACKEND_PORTABLE) == portable)
            check_backend((tauec_backend)backend, max_bits);
    return VALGRIND_COUNT_ERRORS == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
