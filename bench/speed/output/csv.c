/* RFC 4180, but for the line ends. Each row names the machine, so that files can be joined. */
#include "speed/output/output.h"

static void print_quoted(const char *text)
{
    fputs(",\"", stdout);
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    putchar('"');
}

/* A result holds 0 for a figure that it lacks. */
static void print_number(double value)
{
    putchar(',');
    if (value > 0)
        printf("%.3f", value);
}

static void begin(const bench_report *report)
{
    const bench_plan *plan = report->plan;

    printf("curve,family,security_bits,standing,operation,interface,backend,threads,"
           "tauec_ns,stock_ns,speedup,target,tauec,cpu,compiler,openssl");
    for (size_t i = 0; i < plan->peer_count; i++)
        printf(",%s_ns", plan->peers[i]->name);
    putchar('\n');
}

static void row(const bench_report *report, const bench_result *result)
{
    const bench_plan *plan = report->plan;
    const bench_machine *machine = &report->machine;
    const tauec_curve *curve = result->curve;

    printf("%s,%s,%u,%s,%s,%s,%s,%u", tauec_curve_name(curve), bench_family(curve),
           tauec_curve_security_bits(curve), bench_standing(curve), result->operation->name,
           bench_interface(result), result->backend, plan->pace.threads);
    print_number(result->tauec.best);
    print_number(result->stock.best);
    print_number(bench_ratio(result));
    print_number(result->target);
    print_quoted(tauec_version());
    print_quoted(machine->cpu);
    print_quoted(machine->compiler);
    print_quoted(machine->openssl);
    for (size_t i = 0; i < plan->peer_count; i++)
        print_number(result->peers[i].best);
    putchar('\n');
}

const bench_format bench_csv = {begin, row, NULL};
