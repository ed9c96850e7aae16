#include "io/report.h"
#include "keys/key.h"

enum {
    FORMAT_PEM,
    FORMAT_DER,
    FORMAT_RAW,
    FORMAT_JWK
};

static void write_key(const cli_args *args, const tauec_pubkey *key)
{
    static const char *const formats[] = {"pem", "der", "raw", "jwk", NULL};
    static const char *const form_names[] = {"uncompressed", "compressed", "hybrid", NULL};
    static const tauec_point_form forms[] = {TAUEC_POINT_UNCOMPRESSED, TAUEC_POINT_COMPRESSED,
                                             TAUEC_POINT_HYBRID};
    size_t format = cli_arg_choice(args, "format", formats);
    tauec_point_form form = forms[cli_arg_choice(args, "point-format", form_names)];
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(point);

    if ((format == FORMAT_PEM || format == FORMAT_JWK) && cli_has(args, "encoding"))
        cli_fail("--encoding needs --format der or --format raw");
    if (format == FORMAT_JWK) {
        if (form != TAUEC_POINT_UNCOMPRESSED)
            cli_fail("a JWK always has both coordinates; leave out --point-format");
        cli_write_jwk(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC), args, key, NULL);
        return;
    }
    if (format == FORMAT_PEM) {
        cli_write_pubkey(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC), key, form,
                         TAUEC_ENCODING_PEM);
        return;
    }
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED);
    if (format == FORMAT_DER) {
        cli_write_pubkey(out, key, form, TAUEC_ENCODING_DER);
        return;
    }
    cli_check(tauec_pubkey_to_bytes(cli_ctx(), point, &len, key, form), "cannot encode the key");
    cli_output_write(out, point, len);
}

static int run(const cli_args *args)
{
    if (cli_has(args, "private")) {
        tauec_seckey *key = cli_read_seckey(args, cli_arg(args, "key"));

        write_key(args, tauec_seckey_public(key));
        tauec_seckey_free(key);
    } else {
        tauec_pubkey *key = cli_read_pubkey(args, cli_arg(args, "key"));

        write_key(args, key);
        tauec_pubkey_free(key);
    }
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "KEY", "a private key, a public key or an X.509 certificate", CLI_REQUIRED},
    {"out", "PUB", "where to write the public key", CLI_OPTIONAL},
    {"format", "FORMAT", "pem (default), der, jwk, or raw for the bare point", CLI_OPTIONAL},
    {"point-format", "FORM", "uncompressed (default), compressed or hybrid", CLI_OPTIONAL},
    CLI_OPTION_ENCODING("der or raw output"),
    {"private", NULL, "KEY must be a private key; say so for a bare scalar", CLI_OPTIONAL},
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_command_pubkey = {
    .name = "pubkey",
    .summary = "check a key and write its public half",
    .description = "Checks a key and writes its public half. A JWK is written with --kid.\n",
    .example = "tauec pubkey --key key.pem --format raw --encoding hex\n",
    .options = options,
    .run = run,
};
