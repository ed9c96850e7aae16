#include "commands/cert/scheme.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"

#define FAILED "cannot make a request"

static void request_icnr(const cli_args *args, cli_output *secret_out, const tauec_curve *curve)
{
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_PUBLIC);
    tauec_seckey *secret;
    tauec_icnr_request *request;

    cli_check(tauec_seckey_generate(cli_ctx(), &secret, curve), FAILED);
    cli_check(tauec_icnr_blind(cli_ctx(), &request, secret), FAILED);
    cli_write_seckey(secret_out, args, secret);
    cli_write_icnr_request(out, request);
    tauec_icnr_request_free(request);
    tauec_seckey_free(secret);
}

static void request_ecqv(const cli_args *args, cli_output *secret_out, const tauec_curve *curve)
{
    uint8_t request[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(request);
    tauec_seckey *secret;

    cli_check(tauec_ecqv_request(cli_ctx(), &secret, request, &len, curve), FAILED);
    cli_write_seckey(secret_out, args, secret);
    cli_bare_write(args, request, len);
    tauec_seckey_free(secret);
}

static int run(const cli_args *args)
{
    const cli_scheme *scheme = cli_arg_scheme(args);
    const tauec_curve *curve = cli_find_curve(cli_arg(args, "curve"));

    if (scheme->own_curve != NULL)
        curve = scheme->own_curve(curve);
    cli_output *secret_out = cli_output_open(args, "secret", CLI_OUTPUT_SECRET);

    if (scheme->ecqv)
        request_ecqv(args, secret_out, curve);
    else
        request_icnr(args, secret_out, curve);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"curve", "NAME", "the authority's curve", CLI_REQUIRED},
    {"secret", "FILE", "where to write the secret, which 'tauec cert accept' needs", CLI_REQUIRED},
    {"out", "REQ", "where to write the request", CLI_OPTIONAL},
    CLI_OPTION_SCHEME,
    CLI_OPTION_OUT_ENCODING,
    CLI_OPTION_PASSOUT,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_cert_request = {
    .name = "request",
    .summary = "make a request, and a secret to keep",
    .description = "Makes a new secret, which you keep, and a request to send to the authority.\n",
    .example = "tauec cert request --curve sect283k1 --secret bob.secret --out bob.req\n",
    .options = options,
    .run = run,
};
