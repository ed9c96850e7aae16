#include "commands/files/files.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"
#include "keys/signature.h"

#define FAILED CLI_CANNOT_SIGN

static unsigned arg_flags(const cli_args *args)
{
    return cli_arg_signature_format(args) |
           (cli_has(args, "deterministic") ? TAUEC_SIG_DETERMINISTIC : 0) |
           (cli_has(args, "low-s") ? TAUEC_SIG_LOW_S : 0);
}

static void sign_one(const cli_args *args, tauec_signer *signer)
{
    unsigned flags = arg_flags(args);
    cli_input *in = cli_input_open(cli_arg(args, "in"), CLI_BINARY);
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED);
    uint8_t signature[TAUEC_MAX_SIGNATURE_BYTES];
    size_t signature_len = sizeof(signature);

    cli_feed_signer(signer, in);
    cli_check(tauec_signer_final(signer, signature, &signature_len, flags), FAILED);
    cli_output_write(out, signature, signature_len);
}

/* Signs the input or the files, and frees the signer. */
static void sign_input(const cli_args *args, tauec_signer *signer)
{
    if (cli_operand(args, 0) != NULL)
        cli_sign_files(args, signer, arg_flags(args));
    else
        sign_one(args, signer);
    tauec_signer_free(signer);
}

static void sign_ecdsa(const cli_args *args, const tauec_seckey *key)
{
    tauec_signer *signer;

    cli_check(tauec_ecdsa_signer_new(cli_ctx(), &signer, key, cli_arg(args, "hash")), FAILED);
    sign_input(args, signer);
}

static void sign_digest(const cli_args *args, const tauec_seckey *key)
{
    cli_bytes digest = cli_read_digest(args, cli_arg(args, "in"));
    cli_output *out = cli_output_open(args, "out", CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED);
    uint8_t signature[TAUEC_MAX_SIGNATURE_BYTES];
    size_t len = sizeof(signature);

    cli_check(tauec_ecdsa_sign_digest(cli_ctx(), signature, &len, key, digest.data, digest.len,
                                      cli_arg(args, "hash"), arg_flags(args)),
              FAILED);
    cli_output_write(out, signature, len);
    cli_bytes_free(&digest);
}

static void sign_icnr(const cli_args *args, const tauec_seckey *key)
{
    const char *key_path = cli_arg(args, "key"), *cert_path = cli_arg(args, "cert");
    tauec_icnr_cert *cert = cli_read_icnr_cert(cert_path);
    const tauec_pubkey *issuer = tauec_icnr_cert_issuer(cert);
    cli_icnr_fields fields = cli_icnr_fields_of(cert);
    tauec_authority *authority;
    tauec_signer *signer;

    cli_check_same_curve(tauec_seckey_curve(key), key_path, tauec_pubkey_curve(issuer), cert_path);
    cli_check(tauec_authority_new(cli_ctx(), &authority, issuer), FAILED);
    if (tauec_icnr_check_key(authority, tauec_seckey_public(key), fields.compact,
                             fields.compact_len, fields.id, fields.id_len) != TAUEC_OK)
        cli_fail("%s does not certify %s; use the key that 'tauec cert accept' wrote with it",
                 cli_input_name(cert_path), cli_input_name(key_path));
    cli_check(tauec_icnr_signer_new(authority, &signer, key, fields.compact, fields.compact_len,
                                    fields.id, fields.id_len, cli_arg(args, "hash")),
              FAILED);
    sign_input(args, signer);
    tauec_authority_free(authority);
    tauec_icnr_cert_free(cert);
}

static int run(const cli_args *args)
{
    cli_files_exclude(args, (const char *const[]){"in", "out", "prehashed", "scheme", NULL});
    if (cli_ieee1609_chosen(args, (const char *const[]){"psid", "signer", "at", "nested", NULL})) {
        cli_ieee1609_sign(args);
        return CLI_EXIT_OK;
    }
    cli_arg_excludes(args, "prehashed", "cert");

    tauec_seckey *key = cli_read_seckey(args, cli_arg(args, "key"));

    if (cli_has(args, "cert"))
        sign_icnr(args, key);
    else if (cli_has(args, "prehashed"))
        sign_digest(args, key);
    else
        sign_ecdsa(args, key);
    tauec_seckey_free(key);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"key", "KEY", "the private key", CLI_REQUIRED},
    {"cert", "CERT", "the key's certificate, of ICNR or IEEE 1609.2", CLI_OPTIONAL},
    {"in", "FILE", "the message, of any size", CLI_OPTIONAL},
    {"out", "SIG", "where to write the signature", CLI_OPTIONAL},
    CLI_OPTIONS_SIGNATURE,
    {"deterministic", NULL, "use the nonce of RFC 6979, with no fresh randomness", CLI_OPTIONAL},
    {"low-s", NULL, "write the smaller of s and n - s, as Bitcoin and Ethereum need", CLI_OPTIONAL},
    CLI_OPTIONS_IEEE1609_SIGN,
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_command_sign = {
    .name = "sign",
    .summary = "sign a message",
    .description =
        "Signs a message with ECDSA. With --cert the signature is an ICNR one: it covers\n"
        "the certificate too, and is verified with the authority's key. The holder of\n"
        "an ECQV certificate signs without --cert.\n"
        "\n"
        "Given FILEs, it signs them all, and writes each signature to FILE.sig.\n"
        "\n"
        "With --scheme ieee1609 it writes a whole message, with --in as its payload.\n",
    .example = "tauec sign --key key.pem --in message.txt --out message.sig\n",
    .options = options,
    .operands = CLI_OPERANDS_FILES,
    .run = run,
};
