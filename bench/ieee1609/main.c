/* Times whole messages of IEEE 1609.2, from bytes to verdict, beside stock OpenSSL's verification
 * of a bare signature with a ready key.
 *
 *     tauec-ieee1609 [SECONDS]     for each row; by default 1 */
#include <stdio.h>
#include <stdlib.h>

#include "ieee1609/traffic.h"
#include "speed/harness/libraries.h"
#include "speed/harness/stopwatch.h"
#include "speed/operations/evp.h"

#define KINDS (sizeof kinds / sizeof *kinds)

/* Untimed messages for each second that is timed. They build the tables that use would build. */
#define WARMUP_MESSAGES 40000

BENCH_KEEPER(keep_ctx, tauec_ctx, tauec_ctx_free)

/* New senders outnumber the cache four times, so each is forgotten before it comes round again. */
static const traffic_kind kinds[] = {
    {"200 returning senders, in bursts", true, 200, 5, 200, 1024},
    {"200 returning senders, one by one", true, 200, 5, 1, 1024},
    {"a new implicit certificate each, in bursts", true, 4096, 1, BENCH_BATCH, 1024},
    {"a new implicit certificate each, one by one", true, 4096, 1, 1, 1024},
    {"a new explicit certificate each, in bursts", false, 4096, 1, BENCH_BATCH, 1024},
};

/* Each kind has a context of its own, so that new senders never earn tables. */
static bool open_context(bench_setup *setup, bool keys_return)
{
    if (tauec_ctx_new(&setup->ctx, setup->libctx, NULL) != TAUEC_OK ||
        !keep_ctx(setup->arena, setup->ctx))
        return false;
    tauec_ctx_set_key_table_budget(setup->ctx, bench_key_table_budget(keys_return));
    return true;
}

static bool measure(bench_setup setup, const bench_pace *pace)
{
    bench_timing timings[1 + KINDS];
    bench_runner runners[1 + KINDS];
    bench_task tasks[1 + KINDS];
    void *states[1 + KINDS];

    if (!bench_inputs_open(&setup))
        return false;
    for (size_t i = 0; i <= KINDS; i++) {
        const traffic_kind *kind = i > 0 ? &kinds[i - 1] : NULL;

        setup.detail = kind;
        tasks[i] = kind ? traffic_task(kind) : bench_evp_verify;
        if (!open_context(&setup, kind && kind->rounds > 1) ||
            !(states[i] = tasks[i].prepare(&setup)))
            return false;
        runners[i] = (bench_runner){
            .task = &tasks[i],
            .states = &states[i],
            .warmup = kind ? (unsigned)(pace->seconds * WARMUP_MESSAGES) / kind->burst : 0,
            .timing = &timings[i]};
    }
    if (!bench_race(runners, 1 + KINDS, pace))
        return false;
    for (size_t i = 0; i <= KINDS; i++)
        printf("%-16s %-45s %9.0f %8.2f\n", tauec_curve_name(setup.curve),
               i > 0 ? kinds[i - 1].name : "stock: a bare signature", 1e9 / timings[i].best,
               timings[0].best / timings[i].best);
    return true;
}

static bool measure_curve(const char *name, const bench_pace *pace)
{
    bench_arena arena = {0};
    bench_setup setup = {.arena = &arena, .curve = tauec_curve_find(name), .provider = "default"};
    bench_libraries libraries;
    bool measured = false;

    if (bench_libraries_open(&libraries, &arena, &(bench_plan){0})) {
        setup.libctx = libraries.stock;
        measured = measure(setup, pace);
    }
    bench_arena_clear(&arena);
    return measured;
}

int main(int argc, char **argv)
{
    char *end = "";
    const bench_pace pace = {.seconds = argc > 1 ? strtod(argv[1], &end) : 1, .threads = 1};

    if (argc > 2 || *end != '\0' || !(pace.seconds > 0 && pace.seconds <= 600)) {
        fputs("usage: tauec-ieee1609 [SECONDS], with at most 600\n", stderr);
        return 2;
    }
    printf("%-16s %-45s %9s %8s\n", "Curve", "Messages", "A second", "Ratio");
    if (measure_curve("P-256", &pace) && measure_curve("brainpoolP256r1", &pace))
        return 0;
    fputs("tauec-ieee1609: a message was refused, or could not be made\n", stderr);
    return 1;
}
