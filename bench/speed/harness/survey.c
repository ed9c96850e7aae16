#include "speed/harness/survey.h"

#include "speed/harness/advice.h"
#include "speed/operations/inputs.h"
#include "speed/output/output.h"

#include <unistd.h>

BENCH_KEEPER(keep_ctx, tauec_ctx, tauec_ctx_free)

typedef struct {
    const bench_plan *plan;
    const bench_format *format;
    bench_libraries libraries;
    bench_report report;
    size_t printed;
} survey;

/* A terminal gets one line, rewritten as we go. A log gets a line for each curve. */
static void show_progress(const survey *s, size_t curve, const bench_operation *operation)
{
    const bench_plan *plan = s->plan;
    const char *name = tauec_curve_name(plan->curves[curve]);

    if (plan->quiet)
        return;
    if (operation && isatty(STDERR_FILENO))
        fprintf(stderr, "[%zu/%zu] %s %s", curve + 1, plan->curve_count, name, operation->name);
    else if (!operation && !isatty(STDERR_FILENO) && plan->curve_count > 1)
        fprintf(stderr, "[%zu/%zu] %s\n", curve + 1, plan->curve_count, name);
}

static void clear_progress(const survey *s)
{
    if (!s->plan->quiet && isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}

static void print_new_rows(survey *s)
{
    for (; s->printed < s->report.count; s->printed++)
        if (s->format->row)
            s->format->row(&s->report, &s->report.results[s->printed]);
    fflush(stdout);
}

static bool open_curve(const survey *s, bench_setup *shared)
{
    tauec_status status = tauec_ctx_new(&shared->ctx, s->libraries.stock, NULL);

    if (status == TAUEC_OK && !(keep_ctx(shared->arena, shared->ctx) && bench_inputs_open(shared)))
        status = TAUEC_ERR_MEMORY;
    if (status == TAUEC_OK)
        status = tauec_ctx_precompute(shared->ctx, shared->curve);
    return status == TAUEC_OK || bench_fail(s->plan, "%s: %s", tauec_curve_name(shared->curve),
                                            tauec_status_string(status));
}

static bench_status survey_curve(survey *s, size_t curve)
{
    const bench_plan *plan = s->plan;
    bench_arena arena = {0};
    bench_setup shared = {.arena = &arena,
                          .curve = plan->curves[curve],
                          .batch = plan->batch,
                          .bytes = plan->bytes,
                          .profile = plan->profile};

    show_progress(s, curve, NULL);
    bench_status status = open_curve(s, &shared) ? BENCH_OK : BENCH_CANNOT_RUN;

    for (size_t i = 0; i < plan->operation_count && status == BENCH_OK; i++) {
        const bench_operation *operation = plan->operations[i];

        if (!bench_plan_includes(plan, shared.curve, operation))
            continue;
        show_progress(s, curve, operation);
        status = bench_measure(&s->report.results[s->report.count], plan, &s->libraries, &shared,
                               operation);
        clear_progress(s);
        s->report.count += status == BENCH_OK;
        if (!plan->advise)
            print_new_rows(s);
    }
    bench_arena_clear(&arena);
    return status;
}

static bench_status survey_all(survey *s)
{
    const bench_plan *plan = s->plan;
    bench_status status = BENCH_OK;

    s->format->begin(&s->report);
    for (size_t curve = 0; curve < plan->curve_count && status == BENCH_OK; curve++) {
        fflush(stdout);
        if (ferror(stdout))
            break;
        status = survey_curve(s, curve);
    }
    if (status != BENCH_OK)
        return status;

    if (plan->advise)
        bench_rank(s->report.results, s->report.count, plan->operation_count);
    print_new_rows(s);
    if (s->format->end)
        s->format->end(&s->report);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return BENCH_OK;
    bench_fail(plan, "cannot write the results");
    return BENCH_CANNOT_RUN;
}

static const bench_format *format_of(const bench_plan *plan)
{
    if (plan->style == BENCH_TEXT)
        return plan->advise ? &bench_ranking : &bench_text;
    return plan->style == BENCH_CSV ? &bench_csv : &bench_json;
}

bench_status bench_survey(bench_plan *plan)
{
    if (!bench_plan_finish(plan))
        return BENCH_CANNOT_RUN;

    bench_arena arena = {0};
    bench_status status = BENCH_CANNOT_RUN;
    survey s = {.plan = plan,
                .format = format_of(plan),
                .report = {.plan = plan, .machine = bench_this_machine()}};

    s.report.results =
        bench_alloc(&arena, plan->curve_count * plan->operation_count * sizeof *s.report.results);
    if (!s.report.results)
        bench_fail(plan, "out of memory");
    else if (bench_libraries_open(&s.libraries, &arena, plan))
        status = survey_all(&s);
    bench_arena_clear(&arena);
    return status;
}
