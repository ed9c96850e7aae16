/* Puts the cases before a judge, on each curve and back end.
 *
 * Usage:  PROGRAM accelerated|portable|batches [MAX_FIELD_BITS | CURVE...]
 *         PROGRAM planted-leaks */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "curve/running_sum.h"
#include "api/context.h"
#include "judge.h"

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

static bool batches; /* whether it is their cases that run, or the others */
static unsigned judged, failed;

/* Whether single operations use the lanes too. */
static bool spreads(const subject *s)
{
    return tauec_ctx_group(s->ctx, s->curve)->spread_ops != NULL;
}

/* Whether a case runs code of the back end that is being checked. */
static bool reaches_backend(const subject *s, unsigned needs, bool with_comb)
{
    if (needs & IN_LANES || !batches)
        return batches == ((needs & IN_LANES) != 0);
    return tauec_lanes_for_sums(tauec_ctx_group(s->ctx, s->curve)) != NULL ||
           (with_comb && spreads(s) && needs & USES_COMB);
}

static void run_cases(const subject *s, bool with_comb)
{
    for (size_t i = 0; i < case_count; i++) {
        if (cases[i].needs & PLANTED || (cases[i].needs & PRIME_ORDER && s->curve->composite) ||
            (!with_comb && !(cases[i].needs & USES_COMB)) ||
            !reaches_backend(s, cases[i].needs, with_comb))
            continue;
        judged++;
        if (leaks(cases[i].run, s)) {
            printf(" LEAK in %s %s the comb;", cases[i].name, with_comb ? "with" : "without");
            failed++;
        }
    }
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

/* `wanted` has no words, or the most bits of a field, or names. */
static bool is_wanted(const tauec_curve *curve, char **wanted)
{
    if (*wanted == NULL)
        return true;
    for (; *wanted != NULL; wanted++) {
        const tauec_curve *named = tauec_curve_find(*wanted);
        const unsigned long max_bits = strtoul(*wanted, NULL, 10);

        REQUIRE(named != NULL || max_bits > 0);
        if (named != NULL ? named->same == curve : curve->field_bits <= max_bits)
            return true;
    }
    return false;
}

/* Curves with equal parameters are one curve to the arithmetic, and are checked once. */
static void check_backend(tauec_backend backend, char **wanted)
{
    for (const tauec_curve *c = tauec_curves; c < tauec_curves + TAUEC_CURVE_COUNT; c++) {
        if ((batches ? c->lane_ops[backend] == NULL : c->arith[backend] == NULL) || c->same != c ||
            !is_wanted(c, wanted))
            continue;
        if (!(runnable() >> backend & 1)) {
            printf("SKIPPED constant time of %s: this CPU cannot run it\n",
                   tauec_backend_name(backend));
            return;
        }
        check_curve(c, backend);
    }
}

static void check_planted_leaks(void)
{
    const tauec_curve *curve = tauec_curve_find("sect163k1");
    tauec_ctx *ctx;
    tauec_seckey *key;

    REQUIRE_OK(tauec_ctx_new(&ctx, NULL, NULL));
    REQUIRE_OK(tauec_seckey_generate(ctx, &key, curve));
    for (size_t i = 0; i < case_count; i++) {
        if (!(cases[i].needs & PLANTED))
            continue;
        printf("%s:", cases[i].name);

        const bool caught = leaks(cases[i].run, &(subject){ctx, curve, key, key});

        printf(caught ? " caught\n" : " MISSED\n");
        judged++;
        failed += !caught;
    }
    REQUIRE(judged > 0);
    tauec_seckey_free(key);
    tauec_ctx_free(ctx);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    REQUIRE(argc > 1 && case_count > 0);
    judge_open();
    if (strcmp(argv[1], "planted-leaks") == 0) {
        check_planted_leaks();
    } else {
        const bool portable = strcmp(argv[1], "portable") == 0;

        batches = strcmp(argv[1], "batches") == 0;
        REQUIRE(portable || batches || strcmp(argv[1], "accelerated") == 0);
        for (unsigned backend = 0; backend < TAUEC_BACKEND_COUNT; backend++)
            if (batches || (backend == TAUEC_BACKEND_PORTABLE) == portable)
                check_backend((tauec_backend)backend, argv + 2);
    }
    printf("%s: %u cases, %u failed", argv[1], judged, failed);
    judge_close();
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
