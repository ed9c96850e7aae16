#include "speed/harness/plan.h"

#include "curve/curve.h"
#include "speed/harness/targets.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <tauec/ecies.h>

#define MAX_SECONDS 3600
#define DEFAULT_BYTES 1024
#define MAX_BYTES (1 << 24)
#define MAX_SECURITY_BITS 1024

void bench_plan_init(bench_plan *plan, const char *program, const bench_operation *const *tables)
{
    *plan = (bench_plan){
        .program = program,
        .tables = tables,
        .pace = {.seconds = 0.04, .threads = 1},
        .batch = BENCH_BATCH,
        .bytes = DEFAULT_BYTES,
    };
}

bool bench_fail(const bench_plan *plan, const char *format, ...)
{
    va_list arguments;

    fprintf(stderr, "%s: ", plan->program);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

static bool read_whole(const bench_plan *plan, unsigned *number, const char *option,
                       const char *text, unsigned least, unsigned most)
{
    char *end;
    long value = strtol(text, &end, 10);

    if (end == text || *end || value < (long)least || value > (long)most)
        return bench_fail(plan, "--%s takes a whole number from %u to %u, not '%s'", option, least,
                          most, text);
    *number = (unsigned)value;
    return true;
}

static bool read_seconds(bench_plan *plan, const char *text)
{
    char *end;

    plan->pace.seconds = strtod(text, &end);
    if (!*end && plan->pace.seconds > 0 && plan->pace.seconds <= MAX_SECONDS)
        return true;
    return bench_fail(plan, "--seconds takes a number above 0 and up to %d, such as 0.5, not '%s'",
                      MAX_SECONDS, text);
}

bool bench_plan_set(bench_plan *plan, const char *option, const char *value)
{
    if (strcmp(option, "seconds") == 0)
        return read_seconds(plan, value);
    if (strcmp(option, "slices") == 0)
        return read_whole(plan, &plan->pace.slices, option, value, 1, BENCH_MAX_SLICES);
    if (strcmp(option, "threads") == 0)
        return read_whole(plan, &plan->pace.threads, option, value, 1, BENCH_MAX_THREADS);
    if (strcmp(option, "advise") == 0)
        return read_whole(plan, &plan->advise, option, value, 1, MAX_SECURITY_BITS);
    if (strcmp(option, "batch") == 0)
        return read_whole(plan, &plan->batch, option, value, 1, BENCH_BATCH);
    if (strcmp(option, "bytes") == 0)
        return read_whole(plan, &plan->bytes, option, value, 0, MAX_BYTES);
    return bench_fail(plan, "there is no option --%s", option);
}

static bool suits(const bench_operation *operation, const tauec_curve *curve)
{
    return !operation->suits || operation->suits(curve);
}

bool bench_plan_includes(const bench_plan *plan, const tauec_curve *curve,
                         const bench_operation *operation)
{
    return suits(operation, curve) &&
           (!plan->targets || bench_target_of(curve, operation->name).ratio > 0);
}

bool bench_plan_uses_provider(const bench_plan *plan, const tauec_curve *curve,
                              const bench_operation *operation)
{
    return bench_serves(operation->provider, curve) &&
           (plan->targets ? bench_target_of(curve, operation->name).provider : plan->provider);
}

/* A ranking takes only curves that do everything asked, and lists no curve under two names. */
static bool can_be_ranked(const bench_plan *plan, const tauec_curve *curve, bool named)
{
    for (size_t i = 0; i < plan->operation_count; i++)
        if (!suits(plan->operations[i], curve))
            return false;
    return tauec_curve_security_bits(curve) >= plan->advise && (named || curve->same == curve);
}

static bool has_work(const bench_plan *plan, const tauec_curve *curve)
{
    for (size_t i = 0; i < plan->operation_count; i++)
        if (bench_plan_includes(plan, curve, plan->operations[i]))
            return true;
    return false;
}

static void choose_default_operations(bench_plan *plan)
{
    if (plan->advise) {
        bench_plan_choose(plan, "ecdsa");
        bench_plan_choose(plan, "ecdh");
        return;
    }
    for (const bench_operation *const *table = plan->tables; *table; table++)
        for (const bench_operation *row = *table; row->name; row++)
            if (plan->provider && !plan->targets ? row->provider != NULL : row->by_default)
                plan->operations[plan->operation_count++] = row;
}

static bool check_profile(const bench_plan *plan)
{
    char known[256] = "";
    const char *name;

    for (size_t i = 0; (name = tauec_ecies_option_choice("profile", i)); i++) {
        size_t len = strlen(known);

        if (strcmp(name, plan->profile) == 0)
            return true;
        snprintf(known + len, sizeof known - len, "%s%s", i ? ", " : "", name);
    }
    return bench_fail(plan, "'%s' is no ECIES profile; choose from %s", plan->profile, known);
}

bool bench_plan_finish(bench_plan *plan)
{
    bool named = plan->curve_count > 0;
    size_t kept = 0;

    if (plan->targets && (plan->advise || plan->pace.threads > 1 || plan->profile ||
                          plan->bytes != DEFAULT_BYTES || plan->batch != BENCH_BATCH))
        return bench_fail(
            plan,
            "--targets goes with none of --advise, --threads, --batch, --bytes and --profile");
    if (plan->profile && !check_profile(plan))
        return false;
    if (plan->operation_count == 0)
        choose_default_operations(plan);
    for (size_t i = 0; !named && i < tauec_curve_count(); i++)
        plan->curves[plan->curve_count++] = tauec_curve_at(i);

    for (size_t i = 0; i < plan->curve_count; i++) {
        const tauec_curve *curve = plan->curves[i];

        if (plan->advise ? can_be_ranked(plan, curve, named) : has_work(plan, curve))
            plan->curves[kept++] = curve;
    }
    plan->curve_count = kept;

    if (kept > 0)
        return true;
    if (plan->advise)
        return bench_fail(plan, "none of these curves has %u bits of security and these operations",
                          plan->advise);
    return bench_fail(plan, "these operations %s these curves",
                      plan->targets ? "have no target on" : "do not apply to");
}
