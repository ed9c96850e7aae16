#include "command.h"
#include "io/report.h"
#include "library.h"
#include "speed/output/json_writer.h"
#include "speed/output/output.h"

static const char *field_name(const tauec_curve *curve)
{
    return tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY ? "binary" : "prime";
}

static void print_row(const tauec_curve *curve)
{
    const char *alias;
    int width = printf("%-24s %-6s %4u %9u  %s", tauec_curve_name(curve), field_name(curve),
                       tauec_curve_field_bits(curve), tauec_curve_security_bits(curve),
                       bench_standing(curve));

    for (size_t i = 0; (alias = tauec_curve_alias(curve, i)) != NULL; i++)
        printf("%*s%s", i == 0 ? 58 - width : 1, "", alias);
    puts(tauec_curve_is_ecdh_only(curve) ? " (ECDH only)" : "");
}

static void write_curve(json_writer *json, const tauec_curve *curve)
{
    char oid[TAUEC_MAX_OID_BYTES];
    const char *alias;

    json_open(json, NULL, '{');
    json_string(json, "name", tauec_curve_name(curve));
    json_open(json, "aliases", '[');
    for (size_t i = 0; (alias = tauec_curve_alias(curve, i)) != NULL; i++)
        json_string(json, NULL, alias);
    json_close(json, ']');
    json_string(json, "oid", tauec_curve_oid(curve, oid) ? oid : NULL);
    json_string(json, "field", field_name(curve));
    json_integer(json, "field_bits", tauec_curve_field_bits(curve));
    json_integer(json, "order_bits", tauec_curve_order_bits(curve));
    json_integer(json, "cofactor", tauec_curve_cofactor(curve));
    json_integer(json, "security_bits", tauec_curve_security_bits(curve));
    json_string(json, "standing", bench_standing(curve));
    json_bool(json, "koblitz", tauec_curve_is_koblitz(curve));
    json_bool(json, "ecdh_only", tauec_curve_is_ecdh_only(curve));
    json_string(json, "backend", tauec_ctx_backend(cli_ctx(), curve));
    json_close(json, '}');
}

static void print_json(void)
{
    json_writer json = {.stream = stdout};

    json_open(&json, NULL, '[');
    for (size_t i = 0; i < tauec_curve_count(); i++) {
        json_break(&json, "  ");
        write_curve(&json, tauec_curve_at(i));
    }
    json_break(&json, "");
    json_close(&json, ']');
    json_end(&json);
}

static int run(const cli_args *args)
{
    if (cli_has(args, "json")) {
        print_json();
    } else {
        puts("NAME                     FIELD  BITS  SECURITY  STANDING  OTHER NAMES");
        for (size_t i = 0; i < tauec_curve_count(); i++)
            print_row(tauec_curve_at(i));
    }
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"json", NULL, "print a JSON array, with more detail", CLI_OPTIONAL},
    {0},
};

const cli_command cli_command_curves = {
    .name = "curves",
    .summary = "list the curves",
    .description = "Lists the curves, each with its bits of security and its standing:\n"
                   "  current  a prime curve with 112 bits of security or more\n"
                   "  legacy   a binary curve with 112 bits or more, for existing systems\n"
                   "  weak     under 112 bits\n"
                   "--curve takes any of a curve's names, in any letter case.\n",
    .example = "tauec curves | grep current\n",
    .options = options,
    .run = run,
};
