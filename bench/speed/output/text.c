/* Tables for people. */
#include "speed/harness/advice.h"
#include "speed/output/output.h"

#include <string.h>

static int curve_width(const bench_plan *plan)
{
    size_t width = strlen("curve");

    for (size_t i = 0; i < plan->curve_count; i++)
        if (strlen(tauec_curve_name(plan->curves[i])) > width)
            width = strlen(tauec_curve_name(plan->curves[i]));
    return (int)width;
}

static int operation_width(const bench_plan *plan)
{
    size_t width = strlen("operation");

    for (size_t i = 0; i < plan->operation_count; i++)
        if (strlen(plan->operations[i]->name) > width)
            width = strlen(plan->operations[i]->name);
    return (int)width;
}

/* Three or four digits and a unit, in twelve columns. */
static void print_ns(double ns)
{
    static const char *const units[] = {"ns", "us", "ms", "s "};
    size_t unit = 0;

    for (; ns >= 1000 && unit < 3; unit++)
        ns /= 1000;
    printf(" %8.*f %s", ns < 100 ? 2 : 1, ns, units[unit]);
}

static void print_timing(const bench_timing *timing)
{
    if (timing->slices)
        print_ns(timing->best);
    else
        printf("%12s", "-");
}

static void print_conditions(const bench_report *report)
{
    const bench_plan *plan = report->plan;
    const bench_machine *machine = &report->machine;

    printf("tauec %s, built by %s, against %s\n", tauec_version(), machine->compiler,
           machine->openssl);
    for (size_t i = 0; i < plan->peer_count; i++)
        printf("and %s %s\n", plan->peers[i]->name, plan->peers[i]->version());
    printf("%s\n", machine->cpu);
    if (plan->pace.threads == 1)
        printf("CPU time of one thread");
    else
        printf("Wall-clock time over the work of %u threads", plan->pace.threads);
    printf(", from the best slice of %g s each\n\n", plan->pace.seconds);
}

static void table_begin(const bench_report *report)
{
    const bench_plan *plan = report->plan;

    print_conditions(report);
    printf("%-*s  %-*s  %-8s  %-8s%12s%12s%12s%10s", curve_width(plan), "curve",
           operation_width(plan), "operation", "through", "back end", "per second", "tauec",
           "stock", "speed-up");
    for (size_t i = 0; i < plan->peer_count; i++)
        printf("  %12s", plan->peers[i]->name);
    puts(plan->targets ? "  target" : "");
}

static void table_row(const bench_report *report, const bench_result *result)
{
    const bench_plan *plan = report->plan;
    double ratio = bench_ratio(result);

    printf("%-*s  %-*s  %-8s  %-8s%12.0f", curve_width(plan), tauec_curve_name(result->curve),
           operation_width(plan), result->operation->name, bench_interface(result), result->backend,
           1e9 / result->tauec.best);
    print_timing(&result->tauec);
    print_timing(&result->stock);
    if (ratio > 0)
        printf("%9.*fx", ratio < 10 ? 2 : 1, ratio);
    else
        printf("%10s", "-");
    for (size_t i = 0; i < plan->peer_count; i++) {
        fputs("  ", stdout);
        print_timing(&result->peers[i]);
    }
    if (plan->targets)
        printf("%7gx%s", result->target, bench_falls_short(result) ? "  SHORT" : "");
    putchar('\n');
}

static void table_end(const bench_report *report)
{
    const bench_result *results = report->results;
    size_t missed = 0, unjudged = 0;

    if (!report->plan->targets)
        return;
    for (size_t i = 0; i < report->count; i++) {
        missed += bench_falls_short(&results[i]);
        unjudged += results[i].stock.slices == 0;
    }
    printf("\n%zu met, %zu short, %zu that stock cannot do\n", report->count - missed - unjudged,
           missed, unjudged);
}

const bench_format bench_text = {table_begin, table_row, table_end};

static void ranking_row(const bench_plan *plan, const bench_result *results, size_t rank)
{
    const tauec_curve *curve = results->curve;

    printf("%4zu  %-*s  %4u  %-8s", rank, curve_width(plan), tauec_curve_name(curve),
           tauec_curve_security_bits(curve), bench_standing(curve));
    print_ns(bench_total_ns(results, plan->operation_count));
    for (size_t i = 0; i < plan->operation_count; i++) {
        printf("%*s", operation_width(plan) - 8, "");
        print_ns(bench_total_ns(&results[i], 1));
        putchar(bench_stock_is_faster(&results[i]) ? '*' : ' ');
    }
    putchar('\n');
}

static void ranking_end(const bench_report *report)
{
    const bench_plan *plan = report->plan;
    const bench_result *results = report->results;
    const tauec_curve *pick = NULL;

    printf("rank  %-*s  bits  standing%12s", curve_width(plan), "curve", "in all");
    for (size_t i = 0; i < plan->operation_count; i++)
        printf("%*s ", operation_width(plan) + 4, plan->operations[i]->name);
    putchar('\n');

    for (size_t i = 0, rank = 1; i < report->count; i += plan->operation_count) {
        ranking_row(plan, &results[i], rank++);
        if (!pick && tauec_curve_standing(results[i].curve) == TAUEC_STANDING_CURRENT)
            pick = results[i].curve;
    }

    puts("\nweak: under 112 bits of security. legacy: deprecated, for existing systems only.\n"
         "*: the time of OpenSSL's own code, which was the faster.");
    if (pick)
        printf("The fastest current curve with at least %u bits of security is %s.\n", plan->advise,
               tauec_curve_name(pick));
}

const bench_format bench_ranking = {print_conditions, NULL, ranking_end};
