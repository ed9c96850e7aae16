#include "commands/ecies/ecies.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"

static int run(const cli_args *args)
{
    if (cli_ieee1609_chosen(args,
                            (const char *const[]){"cert", "butterfly", "expansion-key", NULL})) {
        cli_ieee1609_decrypt(args);
        return CLI_EXIT_OK;
    }

    tauec_ecies *ecies = cli_arg_ecies(args);
    tauec_seckey *key = cli_read_seckey(args, cli_arg(args, "key"));

    cli_decrypt(args, ecies, key);
    tauec_seckey_free(key);
    tauec_ecies_free(ecies);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "KEY", "your private key", CLI_REQUIRED},
    {"in", "FILE", "the cryptogram, of any size", CLI_OPTIONAL},
    {"out", "FILE", "where to write the message", CLI_OPTIONAL},
    CLI_OPTIONS_IEEE1609_DECRYPT,
    CLI_OPTIONS_ECIES,
    {0},
};

const cli_command cli_command_decrypt = {
    .name = "decrypt",
    .summary = "decrypt an ECIES cryptogram",
    .description =
        "Decrypts a cryptogram, given the profile and options that made it. Nothing is\n"
        "written until all of it has verified. Meanwhile a cryptogram of more than 1 MiB\n"
        "waits in an unlinked file in TMPDIR, or else in /var/tmp.\n",
    .example = "tauec decrypt --key key.pem --in message.enc --out message.txt\n",
    .options = options,
    .run = run,
};
