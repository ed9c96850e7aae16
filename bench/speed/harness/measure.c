#include "speed/harness/measure.h"

#include "api/key_tables.h"
#include "speed/harness/targets.h"
#include "speed/operations/inputs.h"

#include <string.h>

#define MAX_RUNNERS (2 + BENCH_MAX_PEERS)

/* wolfSSL builds a key's table at its second use. */
#define PEER_RETURNS 3

typedef struct {
    const bench_plan *plan;
    const bench_result *result;
    const bench_accelerated *accelerated;
    bench_setup setup;
    tauec_status refusal;
    bench_runner runners[MAX_RUNNERS];
    const char *names[MAX_RUNNERS];
    size_t count;
} race;

static bool complain(const race *r, const char *name, const char *problem)
{
    bool explained = r->refusal != TAUEC_OK;

    return bench_fail(r->plan, "%s %s for %s on %s%s%s", name, problem, r->result->operation->name,
                      tauec_curve_name(r->result->curve), explained ? ": " : "",
                      explained ? tauec_status_string(r->refusal) : "");
}

/* Prepares the task's state for each thread. An implementation that lacks the curve is skipped. */
static bool enter(race *r, const char *name, const bench_task *task, bench_timing *timing)
{
    if (!bench_serves(task, r->setup.curve))
        return true;

    unsigned threads = r->plan->pace.threads;
    void **states = bench_alloc(r->setup.arena, threads * sizeof *states);

    for (unsigned t = 0; t < threads; t++)
        if (!states || !(states[t] = task->prepare(&r->setup)))
            return complain(r, name, "could not be set up");
    r->names[r->count] = name;
    r->runners[r->count++] = (bench_runner){.task = task, .states = states, .timing = timing};
    return true;
}

static const bench_task *peer_task(const bench_peer *peer, const char *operation)
{
    if (strcmp(operation, "sign") == 0)
        return peer->sign;
    if (strcmp(operation, "verify") == 0)
        return peer->verify;
    if (strcmp(operation, "verify-returning") == 0)
        return peer->verify_returning;
    return strcmp(operation, "ecdh") == 0 ? peer->ecdh : NULL;
}

/* The provider builds its tables lazily and has no call to precompute them, so it needs warm-up
 * calls. */
static unsigned calls_to_build_tables(const bench_setup *setup)
{
    tauec_group group = bench_group(setup);
    unsigned most = 0;

    for (tauec_table_kind kind = TAUEC_TABLE_COMB; kind <= TAUEC_TABLE_WNAF; kind++)
        if (tauec_table_size(&group, kind) && tauec_table_payback(&group, kind) > most)
            most = tauec_table_payback(&group, kind);
    return most + 1;
}

/* Keys earn their tables as they would in any program, once the generator has its own. */
static unsigned calls_to_earn_key_tables(const bench_setup *setup, const bench_task *task)
{
    const tauec_group group = bench_group(setup);
    const unsigned uses = tauec_key_table_threshold(&group);

    return task->per_call ? 1 + uses * TAUEC_KEY_USE_ALONE / TAUEC_KEY_USE_IN_LANES
                          : uses * BENCH_POOL;
}

static bool enter_all(race *r, bench_result *result, const bench_libraries *libraries)
{
    const bench_operation *operation = result->operation;

    r->setup.libctx = result->provider ? r->accelerated->libctx : libraries->stock;
    r->setup.provider = result->provider ? "tauec" : "default";
    if (!enter(r, "tauec", result->provider ? operation->provider : operation->library,
               &result->tauec))
        return false;
    if (result->provider)
        r->runners[0].warmup = calls_to_build_tables(&r->setup);
    if (operation->keys_return && r->count > 0)
        r->runners[0].warmup += calls_to_earn_key_tables(&r->setup, r->runners[0].task);

    r->setup.libctx = libraries->stock;
    r->setup.provider = "default";
    if (bench_stock_has(libraries, result->curve) &&
        !enter(r, "stock OpenSSL", operation->stock, &result->stock))
        return false;

    for (size_t i = 0; i < r->plan->peer_count; i++) {
        const bench_peer *peer = r->plan->peers[i];
        const size_t runner = r->count;

        if (!enter(r, peer->name, peer_task(peer, operation->name), &result->peers[i]))
            return false;
        if (operation->keys_return && r->count > runner)
            r->runners[runner].warmup = PEER_RETURNS * BENCH_POOL;
    }
    return true;
}

static bench_status run(race *r, bench_result *result)
{
    const bench_runner *first = &r->runners[0];
    uint64_t before = result->provider ? bench_provider_count(r->accelerated) : 0;

    if (bench_race(r->runners, r->count, &r->plan->pace)) {
        if (result->provider && bench_provider_count(r->accelerated) == before)
            result->backend = "stock";
        if (first->task->ciphertext_bytes)
            result->ciphertext_bytes = first->task->ciphertext_bytes(first->states[0]);
        return BENCH_OK;
    }
    for (size_t i = 0; i < r->count; i++) {
        if (r->runners[i].failed) {
            complain(r, r->names[i], "gave no result or a wrong one");
            return BENCH_WRONG;
        }
    }
    bench_fail(r->plan, "cannot start %u threads", r->plan->pace.threads);
    return BENCH_CANNOT_RUN;
}

bench_status bench_measure(bench_result *result, const bench_plan *plan,
                           const bench_libraries *libraries, const bench_setup *shared,
                           const bench_operation *operation)
{
    bench_arena arena = {0};
    race r = {.plan = plan, .result = result, .setup = *shared};

    r.accelerated =
        operation->keys_return ? &libraries->for_returning_keys : &libraries->for_new_keys;
    tauec_ctx_set_key_table_budget(shared->ctx, bench_key_table_budget(operation->keys_return));
    r.setup.arena = &arena;
    r.setup.refusal = &r.refusal;
    r.setup.detail = operation->detail;
    *result = (bench_result){
        .curve = shared->curve,
        .operation = operation,
        .provider = bench_plan_uses_provider(plan, shared->curve, operation),
        .backend = (strcmp(operation->group, "batch") == 0
                        ? tauec_ctx_batch_backend
                        : tauec_ctx_backend)(shared->ctx, shared->curve),
        .target = plan->targets ? bench_target_of(shared->curve, operation->name).ratio : 0,
    };

    bench_status status = enter_all(&r, result, libraries) ? run(&r, result) : BENCH_CANNOT_RUN;
    bench_arena_clear(&arena);
    return status;
}

double bench_ratio(const bench_result *result)
{
    return result->stock.slices ? result->stock.best / result->tauec.best : 0;
}

bool bench_falls_short(const bench_result *result)
{
    return result->stock.slices && bench_ratio(result) < result->target;
}
