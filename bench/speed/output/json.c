/* One JSON object, with a result on each line. docs/speed.md lists the members. */
#include "speed/output/output.h"

static void print_string(const char *name, const char *text)
{
    printf("\"%s\": \"", name);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            printf("\\u%04x", *c);
        else
            putchar(*c);
    }
    putchar('"');
}

/* Zero is how a result says that it has no such figure. */
static void print_number(const char *name, double value)
{
    if (value > 0)
        printf(", \"%s\": %.6g", name, value);
    else
        printf(", \"%s\": null", name);
}

static void print_timing(const char *name, const bench_timing *timing)
{
    printf(", \"%s\": ", name);
    if (timing->slices == 0) {
        fputs("null", stdout);
        return;
    }
    printf("{\"ns\": %.6g, \"slices\": [", timing->best);
    for (unsigned i = 0; i < timing->slices; i++)
        printf("%s%.6g", i ? ", " : "", timing->slice[i]);
    fputs("]}", stdout);
}

static void begin(const bench_report *report)
{
    const bench_plan *plan = report->plan;
    const bench_machine *machine = &report->machine;
    const char *const members[][2] = {{"tauec", tauec_version()},
                                      {"cpu", machine->cpu},
                                      {"compiler", machine->compiler},
                                      {"openssl", machine->openssl}};

    puts("{");
    for (size_t i = 0; i < sizeof members / sizeof members[0]; i++) {
        print_string(members[i][0], members[i][1]);
        puts(",");
    }
    for (size_t i = 0; i < plan->peer_count; i++) {
        print_string(plan->peers[i]->name, plan->peers[i]->version());
        puts(",");
    }
    printf("\"seconds\": %g, \"threads\": %u, \"bytes\": %u,\n\"results\": [", plan->pace.seconds,
           plan->pace.threads, plan->bytes);
}

static void row(const bench_report *report, const bench_result *result)
{
    const bench_plan *plan = report->plan;
    const tauec_curve *curve = result->curve;

    printf("%s\n{\"curve\": \"%s\", \"family\": \"%s\", \"security_bits\": %u, "
           "\"standing\": \"%s\", \"operation\": \"%s\", \"interface\": \"%s\", "
           "\"backend\": \"%s\"",
           result == report->results ? "" : ",", tauec_curve_name(curve), bench_family(curve),
           tauec_curve_security_bits(curve), bench_standing(curve), result->operation->name,
           bench_interface(result), result->backend);
    print_number("speedup", bench_ratio(result));
    print_number("target", result->target);
    if (result->ciphertext_bytes)
        printf(", \"ciphertext_bytes\": %zu", result->ciphertext_bytes);
    print_timing("tauec", &result->tauec);
    print_timing("stock", &result->stock);
    for (size_t i = 0; i < plan->peer_count; i++)
        print_timing(plan->peers[i]->name, &result->peers[i]);
    putchar('}');
}

static void end(const bench_report *report)
{
    (void)report;
    puts("\n]}");
}

const bench_format bench_json = {begin, row, end};
