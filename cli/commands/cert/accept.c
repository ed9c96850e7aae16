#include "commands/cert/ecqv.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"

static void accept_icnr(const cli_args *args)
{
    const char *secret_path = cli_arg(args, "secret"), *path = cli_arg(args, "response");
    tauec_icnr_response *response = cli_read_icnr_response(path);
    const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);
    tauec_authority *authority = cli_read_issuer(args, cert, path);
    tauec_seckey *secret = cli_read_seckey(args, secret_path), *key;

    if (cli_has(args, "cert"))
        cli_fail("an ICNR response holds its certificate; drop --cert, or check --scheme");
    cli_check_icnr_identity(args, cert, path);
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
}

/* Reads the certificate and r, which come in one file, or in two if --cert was given. */
static cli_ecqv open_response(const cli_args *args, cli_bytes *r)
{
    if (!cli_has(args, "cert"))
        return cli_ecqv_open(args, cli_arg(args, "response"), r);

    cli_ecqv ecqv = cli_ecqv_open(args, cli_arg(args, "cert"), NULL);

    *r = cli_read_r(args, ecqv.curve);
    return ecqv;
}

/* Writes PEM, or the bare scalar that a device takes. */
static void write_key(const cli_args *args, const tauec_seckey *key)
{
    enum {
        PEM,
        HEX,
        BINARY
    };
    static const char *const forms[] = {"pem", "hex", "binary", NULL};
    size_t form = cli_arg_choice(args, "key-encoding", forms);

    if (form == PEM) {
        cli_write_seckey(cli_output_open(args, "key-out", CLI_OUTPUT_SECRET), args, key);
        return;
    }
    if (cli_has(args, "passout"))
        cli_fail("only a PEM key can be encrypted; drop --passout or --key-encoding");

    cli_bytes scalar = cli_bytes_new(TAUEC_MAX_SCALAR_BYTES);
    cli_check(tauec_seckey_to_bytes(scalar.data, &scalar.len, key), "cannot encode the key");
    cli_bare_write_as(args, "key-out", CLI_OUTPUT_SECRET, form == BINARY, scalar.data, scalar.len);
    cli_bytes_free(&scalar);
}

static void accept_ecqv(const cli_args *args)
{
    const char *secret_path = cli_arg(args, "secret"), *path = cli_arg(args, "response");
    cli_bytes r;
    cli_ecqv ecqv = open_response(args, &r);
    tauec_seckey *secret = cli_read_seckey_on(args, secret_path, ecqv.curve), *key;

    cli_check_same_curve(tauec_seckey_curve(secret), secret_path, ecqv.curve, cli_arg(args, "ca"));

    tauec_status status = tauec_ecqv_accept(ecqv.authority, &key, secret, ecqv.cert, r.data, r.len);
    if (status == TAUEC_ERR_RESPONSE_MISMATCH)
        cli_refuse("%s: %s; check --secret and --ca%s", cli_input_name(path),
                   tauec_status_string(status),
                   ecqv.scheme->mismatch_hint != NULL ? ecqv.scheme->mismatch_hint : "");
    cli_check(status, cli_input_name(path));

    write_key(args, key);
    cli_bare_write(args, ecqv.file.bytes.data, ecqv.file.bytes.len);

    tauec_seckey_free(key);
    tauec_seckey_free(secret);
    cli_ecqv_close(&ecqv);
    cli_bytes_free(&r);
}

static void accept_in_chain(const cli_args *args, const cli_scheme *scheme)
{
    cli_bytes cert;
    tauec_seckey *key = scheme->accept(args, &cert);

    write_key(args, key);
    cli_bare_write(args, cert.data, cert.len);
    tauec_seckey_free(key);
    cli_bytes_free(&cert);
}

static int run(const cli_args *args)
{
    const cli_scheme *scheme = cli_arg_scheme(args);

    if (scheme->accept != NULL)
        accept_in_chain(args, scheme);
    else if (scheme->ecqv)
        accept_ecqv(args);
    else
        accept_icnr(args);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    CLI_OPTION_CA(CLI_REQUIRED),
    {"secret", "FILE", "the secret that 'tauec cert request' wrote", CLI_REQUIRED},
    {"response", "RESP", "the authority's response", CLI_REQUIRED},
    {"key-out", "KEY", "where to write the private key", CLI_REQUIRED},
    {"out", "CERT", "where to write the certificate", CLI_OPTIONAL},
    {"id", "TEXT", "refuse a certificate for any other identity", CLI_OPTIONAL},
    CLI_OPTIONS_ECQV,
    {"cert", "CERT", "except in icnr, the certificate, where --response is r alone", CLI_OPTIONAL},
    {"key-encoding", "ENC", "except in icnr, how to write the key: pem (default), hex or binary",
     CLI_OPTIONAL},
    CLI_OPTIONS_BUTTERFLY,
    CLI_OPTION_OUT_ENCODING,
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
