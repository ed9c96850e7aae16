#include "icnr.h"
#include "key.h"
#include "report.h"

static int run(const cli_args *args)
{
    const char *secret_path = cli_arg(args, "secret"), *path = cli_arg(args, "response");
    tauec_icnr_response *response = cli_read_icnr_response(path);
    const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
    tauec_authority *authority = cli_read_issuer(args, cert, path);
    tauec_seckey *secret = cli_read_seckey(args, secret_path), *key;

    cli_check_identity(args, cert, path);
    cli_check_same_curve(tauec_seckey_curve(secret), secret_path,
                         tauec_pubkey_curve(tauec_authority_key(authority)), path);
    cli_check(tauec_icnr_finalkey(authority, &key, secret, response), cli_input_name(path));

    cli_output *key_out = cli_output_open(args, "key-out", CLI_OUTPUT_SECRET);
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_PUBLIC);
    cli_write_seckey(key_out, args, key);
    cli_write_icnr_cert(out, cert);

    tauec_seckey_free(key);
    tauec_seckey_free(secret);
    tauec_authority_free(authority);
    tauec_icnr_response_free(response);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"ca", "CA_PUB", "the authority's public key", CLI_REQUIRED},
    {"secret", "FILE", "the secret that 'tauec cert request' wrote", CLI_REQUIRED},
    {"response", "RESP", "the authority's response", CLI_REQUIRED},
    {"key-out", "KEY", "where to write the private key", CLI_REQUIRED},
    {"out", "CERT", "where to write the certificate", CLI_OPTIONAL},
    {"id", "TEXT", "refuse a certificate for any other identity", CLI_OPTIONAL},
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_PASSOUT,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_cert_accept = {
    .name = "accept",
    .summary = "turn a response into a private key and a certificate",
    .description = "Checks the authority's response, and writes your private key and certificate.\n"
                   "Delete the secret afterwards: with the response, it gives the private key.\n",
    .example = "tauec cert accept --ca ca.pub --secret bob.secret --response bob.resp \\\n"
               "    --key-out bob.pem --out bob.cert\n",
    .options = options,
    .run = run,
};
