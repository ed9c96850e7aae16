#include "commands/cert/ecqv.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/identity.h"
#include "keys/key.h"
#include "keys/signature.h"

#define FAILED "cannot verify"

/* The text encoding that the bytes are in, or CLI_BINARY. */
static cli_encoding apparent_encoding(const cli_bytes *bytes)
{
    cli_bytes decoded;

    for (cli_encoding encoding = CLI_HEX; encoding <= CLI_BASE64; encoding++) {
        if (cli_bytes_decode(&decoded, bytes, encoding)) {
            cli_bytes_free(&decoded);
            return encoding;
        }
    }
    return CLI_BINARY;
}

/* Refuses a signature that is not in the form asked for, saying what it seems to be instead. */
static _Noreturn void refuse_form(const char *name, const cli_bytes *signature,
                                  const tauec_curve *curve, unsigned flags)
{
    uint8_t raw[TAUEC_MAX_SIGNATURE_BYTES];
    size_t raw_len = sizeof(raw);
    cli_encoding encoding = apparent_encoding(signature);

    if (signature->len == 0)
        cli_refuse("%s is empty, where a signature is needed", name);
    if (encoding != CLI_BINARY)
        cli_refuse("%s looks like text; try --encoding %s", name, cli_encoding_name(encoding));
    if (tauec_signature_to_raw(curve, raw, &raw_len, signature->data, signature->len) == TAUEC_OK)
        cli_refuse("%s is not a raw signature; try --format der", name);
    if (signature->len == tauec_signature_bytes(curve, TAUEC_SIG_RAW))
        cli_refuse("%s is not a DER signature; try --format raw", name);
    cli_refuse("%s is not a %s signature on %s; is it whole, and made on that curve?", name,
               flags & TAUEC_SIG_RAW ? "raw" : "DER", tauec_curve_name(curve));
}

/* Returns only if the signature is good. Frees the verifier. */
static void verify_input(const cli_args *args, tauec_verifier *verifier, const tauec_curve *curve)
{
    const char *path = cli_arg(args, "sig");
    unsigned flags = cli_arg_signature_format(args);
    cli_bytes signature =
        cli_read_file(path, cli_arg_encoding(args), CLI_SIGNATURE_LIMIT, "a signature");
    cli_input *in = cli_input_open(cli_arg(args, "in"), CLI_BINARY);
    const uint8_t *piece;

    for (size_t len; (len = cli_input_next(in, &piece)) != 0;)
        cli_check(tauec_verifier_update(verifier, piece, len), FAILED);
    tauec_status status = tauec_verifier_final(verifier, signature.data, signature.len, flags);
    cli_input_close(in);
    tauec_verifier_free(verifier);

    if (status == TAUEC_ERR_SIGNATURE_ENCODING)
        refuse_form(cli_input_name(path), &signature, curve, flags);
    if (status == TAUEC_ERR_SIGNATURE_INVALID)
        cli_refuse("bad signature: the message, the signer or the hash is not the one it was made "
                   "with");
    cli_check(status, FAILED);
    cli_bytes_free(&signature);
}

static void verify_ecdsa(const cli_args *args)
{
    tauec_pubkey *key = cli_read_pubkey(args, cli_arg(args, "key"));
    tauec_verifier *verifier;

    cli_check(tauec_ecdsa_verifier_new(cli_ctx(), &verifier, key, cli_arg(args, "hash")), FAILED);
    verify_input(args, verifier, tauec_pubkey_curve(key));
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
    {"ca", "CA_PUB", "the public key of the authority that you trust", CLI_OPTIONAL},
    {"cert", "CERT", "the signer's implicit certificate", CLI_OPTIONAL},
    {"id", "TEXT", "refuse any signer but this one", CLI_OPTIONAL},
    {"sig", "SIG", "the signature", CLI_REQUIRED},
    {"in", "FILE", "the message, of any size", CLI_OPTIONAL},
    CLI_OPTIONS_SIGNATURE,
    CLI_OPTIONS_ECQV,
    CLI_OPTIONS_READ_KEY,
    {0},
};

const cli_command cli_command_verify = {
    .name = "verify",
    .summary = "verify a signature",
    .description =
        "Verifies a signature with --key, or with --ca and --cert. Without --id, anyone\n"
        "whom the authority certified may be the signer, and the output says who it was.\n"
        "The exit status is 0 for a good signature and 1 for a bad one.\n",
    .example = "tauec verify --key pub.pem --in message.txt --sig message.sig\n",
    .options = options,
    .run = run,
};
