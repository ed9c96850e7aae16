#include "io/report.h"
#include "keys/key.h"

static int run(const cli_args *args)
{
    const char *key_path = cli_arg(args, "key"), *peer_path = cli_arg(args, "peer");
    tauec_seckey *key = cli_read_seckey(args, key_path);
    tauec_pubkey *peer = cli_read_pubkey(args, peer_path);
    unsigned flags = cli_has(args, "cofactor") ? TAUEC_ECDH_COFACTOR : 0;

    cli_check_same_curve(tauec_seckey_curve(key), key_path, tauec_pubkey_curve(peer), peer_path);

    cli_output *out =
        cli_output_open(args, "out", CLI_OUTPUT_SECRET | CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED);
    cli_bytes secret = cli_bytes_new(TAUEC_MAX_FIELD_BYTES);
    cli_check(tauec_ecdh(cli_ctx(), secret.data, &secret.len, key, peer, flags), "cannot derive");
    cli_output_write(out, secret.data, secret.len);

    cli_bytes_free(&secret);
    tauec_pubkey_free(peer);
    tauec_seckey_free(key);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "KEY", "your private key", CLI_REQUIRED},
    {"peer", "PUB", "the other side's public key", CLI_REQUIRED},
    {"out", "FILE", "where to write the secret", CLI_OPTIONAL},
    {"cofactor", NULL, "multiply by the cofactor too; both sides must agree", CLI_OPTIONAL},
    CLI_OPTION_ENCODING("the secret's file"),
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_command_derive = {
    .name = "derive",
    .summary = "compute a shared secret with ECDH",
    .description =
        "Computes the ECDH secret that two key pairs share. It is not uniformly random:\n"
        "pass it through a key derivation function before using it as a key.\n",
    .example = "tauec derive --key key.pem --peer peer.pub --out shared.bin\n",
    .options = options,
    .run = run,
};
