/* One JSON object, with a result on each line. docs/speed.md lists the members. */
#include "speed/output/json_writer.h"
#include "speed/output/output.h"

/* A result holds 0 for a figure that it lacks. */
static void write_figure(json_writer *json, const char *name, double value)
{
    if (value > 0)
        json_real(json, name, value);
    else
        json_null(json, name);
}

static void write_timing(json_writer *json, const char *name, const bench_timing *timing)
{
    if (timing->slices == 0) {
        json_null(json, name);
        return;
    }
    json_open(json, name, '{');
    json_real(json, "ns", timing->best);
    json_open(json, "slices", '[');
    for (unsigned i = 0; i < timing->slices; i++)
        json_real(json, NULL, timing->slice[i]);
    json_close(json, ']');
    json_close(json, '}');
}

static void write_line(json_writer *json, const char *name, const char *text)
{
    json_break(json, "");
    json_string(json, name, text);
}

static void begin(const bench_report *report)
{
    const bench_plan *plan = report->plan;
    json_writer json = {.stream = stdout};

    json_open(&json, NULL, '{');
    write_line(&json, "tauec", tauec_version());
    write_line(&json, "cpu", report->machine.cpu);
    write_line(&json, "compiler", report->machine.compiler);
    write_line(&json, "openssl", report->machine.openssl);
    for (size_t i = 0; i < plan->peer_count; i++)
        write_line(&json, plan->peers[i]->name, plan->peers[i]->version());
    json_break(&json, "");
    json_real(&json, "seconds", plan->pace.seconds);
    json_integer(&json, "threads", plan->pace.threads);
    json_integer(&json, "bytes", plan->bytes);
    json_break(&json, "");
    json_open(&json, "results", '[');
}

static void row(const bench_report *report, const bench_result *result)
{
    const bench_plan *plan = report->plan;
    const tauec_curve *curve = result->curve;
    json_writer json = {.stream = stdout, .after_value = result != report->results};

    json_break(&json, "");
    json_open(&json, NULL, '{');
    json_string(&json, "curve", tauec_curve_name(curve));
    json_string(&json, "family", bench_family(curve));
    json_integer(&json, "security_bits", tauec_curve_security_bits(curve));
    json_string(&json, "standing", bench_standing(curve));
    json_string(&json, "operation", result->operation->name);
    json_string(&json, "interface", bench_interface(result));
    json_string(&json, "backend", result->backend);
    write_figure(&json, "speedup", bench_ratio(result));
    write_figure(&json, "target", result->target);
    if (result->ciphertext_bytes)
        json_integer(&json, "ciphertext_bytes", result->ciphertext_bytes);
    write_timing(&json, "tauec", &result->tauec);
    write_timing(&json, "stock", &result->stock);
    for (size_t i = 0; i < plan->peer_count; i++)
        write_timing(&json, plan->peers[i]->name, &result->peers[i]);
    json_close(&json, '}');
}

static void end(const bench_report *report)
{
    json_writer json = {.stream = stdout};

    (void)report;
    json_break(&json, "");
    json_close(&json, ']');
    json_close(&json, '}');
    json_end(&json);
}

const bench_format bench_json = {begin, row, end};
