#include "command.h"
#include "library.h"
#include "io/report.h"

static const char *standing_name(const tauec_curve *curve)
{
    tauec_standing standing = tauec_curve_standing(curve);

    if (standing == TAUEC_STANDING_WEAK)
        return "weak";
    return standing == TAUEC_STANDING_LEGACY ? "legacy" : "current";
}

static const char *field_name(const tauec_curve *curve)
{
    return tauec_curve_field_type(curve) == TAUEC_FIELD_BINARY ? "binary" : "prime";
}

static void print_row(const tauec_curve *curve)
{
    const char *alias;
    int width = printf("%-24s %-6s %4u %9u  %s", tauec_curve_name(curve), field_name(curve),
                       tauec_curve_field_bits(curve), tauec_curve_security_bits(curve),
                       standing_name(curve));

    for (size_t i = 0; (alias = tauec_curve_alias(curve, i)) != NULL; i++)
        printf("%*s%s", i == 0 ? 58 - width : 1, "", alias);
    puts(tauec_curve_is_ecdh_only(curve) ? " (ECDH only)" : "");
}

static void print_object(const tauec_curve *curve)
{
    char oid[TAUEC_MAX_OID_BYTES];
    const char *alias;

    printf("  {\"name\": \"%s\", \"aliases\": [", tauec_curve_name(curve));
    for (size_t i = 0; (alias = tauec_curve_alias(curve, i)) != NULL; i++)
        printf("%s\"%s\"", i == 0 ? "" : ", ", alias);
    if (tauec_curve_oid(curve, oid))
        printf("], \"oid\": \"%s\"", oid);
    else
        printf("], \"oid\": null");
    printf(", \"field\": \"%s\", \"field_bits\": %u, \"order_bits\": %u, \"cofactor\": %u",
           field_name(curve), tauec_curve_field_bits(curve), tauec_curve_order_bits(curve),
           tauec_curve_cofactor(curve));
    printf(", \"security_bits\": %u, \"standing\": \"%s\", \"koblitz\": %s, \"ecdh_only\": %s",
           tauec_curve_security_bits(curve), standing_name(curve),
           tauec_curve_is_koblitz(curve) ? "true" : "false",
           tauec_curve_is_ecdh_only(curve) ? "true" : "false");
    printf(", \"backend\": \"%s\"}", tauec_ctx_backend(cli_ctx(), curve));
}

static int run(const cli_args *args)
{
    size_t count = tauec_curve_count();

    if (cli_has(args, "json")) {
        puts("[");
        for (size_t i = 0; i < count; i++) {
            print_object(tauec_curve_at(i));
            puts(i + 1 < count ? "," : "\n]");
        }
    } else {
        puts("NAME                     FIELD  BITS  SECURITY  STANDING  OTHER NAMES");
        for (size_t i = 0; i < count; i++)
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
