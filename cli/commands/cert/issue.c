#include "icnr.h"
#include "identity.h"
#include "key.h"
#include "report.h"

static int run(const cli_args *args)
{
    const char *key_path = cli_arg(args, "ca-key"), *request_path = cli_arg(args, "request");
    cli_bytes id = cli_arg_identity(args);

    if (id.data == NULL)
        cli_fail("no identity was given; use --id TEXT or --address IPV6");

    tauec_icnr_request *request = cli_read_icnr_request(request_path);
    tauec_seckey *key = cli_read_seckey(args, key_path);
    tauec_icnr_response *response;

    cli_check_same_curve(tauec_pubkey_curve(tauec_icnr_request_key(request)), request_path,
                         tauec_seckey_curve(key), key_path);
    cli_check(tauec_icnr_ttp(cli_ctx(), &response, key, request, id.data, id.len), "cannot issue");
    cli_write_icnr_response(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC), response);
    cli_warn_if_weak(tauec_seckey_curve(key));

    tauec_icnr_response_free(response);
    tauec_seckey_free(key);
    tauec_icnr_request_free(request);
    cli_bytes_free(&id);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"ca-key", "KEY", "the authority's private key", CLI_REQUIRED},
    {"request", "REQ", "the request", CLI_REQUIRED},
    {"id", "TEXT", "the identity to certify, in UTF-8", CLI_OPTIONAL},
    {"address", "IPV6", "or the source address to certify, for signing packets", CLI_OPTIONAL},
    {"not-before", "T",
     "when the address becomes valid: YYYY-MM-DD[THH:MM:SSZ] in UTC, or seconds since 1970 "
     "(default: now)",
     CLI_OPTIONAL},
    {"days", "N", "how long the address stays valid (default: 30)", CLI_OPTIONAL},
    {"out", "RESP", "where to write the response", CLI_OPTIONAL},
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_cert_issue = {
    .name = "issue",
    .summary = "answer a request, as the authority",
    .description =
        "Certifies a request for --id or --address. Make sure that the requester owns it.\n"
        "\n"
        "Use the authority's key for nothing else. One signature on a chosen digest, or\n"
        "one ECDH secret, lets its receiver act as any identity.\n",
    .example = "tauec cert issue --ca-key ca.pem --request bob.req --id bob --out bob.resp\n",
    .options = options,
    .run = run,
};
