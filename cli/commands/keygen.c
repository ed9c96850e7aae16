#include "io/report.h"
#include "keys/key.h"

static bool wants_jwk(const cli_args *args)
{
    static const char *const formats[] = {"pem", "jwk", NULL};
    bool jwk = cli_arg_choice(args, "format", formats) == 1;

    if (jwk && cli_has(args, "passout"))
        cli_fail("a JWK cannot be encrypted; leave out --passout, or use --format pem");
    if (!jwk && cli_has(args, "kid"))
        cli_fail("--kid needs --format jwk");
    return jwk;
}

static int run(const cli_args *args)
{
    const bool jwk = wants_jwk(args);
    const tauec_curve *curve = cli_find_curve(cli_arg(args, "curve"));
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_SECRET);
    cli_output *pub_out =
        cli_has(args, "pub-out") ? cli_output_open(args, "pub-out", CLI_OUTPUT_PUBLIC) : NULL;
    tauec_seckey *key;

    cli_check(tauec_seckey_generate(cli_ctx(), &key, curve), "cannot generate a key");

    const tauec_pubkey *public = tauec_seckey_public(key);
    if (jwk) {
        cli_write_jwk(out, args, public, key);
        if (pub_out != NULL)
            cli_write_jwk(pub_out, args, public, NULL);
    } else {
        cli_write_seckey(out, args, key);
        if (pub_out != NULL)
            cli_write_pubkey(pub_out, public, TAUEC_POINT_UNCOMPRESSED, TAUEC_ENCODING_PEM);
    }
    tauec_seckey_free(key);
    cli_warn_if_weak(curve);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"curve", "NAME", "the curve; 'tauec curves' lists them", CLI_REQUIRED},
    {"out", "KEY", "where to write the private key", CLI_OPTIONAL},
    {"pub-out", "PUB", "where to write the public key too", CLI_OPTIONAL},
    {"format", "FORMAT", "of both files: pem (default) or jwk", CLI_OPTIONAL},
    {"kid", "ID", "the name to put in a JWK", CLI_OPTIONAL},
    CLI_OPTION_PASSOUT,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_command_keygen = {
    .name = "keygen",
    .summary = "make a key pair",
    .description = "Makes a key pair, and writes it as the PEM that OpenSSL reads, or as JWK.\n",
    .example = "tauec keygen --curve brainpoolP256r1 --out new.pem --pub-out new.pub\n",
    .options = options,
    .run = run,
};
