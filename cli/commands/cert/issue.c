#include "commands/cert/ecqv.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/identity.h"
#include "keys/key.h"

static void issue_icnr(const cli_args *args)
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
}

static void issue_ecqv(const cli_args *args, const cli_scheme *scheme)
{
    cli_bare file = cli_bare_read(cli_arg(args, "request"), "a request");
    const tauec_curve *assumed =
        scheme->curve_of_request != NULL ? scheme->curve_of_request(&file) : NULL;
    tauec_seckey *key = cli_read_seckey_on(args, cli_arg(args, "ca-key"), assumed);
    const tauec_curve *curve = tauec_seckey_curve(key);
    tauec_pubkey *request;
    tauec_status status =
        tauec_pubkey_from_bytes(cli_ctx(), &request, curve, file.bytes.data, file.bytes.len);

    if (status != TAUEC_OK)
        cli_fail("%s is not a valid request on %s, the authority's curve: %s", file.name,
                 tauec_curve_name(curve), tauec_status_string(status));

    cli_bytes response = scheme->issue(args, key, request);
    cli_bare_write(args, response.data, response.len);
    cli_warn_if_weak(curve);

    cli_bytes_free(&response);
    tauec_pubkey_free(request);
    tauec_seckey_free(key);
    cli_bytes_free(&file.bytes);
}

static int run(const cli_args *args)
{
    const cli_scheme *scheme = cli_arg_scheme(args);

    if (scheme->issue_in_chain != NULL)
        scheme->issue_in_chain(args);
    else if (!cli_has(args, "request"))
        cli_fail("--request REQ is required; see 'tauec cert issue --help'");
    else if (scheme->ecqv)
        issue_ecqv(args, scheme);
    else
        issue_icnr(args);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"ca-key", "KEY", "the authority's private key", CLI_REQUIRED},
    {"request", "REQ", "the request; in ieee1609 any public key, and none for a root",
     CLI_OPTIONAL},
    {"id", "TEXT", "the identity to certify, in UTF-8", CLI_OPTIONAL},
    {"address", "IPV6", "or the source address to certify, for signing packets", CLI_OPTIONAL},
    {"not-before", "T",
     "when the address or the certificate becomes valid: YYYY-MM-DD[THH:MM:SSZ] in UTC, or "
     "seconds since 1970 "
     "(default: now)",
     CLI_OPTIONAL},
    {"days", "N", "how long it stays valid (default: 30, or for ever in zigbee)", CLI_OPTIONAL},
    {"out", "RESP", "where to write the response", CLI_OPTIONAL},
    CLI_OPTION_SCHEME,
    CLI_OPTION_OUT_ENCODING,
    CLI_OPTIONS_ECQV_HASH,
    {"subject", "EUI64", "zigbee: the device's address, as 8 bytes of hex", CLI_OPTIONAL},
    {"issuer", "HEX", "zigbee: the authority's name, as 8 bytes", CLI_OPTIONAL},
    {"attributes", "HEX", "zigbee suite 1: 10 bytes of profile data (default: zeros)",
     CLI_OPTIONAL},
    {"serial", "HEX", "zigbee suite 2: 8 bytes (default: random)", CLI_OPTIONAL},
    {"key-usage", "HEX",
     "zigbee suite 2: 08 for key agreement, 80 for signatures, or 88 for both (default)",
     CLI_OPTIONAL},
    CLI_OPTIONS_IEEE1609_ISSUE,
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_cert_issue = {
    .name = "issue",
    .summary = "answer a request, as the authority",
    .description =
        "Certifies a request for --id, --address or --subject. Make sure that the\n"
        "requester owns it.\n"
        "\n"
        "Use the authority's key for nothing else. One signature on a chosen digest, or\n"
        "one ECDH secret, lets its receiver act as any identity.\n"
        "\n"
        "In ieee1609 an explicit certificate is written as it is, with nothing to accept.\n"
        "An SSP is a bitmap in hex, or opaque=HEX. A RANGE is VALUE/MASK, or\n"
        "opaque=HEX,HEX... Without --days, a certificate ends no later than its issuer's.\n",
    .example = "tauec cert issue --ca-key ca.pem --request bob.req --id bob --out bob.resp\n",
    .options = options,
    .run = run,
};
