#include "commands/ecies/ecies.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"

static int run(const cli_args *args)
{
    if (cli_ieee1609_chosen(args, (const char *const[]){"cert", "nested", NULL})) {
        cli_ieee1609_encrypt(args);
        return CLI_EXIT_OK;
    }
    if (!cli_has(args, "key"))
        cli_fail("--key PUB is required; see 'tauec encrypt --help'");

    tauec_ecies *ecies = cli_arg_ecies(args);
    tauec_pubkey *key = cli_read_pubkey(args, cli_arg(args, "key"));

    cli_encrypt(args, ecies, key);
    tauec_pubkey_free(key);
    tauec_ecies_free(ecies);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "PUB", "the recipient's public key", CLI_OPTIONAL},
    {"in", "FILE", "the message, of any size", CLI_OPTIONAL},
    {"out", "FILE", "where to write the cryptogram", CLI_OPTIONAL},
    CLI_OPTIONS_IEEE1609_ENCRYPT,
    CLI_OPTIONS_ECIES,
    {0},
};

const cli_command cli_command_encrypt = {
    .name = "encrypt",
    .summary = "encrypt a message with ECIES",
    .description =
        "Encrypts a message to a public key with ECIES. --profile selects a format, and\n"
        "the options from --agreement on each change one detail of it. The cryptogram\n"
        "does not record them: use each key with one format, which both sides know.\n",
    .example = "tauec encrypt --key pub.pem --in message.txt --out message.enc\n",
    .options = options,
    .run = run,
};
