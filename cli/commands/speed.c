/* The options of `tauec speed`. The measuring is in bench/. */
#include "command.h"
#include "io/report.h"
#include "speed/harness/survey.h"
#include "speed/operations/operations.h"

static const cli_option options[] = {
    {"seconds", "S", "time for each implementation of each operation (default 0.04)", 0},
    {"slices", "N", "split that time into N turns, of which the best counts", 0},
    {"threads", "N", "run N threads, and time them together by the wall clock", 0},
    {"provider", NULL, "reach tauec through its OpenSSL provider, not its C API", 0},
    {"provider-path", "DIR", "the folder of tauec.so (default: this installation's)", 0},
    {"targets", NULL, "compare with the project's targets, and mark what falls short", 0},
    {"advise", "BITS", "rank the curves that have this many bits of security", 0},
    {"batch", "N", "the number of items in a batch of keys, signatures or secrets (default 256)",
     0},
    {"bytes", "N", "the length of the messages to encrypt (default 1024)", 0},
    {"profile", "NAME", "the ECIES profile (default ieee1363a)", 0},
    {"csv", NULL, "print CSV", 0},
    {"json", NULL, "print JSON", 0},
    {"quiet", NULL, "show no progress", 0},
    {"list", NULL, "describe the operations, and measure nothing", 0},
    {0},
};

static bool read_plan(bench_plan *plan, const cli_args *args)
{
    static const char *const numbers[] = {"seconds", "slices", "threads",
                                          "advise",  "batch",  "bytes"};

    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        if (cli_has(args, numbers[i]) &&
            !bench_plan_set(plan, numbers[i], cli_arg(args, numbers[i])))
            return false;
    for (size_t i = 0; cli_operand(args, i); i++)
        if (!bench_plan_choose(plan, cli_operand(args, i)))
            return false;

    cli_arg_excludes(args, "csv", "json");
    if (cli_has(args, "csv"))
        plan->style = BENCH_CSV;
    if (cli_has(args, "json"))
        plan->style = BENCH_JSON;
    plan->profile = cli_arg(args, "profile");
    plan->provider_path = cli_arg(args, "provider-path");
    plan->provider = plan->provider_path || cli_has(args, "provider");
    plan->targets = cli_has(args, "targets");
    plan->quiet = cli_has(args, "quiet");
    return true;
}

static int run(const cli_args *args)
{
    static const bench_operation *const tables[] = {BENCH_TABLES, NULL};
    bench_plan plan;

    bench_plan_init(&plan, "tauec", tables);
    if (!read_plan(&plan, args))
        return CLI_EXIT_ERROR;
    if (cli_has(args, "list")) {
        bench_plan_list(&plan, stdout);
        return CLI_EXIT_OK;
    }
    return (int)bench_survey(&plan);
}

const cli_command cli_command_speed = {
    .name = "speed",
    .summary = "time tauec beside stock OpenSSL",
    .description = "Times each operation on each curve, with tauec and with OpenSSL's own code in\n"
                   "turns, and checks the results. With no curve it surveys them all. The words\n"
                   "'binary', 'koblitz' and 'prime' choose curves by kind.\n",
    .example = "tauec speed sect163k1\n"
               "tauec speed --provider --seconds 1 K-283 brainpoolP256r1 sign verify\n"
               "tauec speed --advise 128\n",
    .options = options,
    .operands = "[CURVE | OPERATION]...",
    .run = run,
};
