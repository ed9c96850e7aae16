#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <openssl/crypto.h>

#include "io/output.h"
#include "io/report.h"
#include "library.h"

extern const cli_command cli_command_cert, cli_command_curves, cli_command_decrypt,
    cli_command_derive, cli_command_encrypt, cli_command_keygen, cli_command_pla,
    cli_command_pubkey, cli_command_sign, cli_command_speed, cli_command_verify, cli_command_zigbee;

/* In the order of the help. */
static const cli_command *const commands[] = {
    &cli_command_cert,
    &cli_command_curves,
    &cli_command_decrypt,
    &cli_command_derive,
    &cli_command_encrypt,
    &cli_command_keygen,
    &cli_command_pla,
    &cli_command_pubkey,
    &cli_command_sign,
    &cli_command_speed,
    &cli_command_verify,
    &cli_command_zigbee,
    NULL,
};

static const cli_command tauec = {
    .name = "tauec",
    .description = "Fast, constant-time elliptic-curve cryptography.\n"
                   "\n"
                   "--in and --out default to the standard streams, which '-' also names.\n"
                   "The exit status is 0 for success, 1 if something did not verify or decrypt,\n"
                   "and 2 for bad usage or a failed read or write. --version prints the version.\n",
    .example = "tauec keygen --curve brainpoolP256r1 --out key.pem --pub-out pub.pem\n"
               "tauec sign --key key.pem --in message.txt --out message.sig\n"
               "tauec verify --key pub.pem --in message.txt --sig message.sig\n",
    .subcommands = commands,
};

static const cli_command *find_subcommand(const cli_command *group, const char *path,
                                          const char *name)
{
    for (const cli_command *const *sub = group->subcommands; *sub != NULL; sub++) {
        if (strcmp((*sub)->name, name) == 0)
            return *sub;
    }
    cli_fail("unknown command '%s'; '%s --help' lists them", name, path);
}

static int run(int argc, char **argv)
{
    const cli_command *command = &tauec;
    char path[64] = "tauec";
    bool help = false;

    for (; argc > 0 && command->subcommands != NULL; argc--, argv++) {
        size_t len = strlen(path);

        if (cli_is_help_option(*argv) || strcmp(*argv, "help") == 0) {
            help = true;
        } else {
            command = find_subcommand(command, path, *argv);
            snprintf(path + len, sizeof(path) - len, " %s", command->name);
        }
    }
    if (command->run == NULL && !help) {
        cli_print_help(stderr, command, path);
        return CLI_EXIT_ERROR;
    }

    cli_args *args = help ? NULL : cli_parse(command, path, argc, argv);
    int status = CLI_EXIT_OK;
    if (args == NULL)
        cli_print_help(stdout, command, path);
    else
        status = command->run(args);
    free(args);
    return status;
}

/* A closed standard stream would otherwise be taken by the next file to be opened, and a warning
 * could end up in a key. /dev/null is opened for the opposite direction, so that using the stream
 * is still an error. */
static void occupy_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 &&
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            exit(CLI_EXIT_ERROR);
    }
}

int main(int argc, char **argv)
{
    int status = CLI_EXIT_OK;

    occupy_standard_streams();
    signal(SIGXFSZ, SIG_IGN); /* so that write() reports it */

    if (argc == 2 && (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "version") == 0))
        printf("tauec %s, with %s\n", tauec_version(), OpenSSL_version(OPENSSL_VERSION));
    else
        status = run(argc - 1, argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout))
        cli_fail("cannot write standard output: %s", strerror(errno));
    cli_output_publish_all();
    return status;
}
