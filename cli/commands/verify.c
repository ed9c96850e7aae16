#include "commands/cert/ecqv.h"
#include "commands/files/files.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/identity.h"
#include "keys/key.h"
#include "keys/signature.h"

#define FAILED CLI_CANNOT_VERIFY

static void verify_one(const cli_args *args, tauec_verifier *verifier, const tauec_curve *curve)
{
    cli_signature sig = cli_read_signature(args, cli_arg(args, "sig"), curve);

    cli_feed_verifier(verifier, cli_input_open(cli_arg(args, "in"), CLI_BINARY));
    cli_check_signature(&sig,
                        tauec_verifier_final(verifier, sig.bytes.data, sig.bytes.len, sig.flags));
}

/* Returns only if the input's signature is good, or those of all the files. Frees the verifier. */
static void verify_input(const cli_args *args, tauec_verifier *verifier, const tauec_curve *curve)
{
    if (cli_operand(args, 0) != NULL)
        cli_verify_files(args, verifier, curve);
    else
        verify_one(args, verifier, curve);
    tauec_verifier_free(verifier);
}

static void verify_message(const cli_args *args, const tauec_pubkey *key)
{
    tauec_verifier *verifier;

    cli_check(tauec_ecdsa_verifier_new(cli_ctx(), &verifier, key, cli_arg(args, "hash")), FAILED);
    verify_input(args, verifier, tauec_pubkey_curve(key));
}

static void verify_digest(const cli_args *args, const tauec_pubkey *key)
{
    cli_signature sig = cli_read_signature(args, cli_arg(args, "sig"), tauec_pubkey_curve(key));
    cli_bytes digest = cli_read_digest(args, cli_arg(args, "in"));
    tauec_status status = tauec_ecdsa_verify_digest(cli_ctx(), key, sig.bytes.data, sig.bytes.len,
                                                    digest.data, digest.len, sig.flags);

    cli_bytes_free(&digest);
    cli_check_signature(&sig, status);
}

static void verify_ecdsa(const cli_args *args)
{
    tauec_pubkey *key = cli_read_pubkey(args, cli_arg(args, "key"));

    if (cli_has(args, "prehashed"))
        verify_digest(args, key);
    else
        verify_message(args, key);
    puts("Good signature");
    tauec_pubkey_free(key);
}

static void verify_icnr(const cli_args *args)
{
    const char *path = cli_arg(args, "cert");
    tauec_icnr_cert *cert = cli_read_icnr_cert(path);
    tauec_authority *authority = cli_read_issuer(args, cert, path);
    cli_icnr_fields fields = cli_icnr_fields_of(cert);
    tauec_verifier *verifier;

    cli_check_icnr_identity(args, cert, path);
    cli_check(tauec_icnr_verifier_new(authority, &verifier, fields.compact, fields.compact_len,
                                      fields.id, fields.id_len, cli_arg(args, "hash")),
              FAILED);
    verify_input(args, verifier, tauec_pubkey_curve(tauec_authority_key(authority)));
    cli_print_identity("Good signature from ", "Good signature by the holder of ", fields.id,
                       fields.id_len);
    tauec_authority_free(authority);
    tauec_icnr_cert_free(cert);
}

static void verify_ecqv(const cli_args *args)
{
    cli_ecqv ecqv = cli_ecqv_open(args, cli_arg(args, "cert"), NULL);
    tauec_verifier *verifier;

    if (ecqv.scheme->check_signer != NULL)
        ecqv.scheme->check_signer(&ecqv.file);
    cli_check(tauec_ecqv_verifier_new(ecqv.authority, &verifier, ecqv.cert, cli_arg(args, "hash")),
              FAILED);
    verify_input(args, verifier, ecqv.curve);
    ecqv.scheme->print_holder("Good signature from ", &ecqv.file, ecqv.curve);
    cli_ecqv_close(&ecqv);
}

static int run(const cli_args *args)
{
    const cli_scheme *scheme = cli_arg_scheme(args);

    if (!cli_has(args, "sig") && scheme->verify_message != NULL) {
        scheme->verify_message(args);
        return CLI_EXIT_OK;
    }
    cli_files_exclude(args, (const char *const[]){"in", "sig", "prehashed", NULL});
    if (!cli_has(args, "sig") && cli_operand(args, 0) == NULL)
        cli_fail("--sig SIG is required, unless files are given; see 'tauec verify --help'");
    cli_refuse_message_options(args);

    /* An implicit certificate's signature is safe only if the verifier hashes the message. */
    cli_arg_excludes(args, "prehashed", "cert");
    cli_arg_excludes(args, "prehashed", "ca");
    cli_arg_excludes(args, "key", "ca");
    cli_arg_excludes(args, "key", "cert");
    cli_arg_needs(args, "ca", "cert");
    cli_arg_needs(args, "cert", "ca");
    cli_arg_needs(args, "id", "cert");
    cli_arg_needs(args, "scheme", "cert");

    if (cli_has(args, "key"))
        verify_ecdsa(args);
    else if (!cli_has(args, "cert"))
        cli_fail("no key was given; use --key PUB, or --ca CA_PUB with --cert CERT");
    else if (scheme->ecqv)
        verify_ecqv(args);
    else
        verify_icnr(args);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "PUB", "the signer's public key, for ECDSA", CLI_OPTIONAL},
    CLI_OPTION_CA(CLI_OPTIONAL),
    {"cert", "CERT", "the signer's certificate", CLI_OPTIONAL},
    {"id", "TEXT", "refuse any signer but this one", CLI_OPTIONAL},
    {"sig", "SIG", "the signature of --in", CLI_OPTIONAL},
    {"in", "FILE", "the message, of any size", CLI_OPTIONAL},
    CLI_OPTIONS_SIGNATURE,
    CLI_OPTIONS_ECQV,
    CLI_OPTIONS_IEEE1609_VERIFY,
    CLI_OPTIONS_READ_KEY,
    {0},
};

const cli_command cli_command_verify = {
    .name = "verify",
    .summary = "verify a signature",
    .description =
        "Verifies a signature with --key, or with --ca and --cert. Without --id, anyone\n"
        "whom the authority certified may be the signer, and the output says who it was.\n"
        "The exit status is 0 for a good signature and 1 for a bad one.\n"
        "\n"
        "Given FILEs, it checks each against FILE.sig, and prints a line for each.\n"
        "\n"
        "With --scheme ieee1609 and no --sig, --in is a whole message. Its chain, with\n"
        "every permission and date, is checked, and only then is its payload written.\n"
        "FILEs are then whole messages too, and each gets a line in place of its payload.\n",
    .example = "tauec verify --key pub.pem --in message.txt --sig message.sig\n",
    .options = options,
    .operands = CLI_OPERANDS_FILES,
    .run = run,
};
